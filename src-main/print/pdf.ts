import { editionOf } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import type { PrintJob } from '@shared/print-job'
import { safeFileName } from '../files/write'
import type { Printed } from './finish'
import { withPage, type Watch } from './page'

/** A summary may be shown to the players, so it does not carry the characters. */
function attachmentsOf({ document, characters, houseRules, kmNotes }: PrintJob): { name: string; text: string }[] {
  if (document === 'summary' || document === 'blank') return []
  const digits = String(characters.length).length
  return characters.map((character, index) => ({
    name: `${characters.length > 1 ? `${String(index + 1).padStart(digits, '0')} ` : ''}${safeFileName(character.name)}.szilank.json`,
    text: writeCharacterFile(editionOf(character), character, houseRules, kmNotes),
  }))
}

export async function printPdf(job: PrintJob, watch: Watch = {}): Promise<Printed> {
  const [[printed, bookmarks], { finishPdf }] = await Promise.all([
    withPage(job, { ...watch, offscreen: true }, async (page, parts) => {
      const options = { preferCSSPageSize: true, printBackground: true, generateTaggedPDF: false }
      return [await page.printToPDF(options), parts] as const
    }),
    import('./finish'),
  ])
  watch.onProgress?.({ stage: 'attaching', done: 0.85 })
  const result = await finishPdf(printed, attachmentsOf(job), bookmarks)
  watch.signal?.throwIfAborted()
  return result
}
