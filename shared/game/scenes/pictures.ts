// What a scene's picture may be. docs/formats.md states the limits.
import { MAX_PICTURE_BYTES, inMegabytes } from '../../core/limits'
import { Refusal } from '../../core/refusal'

/** In pixels; the window scales a larger picture down to it. */
export const LONGEST_PICTURE_SIDE = 1600

/** The type, and then the first bytes that a file of that type has. */
const PICTURE_START = /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR[\w+/]{6}XRUJQ)/

/** A picture is a data URL, and its size is that text's length. */
export function checkPicture(dataUrl: string): void {
  if (dataUrl.length > MAX_PICTURE_BYTES)
    throw new Refusal('picture-too-large', { limit: inMegabytes(MAX_PICTURE_BYTES) })
  if (!PICTURE_START.test(dataUrl) || !/^[^,]+,[A-Za-z0-9+/]+=*$/.test(dataUrl)) throw new Refusal('not-an-image')
}
