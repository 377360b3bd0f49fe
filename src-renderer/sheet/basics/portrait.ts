import { scaledDown } from '../../ui/pictures'

/** Sharp at the 45 mm that it is printed at. */
const LONGEST_SIDE = 600

/** The picture scaled down, as a data URL. */
export async function portraitOf(picture: Blob): Promise<string> {
  const canvas = await scaledDown(picture, LONGEST_SIDE)
  // JPEG is a tenth of the size, but would turn a transparent background black.
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data
  const isOpaque = pixels?.every((byte, index) => index % 4 !== 3 || byte === 255)
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/png', 0.85)
}
