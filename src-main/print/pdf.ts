import type { PrintJob } from '@shared/print-job'
import type { PrintWatch } from '../service/platform'
import { attachmentsOf } from './attachments'
import type { Printed } from './finish'
import { withPage } from './page'

export async function printPdf(job: PrintJob, watch: PrintWatch = {}): Promise<Printed> {
  const [[printed, bookmarks], { finishPdf }] = await Promise.all([
    withPage(job, { ...watch, toPdf: true }, async (page, parts) => {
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
