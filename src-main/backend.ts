// The database, and what answers the window from it.
import { app } from 'electron'
import type { Outcome } from '@shared/api'
import { pack, unpack } from '@shared/packing'
import { failureOf, type Failure } from '@shared/core/refusal'
import { readPicturesIn } from './files/qr-pictures'
import type { Context, Desktop } from './ipc/context'
import { answer } from './ipc/handlers'
import { Keeper } from './keeper'
import { log } from './log'
import { explained } from './storage/errors'
import { Store } from './storage/store'
import { signal } from './window'

export class Backend {
  private readonly context: Context

  constructor(desktop: Desktop) {
    const store = new Store(desktop.dataDir)
    const keeper = new Keeper(
      store,
      (failure) => {
        this.noteFailure(failure)
        if (!store.failure) signal(desktop.window, { type: 'backup-failed', failure })
      },
      () => this.checkFile(),
    )
    this.context = {
      ...desktop,
      get db() {
        return store.db
      },
      store,
      keeper,
    }
    readPicturesIn(desktop.window.webContents)
    store.open()
    // A database whose roster is on screen may yet fail to open for writing.
    if (store.failure) signal(desktop.window, { type: 'database-lost', failure: store.failure })
    keeper.start()
    // After the answer that the window is waiting for.
    setImmediate(() =>
      log('info', `Started ${app.getVersion()} on Electron ${process.versions.electron}`, store.failure ?? ''),
    )
  }

  async serve(channel: unknown, payload: unknown): Promise<Outcome<unknown>> {
    try {
      this.checkFile()
      const value = pack(channel, await answer(this.context, channel, unpack(payload)))
      // If the file went meanwhile, this write is among what is rescued.
      this.checkFile()
      this.tidy()
      return { value }
    } catch (error) {
      const failure = failureOf(explained(error))
      if (failure.code === 'unexpected') void log('error', channel, error)
      this.noteFailure(failure)
      this.tidy(failure)
      return { failure }
    }
  }

  /** Closes the database, and backs up what has changed. */
  async finish(): Promise<void> {
    const failure = await this.context.keeper.finish()
    if (failure) await log('error', failure)
  }

  private checkFile(): void {
    const { store, window } = this.context
    if (!store.noticeLoss() || !store.failure) return
    void log('warn', store.failure)
    signal(window, { type: 'database-lost', failure: store.failure })
  }

  /** The request's outcome stands whether or not this works. */
  private tidy(failure?: Failure): void {
    try {
      this.context.store.tidy({ afterFailedWrite: failure?.code === 'disk-full' || failure?.code === 'disk-error' })
    } catch (error) {
      this.noteFailure(failureOf(explained(error)))
    }
  }

  /** Damage, whenever it comes to light, stops all use of the database and turns the window to the backups. */
  private noteFailure(failure: Failure): void {
    const { store, window } = this.context
    void log('warn', failure.code, failure.params.detail ?? '')
    if (failure.code !== 'damaged-database' || store.failure) return
    store.abandon(failure)
    signal(window, { type: 'database-lost', failure })
  }
}
