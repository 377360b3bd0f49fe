import type { PrintJob } from '@shared/print-job'
import { Refusal } from '@shared/core/refusal'
import type { PrintWatch } from '../service/platform'
import { withPage } from './page'

/** Through the system's print dialog. False when the user cancels it. */
export function sendToPrinter(job: PrintJob, watch: PrintWatch): Promise<boolean> {
  return withPage(
    job,
    { ...watch, toPdf: false },
    (page) =>
      new Promise((resolve, reject) => {
        page.print({ pageSize: job.paper, printBackground: true }, (success, detail) => {
          if (success || /cancel/i.test(detail)) resolve(success)
          else reject(new Refusal('print-failed', { detail }))
        })
      }),
  )
}
