// When the database is verified and backed up.
import { once } from 'node:events'
import type { BackupReason } from '@shared/api/backups'
import { failureOf, type Failure } from '@shared/core/refusal'
import { hasChangedSinceBackup } from '../storage/backups'
import type { Store } from '../storage/store'
import type { BackupJob } from '../storage/backup-job'
import startWorker from '../storage/backup-worker?nodeWorker'

/** Late enough not to slow the launch. */
const FIRST_RUN_MS = 3000
const INTERVAL_MS = 10 * 60_000

export class BackupScheduler {
  private queue: Promise<unknown> = Promise.resolve()
  private timer?: NodeJS.Timeout

  constructor(
    private readonly store: Store,
    private readonly onFailure: (failure: Failure) => void,
    /** Stops the store if its file was deleted or replaced. */
    private readonly checkFile: () => void,
  ) {}

  /** Nothing may move the database's files while the worker reads them. */
  whenIdle<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const result = this.queue.then(this.checkFile).then(work)
    this.queue = result.catch(() => undefined)
    return result
  }

  run(reason: BackupReason): Promise<Failure | undefined> {
    return this.whenIdle(async () => {
      if (this.store.failure) return reason === 'manual' ? this.store.failure : undefined
      const workerData: BackupJob = { dataDir: this.store.dataDir, reason }
      const [failure] = await once(startWorker({ workerData }), 'message')
      return failure
    }).catch(failureOf)
  }

  start(delay = FIRST_RUN_MS, isFirst = true): void {
    this.timer = setTimeout(async () => {
      this.start(INTERVAL_MS, false)
      this.checkFile()
      const failure = isFirst || hasChangedSinceBackup(this.store.dataDir) ? await this.run('automatic') : undefined
      if (failure) this.onFailure(failure)
    }, delay)
  }

  /** Closes the database, and backs up what this run of the app has changed. */
  async finish(): Promise<Failure | undefined> {
    clearTimeout(this.timer)
    const failure = await this.whenIdle(() => {
      this.store.rescue()
      this.store.close()
    }).catch(failureOf)
    if (failure) return failure
    return hasChangedSinceBackup(this.store.dataDir) ? this.run('automatic') : undefined
  }
}
