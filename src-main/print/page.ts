import { BrowserWindow, type WebContents } from 'electron'
import { characterForPlayers, houseRulesForPlayers } from '@shared/game/players-view'
import { showsSheets, type Layout, type PrintJob, type PrintPage } from '@shared/print-job'
import { shareLinksOf } from '../files/builder'
import { APP_ORIGIN, LOCKED_DOWN } from '../security'
import type { PrintWatch } from '../service/platform'

/** Parts laid out between two reports of progress. */
const BATCH = 10
/** How far a job is when its layout is done. */
const LAID_OUT = 0.4

function call<Name extends keyof PrintPage>(
  page: WebContents,
  name: Name,
  ...args: Parameters<PrintPage[Name]>
): Promise<Awaited<ReturnType<PrintPage[Name]>>> {
  // The arguments travel as one JSON string, so nothing in them is ever read as code.
  return page.executeJavaScript(`printPage.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`)
}

/** The job as the page gets it, so that no part of a page can show what the players may not see. */
const asLaidOut = (job: PrintJob): PrintJob =>
  job.kmNotes
    ? job
    : {
        ...job,
        characters: job.characters.map((character) => characterForPlayers(character)),
        houseRules: houseRulesForPlayers(job.houseRules),
      }

async function layOut(page: WebContents, job: PrintJob, { onProgress }: PrintWatch): Promise<Layout> {
  await page.loadURL(`${APP_ORIGIN}/print.html`)
  const shareLinks = await shareLinksOf(showsSheets(job) ? job.characters : [])
  const { parts, printedIds } = await call(page, 'begin', { ...asLaidOut(job), shareLinks })
  for (let done = 0; done < parts.length; done += BATCH) {
    onProgress?.({ stage: 'layout', done: (LAID_OUT * done) / parts.length })
    await call(page, 'layOut', BATCH)
  }
  await call(page, 'finish')
  onProgress?.({ stage: 'paging', done: LAID_OUT })
  return { parts, printedIds }
}

/** Lays the job out in a hidden window and hands it to `use`. An abort rejects at once. */
export async function withPage<Value>(
  job: PrintJob,
  watch: PrintWatch & { toPdf: boolean },
  use: (page: WebContents, layout: Layout) => Promise<Value>,
): Promise<Value> {
  const window = new BrowserWindow({ show: false, webPreferences: { ...LOCKED_DOWN, offscreen: watch.toPdf } })
  const page = window.webContents
  const interrupted = new Promise<never>((_resolve, reject) => {
    watch.signal?.addEventListener('abort', () => reject(watch.signal?.reason))
    page.on('render-process-gone', (_event, { reason }) => reject(new Error(reason)))
  })
  let using: Promise<Value> | undefined
  try {
    using = use(page, await Promise.race([layOut(page, job, watch), interrupted]))
    return await Promise.race([using, interrupted])
  } finally {
    // Electron chains all PDFs on one promise, so a window destroyed in the middle of one would stop every later one.
    void Promise.allSettled([watch.toPdf && using]).then(() => window.destroy())
  }
}
