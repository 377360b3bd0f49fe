// The database and all that can be asked of it, for any number of clients. It imports nothing of Electron.
import type { Reply, Request, Signal } from '@shared/api'
import type { ActionResult } from '@shared/api/actions'
import { Refusal, failureOf, type Failure } from '@shared/core/refusal'
import { isObject } from '@shared/core/json'
import { BackupScheduler } from './backup-scheduler'
import { log } from '../log'
import type { Database } from '../storage/database'
import { asStorageRefusal } from '../storage/errors'
import { latestRevision, writtenSince } from '../storage/revisions'
import type { Store } from '../storage/store'
import type { Client, Context } from './context'
import { handleRequest } from './handlers'
import type { Platform } from './platform'

export interface Connection {
  request(channel: unknown, payload?: unknown): Promise<Reply<unknown>>
  close(): void
}

/** Of a request that has passed its schema. */
const setsUpAttack = (channel: unknown, payload: unknown): boolean =>
  channel === 'actions.perform' &&
  (payload as Request<'actions.perform'>).edits.some(
    ({ kind, set }) => kind === 'setup' && ('shot' in set || 'fight' in set),
  )

export class Service {
  readonly backups: BackupScheduler
  /** Each with the data that it knows: a count of the times that another database was put in place. */
  private readonly clients = new Map<Client, number>()
  /** How far the clients have been told. */
  private announced?: { generation: number; revision: number }

  constructor(
    readonly store: Store,
    readonly platform: Platform,
  ) {
    const onBackupFailure = (failure: Failure): void => {
      this.noteFailure(failure)
      if (!store.failure) this.tellAll({ type: 'backup-failed', failure })
    }
    this.backups = new BackupScheduler(store, onBackupFailure, () => this.checkFile())
    this.announce()
  }

  /** A connection serves until the database is restored. Its client then starts afresh, and connects again. */
  connect(client: Client): Connection {
    const { store, backups, platform } = this
    const { generation } = store
    const context: Context = {
      // Checked at each use, since a request that was waiting for something may go on after a restore.
      get db(): Database {
        if (store.generation !== generation) throw new Refusal('restored')
        return store.db
      },
      store,
      backups,
      platform,
      client,
    }
    this.clients.set(client, generation)
    return {
      request: (channel, payload) => this.serve(context, channel, payload),
      close: () => void this.clients.delete(client),
    }
  }

  /** Closes the database, and backs up what has changed. */
  async finish(): Promise<void> {
    const failure = await this.backups.finish()
    if (failure) await log('error', failure)
  }

  private async serve(context: Context, channel: unknown, payload: unknown): Promise<Reply<unknown>> {
    try {
      this.checkFile()
      const value = await handleRequest(context, channel, payload)
      // If the file went meanwhile, this write is among what is rescued.
      this.checkFile()
      this.announce(context.client, isObject(value) ? (value as Partial<ActionResult>).touched : [])
      if (setsUpAttack(channel, payload)) this.tellAll({ type: 'attack-set-up' })
      this.tidy()
      return { value }
    } catch (error) {
      const failure = failureOf(asStorageRefusal(error))
      if (failure.code === 'unexpected') void log('error', channel, error)
      this.noteFailure(failure)
      this.tidy(failure)
      return { failure }
    }
  }

  /** Tells each client what has been written of all that it may see. The one that asked has `replied` in its answer. */
  private announce(asker?: Client, replied: ActionResult['touched'] = []): void {
    const { store, announced } = this
    if (store.failure) return
    const { db, generation } = store
    const written = announced?.generation === generation ? writtenSince(db, announced.revision) : []
    this.announced = { generation, revision: latestRevision(db) }
    const known = new Set(replied.map(({ revision }) => revision))
    for (const [client, clientGeneration] of this.clients) {
      if (clientGeneration !== generation) {
        this.clients.delete(client)
        if (client !== asker) client.send({ type: 'restored' })
        continue
      }
      const news = written.filter((key) => !(client === asker && known.has(key.revision)) && client.maySee(key))
      if (news.length > 0) client.send({ type: 'committed', written: news })
    }
  }

  private tellAll(signal: Signal): void {
    for (const client of this.clients.keys()) client.send(signal)
  }

  private checkFile(): void {
    const { store } = this
    if (!store.noticeLoss() || !store.failure) return
    void log('warn', store.failure)
    this.tellAll({ type: 'database-lost', failure: store.failure })
  }

  /** The request's outcome stands whether or not this works. */
  private tidy(failure?: Failure): void {
    try {
      this.store.trimWriteAheadLog({
        afterFailedWrite: failure?.code === 'disk-full' || failure?.code === 'disk-error',
      })
    } catch (error) {
      this.noteFailure(failureOf(asStorageRefusal(error)))
    }
  }

  /** Damage, whenever it comes to light, stops all use of the database and turns the clients to the backups. */
  private noteFailure(failure: Failure): void {
    void log('warn', failure.code, failure.params.detail ?? '')
    if (failure.code !== 'damaged-database' || this.store.failure) return
    this.store.abandon(failure)
    this.tellAll({ type: 'database-lost', failure })
  }
}
