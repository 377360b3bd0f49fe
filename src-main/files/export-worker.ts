// On a thread of its own, so that writing a large campaign never holds up the window.
import { parentPort, workerData } from 'node:worker_threads'
import { failureOf, type Failure } from '@shared/core/refusal'
import { asStorageRefusal } from '../storage/errors'
import { connectTo } from '../storage/opening'
import { checkpoint, isWalLarge } from '../storage/wal'
import { writeCampaignExport, type CampaignExport } from './export-campaign'

export interface ExportJob extends CampaignExport {
  databaseFile: string
}

/** How far it is, and last of all how it ended. */
export type ExportMessage = number | { failure?: Failure }

const send = (message: ExportMessage): void => parentPort?.postMessage(message)

async function run({ databaseFile, ...job }: ExportJob): Promise<void> {
  const db = connectTo(databaseFile)
  let percent = 0
  try {
    await writeCampaignExport(db, job, (done) => {
      if (Math.floor(done * 100) > percent) send(done)
      percent = Math.floor(done * 100)
    })
    // The main thread would take long to move a large exchange from the log.
    if (isWalLarge(db)) checkpoint(db)
  } finally {
    db.close()
  }
}

run(workerData).then(
  () => send({}),
  (error: unknown) => send({ failure: failureOf(asStorageRefusal(error)) }),
)
