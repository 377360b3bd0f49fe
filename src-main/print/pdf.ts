import { writeCharacterFile } from '@shared/k100/file/character-file'
import type { PrintJob } from '@shared/print-job'
import { safeFileName } from '../files/write'
import { withPage, type Watch } from './page'

export interface Printed {
  bytes: Uint8Array
  pages: number
}

/** A summary may be shown to the players, so it does not carry the characters. */
function attachmentsOf({ document, characters, houseRules, kmNotes }: PrintJob): { name: string; text: string }[] {
  if (document === 'summary' || document === 'blank') return []
  const digits = String(characters.length).length
  return characters.map((character, index) => ({
    name: `${characters.length > 1 ? `${String(index + 1).padStart(digits, '0')} ` : ''}${safeFileName(character.name)}.szilank.json`,
    text: writeCharacterFile(character, houseRules, kmNotes),
  }))
}

export async function printPdf(job: PrintJob, watch: Watch = {}): Promise<Printed> {
  // Bookmarks come from the headings, and need tagging, which a single sheet is quicker without.
  const bookmarks = job.document === 'booklet' || (job.document === 'sheets' && job.characters.length > 1)
  const options = {
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: bookmarks,
    generateDocumentOutline: bookmarks,
  }
  const [printed, { attach }] = await Promise.all([
    withPage(job, { ...watch, offscreen: true }, (page) => page.printToPDF(options)),
    import('../files/pdf-attachments'),
  ])
  watch.onProgress?.({ stage: 'attaching', done: 0.85 })
  const result = await attach(printed, attachmentsOf(job))
  watch.signal?.throwIfAborted()
  return result
}
