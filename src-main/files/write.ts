import { unlinkSync, writeFileSync } from 'node:fs'
import { MAX_FILE_BYTES, inMegabytes } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'
import { moveFile, moveWhenFree } from './moving'

export const detailOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Whatever is exported imports, so what an import would refuse for its size is not written. */
export function refuseUnreadableSize(...contents: (string | Uint8Array)[]): void {
  const size = contents.reduce((sum, content) => sum + Buffer.byteLength(content), 0)
  if (size > MAX_FILE_BYTES) throw new Refusal('too-large-to-read-back', { limit: inMegabytes(MAX_FILE_BYTES) })
}

const temporaryFor = (path: string): string => `${path}.${process.pid}.tmp`

function giveUp(path: string, error: unknown): never {
  try {
    // The command line runs this on the user's Node, whose rmSync may fail on an accented Windows path.
    unlinkSync(temporaryFor(path))
  } catch {
    // The folder that refused the file may refuse this too; the first error is the one to tell.
  }
  throw new Refusal('unwritable-file', { file: path, detail: detailOf(error).split(',')[0] ?? '' })
}

function writeTemporary(path: string, content: string | Uint8Array, mode?: number): string {
  refuseUnreadableSize(content)
  try {
    writeFileSync(temporaryFor(path), content, { flush: true, mode })
  } catch (error) {
    giveUp(path, error)
  }
  return temporaryFor(path)
}

/** Through a temporary file, so that a failed write leaves the old one whole. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  const temporary = writeTemporary(path, content, mode)
  try {
    moveFile(temporary, path)
  } catch (error) {
    giveUp(path, error)
  }
}

/** The same for a file that the user has chosen in the window, and may have open elsewhere. */
export const saveWhole = async (path: string, content: string | Uint8Array): Promise<void> =>
  moveWhenFree(writeTemporary(path, content), path).catch((error: unknown) => giveUp(path, error))

/** Cut between letters: half of an emoji would spoil the name of a PDF's attachment. */
export const safeFileName = (name: string): string =>
  [...name.replace(/[\\/:*?"<>|\p{Cc}\p{Cs}]/gu, '_')].slice(0, 80).join('').trim() || 'karakter'
