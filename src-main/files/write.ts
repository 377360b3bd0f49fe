import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { Refusal } from '@shared/core/refusal'

export const detailOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Through a temporary file, so that a failed write leaves the old one whole. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const temporary = `${path}.${process.pid}.tmp`
  try {
    writeFileSync(temporary, content, { flush: true })
    renameSync(temporary, path)
  } catch (error) {
    try {
      rmSync(temporary, { force: true })
    } catch {
      // The folder that refused the file may refuse this too; the first error is the one to tell.
    }
    throw new Refusal('unwritable-file', { file: path, detail: detailOf(error).split(',')[0] ?? '' })
  }
}

export const safeFileName = (name: string): string =>
  name
    .replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')
    .slice(0, 80)
    .trim() || 'karakter'
