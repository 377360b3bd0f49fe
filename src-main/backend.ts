// The database, and what answers the window from it.
import { app, type IpcMainInvokeEvent } from 'electron'
import type { Outcome } from '@shared/api'
import { pack, unpack } from '@shared/packing'
import { failureOf, type Failure } from '@shared/refusal'
import type { Context, Desktop } from './ipc/context'
import { firstScreen } from './ipc/first-screen'
import { Keeper } from './keeper'
import { log } from './log'
import { APP_ORIGIN } from './security'
import { explained } from './storage/errors'
import { Store } from './storage/store'
import { signal } from './window'

export class Backend {
  private readonly context: Context
  private handlers?: Promise<typeof import('./ipc/handlers')>

  constructor(desktop: Desktop) {
    const store = new Store(desktop.dataDir)
    const keeper = new Keeper(store, (failure) => {
      this.noteFailure(failure)
      if (!store.failure) signal(desktop.window, { type: 'backup-failed', failure })
    })
    this.context = {
      ...desktop,
      get db() {
        return store.db
      },
      store,
      keeper,
    }
    store.open()
    keeper.start()
  }

  async serve({ senderFrame }: IpcMainInvokeEvent, channel: unknown, payload: unknown): Promise<Outcome<unknown>> {
    try {
      if (senderFrame?.origin !== APP_ORIGIN) throw new Error('Request not allowed')
      return { value: pack(channel, await this.answer(channel, payload)) }
    } catch (error) {
      const failure = failureOf(explained(error))
      if (failure.code === 'unexpected') void log('error', channel, error)
      this.noteFailure(failure)
      return { failure }
    }
  }

  /** Closes the database, and backs up what has changed. */
  async finish(): Promise<void> {
    const failure = await this.context.keeper.finish()
    if (failure) await log('error', failure)
  }

  private async answer(channel: unknown, payload: unknown): Promise<unknown> {
    // This request carries nothing to check, so the first screen need not wait for the schemas to load.
    if (channel === 'app.start') return firstScreen(this.context)
    const { answer } = await (this.handlers ??= this.finishStarting())
    return answer(this.context, channel, unpack(payload))
  }

  private finishStarting(): NonNullable<Backend['handlers']> {
    const started = `Started ${app.getVersion()} on Electron ${process.versions.electron}`
    setImmediate(() => log('info', started, this.context.store.failure ?? ''))
    return import('./ipc/handlers')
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
