import { shallowRef } from 'vue'

/** Set while the screen has a place for a picture that is no QR code. */
export const takePicture = shallowRef<(picture: File) => Promise<void>>()
