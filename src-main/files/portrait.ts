import { nativeImage } from 'electron'
import { Refusal } from '@shared/core/refusal'

/** Sharp at the 45 mm that it is printed at. */
const LONGEST_SIDE = 600

export function readPortraitFile(path: string): string {
  const image = nativeImage.createFromPath(path)
  if (image.isEmpty()) throw new Refusal('not-an-image')
  const { width, height } = image.getSize()
  const side = Math.min(LONGEST_SIDE, Math.max(width, height))
  const scaled = image.resize(width > height ? { width: side } : { height: side })
  // JPEG is a tenth of the size, but would turn a transparent background black.
  const isOpaque = scaled.toBitmap().every((byte, index) => index % 4 !== 3 || byte === 255)
  return isOpaque ? `data:image/jpeg;base64,${scaled.toJPEG(85).toString('base64')}` : scaled.toDataURL()
}
