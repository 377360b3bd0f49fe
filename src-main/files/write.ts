import { unlinkSync, writeFileSync } from 'node:fs'
import { MAX_FILE_BYTES, inMegabytes } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'
import { move } from './moving'

export const detailOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Whatever is exported imports, so what an import would refuse for its size is not written. */
export function refuseUnreadableSize(...contents: (string | Uint8Array)[]): void {
  const size = contents.reduce((sum, content) => sum + Buffer.byteLength(content), 0)
  if (size > MAX_FILE_BYTES) throw new Refusal('too-large-to-read-back', { limit: inMegabytes(MAX_FILE_BYTES) })
}

/** Through a temporary file, so that a failed write leaves the old one whole. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  refuseUnreadableSize(content)
  const temporary = `${path}.${process.pid}.tmp`
  try {
    writeFileSync(temporary, content, { flush: true, mode })
    move(temporary, path)
  } catch (error) {
    try {
      // The command line runs this on the user's Node, whose rmSync may fail on an accented Windows path.
      unlinkSync(temporary)
    } catch {
      // The folder that refused the file may refuse this too; the first error is the one to tell.
    }
    throw new Refusal('unwritable-file', { file: path, detail: detailOf(error).split(',')[0] ?? '' })
  }
}

/** Cut between letters: half of an emoji would spoil the name of a PDF's attachment. */
export const safeFileName = (name: string): string =>
  [...name.replace(/[\\/:*?"<>|\p{Cc}\p{Cs}]/gu, '_')].slice(0, 80).join('').trim() || 'karakter'
