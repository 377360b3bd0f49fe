import type { Pdf, PrintJob } from '@shared/print-job'
import type { PrintWatch } from '../service/platform'
import { attachmentsToPrint } from './attachments'
import { withPage } from './page'

export async function printPdf(job: PrintJob, watch: PrintWatch = {}): Promise<Pdf> {
  const [[printed, { parts, printedIds }], { finishPdf }] = await Promise.all([
    withPage(job, { ...watch, toPdf: true }, async (page, layout) => {
      const options = { preferCSSPageSize: true, printBackground: true, generateTaggedPDF: false }
      return [await page.printToPDF(options), layout] as const
    }),
    import('./finish'),
  ])
  watch.onProgress?.({ stage: 'attaching', done: 0.85 })
  const isPrinted = new Set(printedIds)
  const attachments = attachmentsToPrint({ ...job, characters: job.characters.filter(({ id }) => isPrinted.has(id)) })
  const result = await finishPdf(printed, attachments, parts)
  watch.signal?.throwIfAborted()
  return { ...result, attachments }
}
