import { Refusal } from '@shared/core/refusal'

/** Sharp at the 45 mm that it is printed at. */
const LONGEST_SIDE = 600

/** Any picture that Chromium decodes, turned as its EXIF says and scaled down, as a data URL. */
export async function portraitOf(picture: Blob): Promise<string> {
  const image = await createImageBitmap(picture).catch(() => undefined)
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!image || !context) throw new Refusal('not-an-image')
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  canvas.width = Math.round(image.width * scale) || 1
  canvas.height = Math.round(image.height * scale) || 1
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, canvas.width, canvas.height)
  // JPEG is a tenth of the size, but would turn a transparent background black.
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height)
  const isOpaque = data.every((byte, index) => index % 4 !== 3 || byte === 255)
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/png', 0.85)
}
