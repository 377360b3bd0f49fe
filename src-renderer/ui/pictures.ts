import { Refusal } from '@shared/core/refusal'

export const dataUrlOf = (picture: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(picture)
  })

/** Any picture that Chromium decodes, turned as its EXIF says, and no larger than `longestSide` pixels. */
export async function scaledDown(picture: Blob, longestSide: number): Promise<HTMLCanvasElement> {
  const image = await createImageBitmap(picture).catch(() => undefined)
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!image || !context) throw new Refusal('not-an-image')
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height))
  canvas.width = Math.round(image.width * scale) || 1
  canvas.height = Math.round(image.height * scale) || 1
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas
}
