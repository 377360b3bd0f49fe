// Its Node build declares a `require`, which clashes with the bundler's own.
import { Unzip, UnzipInflate, unzipSync } from 'fflate/browser'
import { MAX_UNPACKED_BYTES, MAX_ZIP_ENTRIES, inMegabytes } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'

/** Deflate grows a thousandfold at most, so one slice cannot carry the count far past the limit. */
const SLICE_BYTES = 4096

/** From the directory at the zip's end, which a truncated file lacks. Of too many, one more than the limit. */
export function entryNames(zip: Uint8Array): string[] {
  const names: string[] = []
  try {
    unzipSync(zip, {
      filter({ name }) {
        // The only way to stop the listing.
        if (names.push(name) > MAX_ZIP_ENTRIES) throw new RangeError()
        return false
      },
    })
  } catch (error) {
    if (names.length <= MAX_ZIP_ENTRIES) throw error
  }
  return names
}

/** Counts the bytes as they come out, whatever size the zip declares. */
export function unzipEntry(zip: Uint8Array, name: string): Uint8Array {
  const chunks: Uint8Array[] = []
  let size = 0
  let isWhole = false
  const unzip = new Unzip((file) => {
    if (file.name !== name || isWhole) return
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      size += chunk.length
      if (size > MAX_UNPACKED_BYTES) throw new Refusal('unpacks-too-large', { limit: inMegabytes(MAX_UNPACKED_BYTES) })
      chunks.push(chunk)
      isWhole = isLast
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < zip.length && !isWhole; start += SLICE_BYTES)
    unzip.push(zip.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= zip.length)
  if (!isWhole) throw new Error(`${name} does not end`)
  return Buffer.concat(chunks)
}
