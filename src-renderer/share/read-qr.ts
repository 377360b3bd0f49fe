import { decodeQRBatch } from 'qr/decode.js'

/** The decoder's own limit. */
const LONGEST_SIDE = 3840
/** It needs a few pixels to a module, and a vector picture may have no size at all. */
const LEAST_SIDE = 1200
const TIME_LIMIT_MS = 3000

/** The text of every QR code in a picture; none in a picture that does not decode. */
export async function qrCodesIn(dataUrl: string): Promise<string[]> {
  const image = Object.assign(new Image(), { src: dataUrl })
  try {
    await image.decode()
  } catch {
    return []
  }
  const side = Math.max(image.width, image.height, 1)
  const scale = Math.min(LONGEST_SIDE / side, Math.ceil(LEAST_SIDE / side))
  const [width = 1, height = 1] = [image.width, image.height].map((length) => Math.floor(length * scale) || 1)
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!context) return []
  // A transparent background would read as black.
  context.fillStyle = '#fff'
  context.fillRect(0, 0, width, height)
  context.drawImage(image, 0, 0, width, height)
  const [results = []] = await decodeQRBatch([context.getImageData(0, 0, width, height)], {
    maxSize: { width, height },
    effort: Infinity,
    timeLimit: TIME_LIMIT_MS,
  })
  return results.filter((result) => typeof result === 'string')
}
