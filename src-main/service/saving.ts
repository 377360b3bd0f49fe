import { Refusal } from '@shared/core/refusal'
import { say, type Phrase } from '@shared/core/phrase'
import type { ReportProgress } from '@shared/core/report-progress'
import type { Audience } from '@shared/game/players-view'
import type { CampaignExport } from '../files/export-campaign'
import type { ExportJob, ExportMessage } from '../files/export-worker'
import { saveWhole } from '../files/write'
import type { Context } from './context'
import { withProgress } from './progress'

/** Leaves room for the mark in a file's name. */
const LONGEST_NAME = 60
const MARKS: Record<Audience, Phrase> = { km: ['csak a KM-nek', 'KM only'], players: ['játékosoknak', 'for players'] }

/** A file's name that says whom it is for. */
export const nameFor = ({ platform }: Context, name: string, audience: Audience): string =>
  `${[...name].slice(0, LONGEST_NAME).join('')} (${say(MARKS[audience], platform.language())})`

/** The path written, or null when the user cancels. */
export async function saveAs(
  { platform }: Context,
  name: string,
  extension: string,
  content: string | Uint8Array,
): Promise<string | null> {
  const path = await platform.chooseSavePath(name, extension)
  if (path) await saveWhole(path, content)
  return path
}

async function inWorker(workerData: ExportJob, report: ReportProgress): Promise<void> {
  const { default: startWorker } = await import('../files/export-worker?nodeWorker')
  await new Promise<void>((resolve, reject) => {
    const worker = startWorker({ workerData }).on('error', reject)
    worker.on('message', (message: ExportMessage) => {
      if (typeof message === 'number') report(message)
      else if (message.failure) reject(new Refusal(message.failure.code, message.failure.params))
      else resolve()
    })
  })
}

export const saveCampaign = (context: Context, job: CampaignExport): Promise<void> =>
  withProgress(context, (report) => {
    const { backups, store } = context
    const run = (): Promise<void> =>
      inWorker({ ...job, databaseFile: context.db.name }, (done) => report('exporting', done))
    report('exporting', 0)
    return backups.whenIdle(() => store.writtenByWorker(run))
  })
