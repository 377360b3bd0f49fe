import type { Channel, Replies, Request, Signal } from '@shared/api'
import type { DocumentKey } from '@shared/api/actions'
import type { BackupScheduler } from './backup-scheduler'
import type { Database } from '../storage/database'
import type { Store } from '../storage/store'
import type { Platform } from './platform'

/** Someone who uses the service, such as the KM's window. */
export interface Client {
  /** The author of its actions, and the owner of its setup. */
  id: string
  /** What it may not see, it can neither read nor edit, and it is not told when that changes. */
  maySee(key: DocumentKey): boolean
  send(signal: Signal): void
}

export interface Context {
  readonly db: Database
  store: Store
  backups: BackupScheduler
  platform: Platform
  client: Client
}

/** The `app` and `live` channels are about the KM's own windows and server, so the window's adapter answers them. */
export type ServiceChannel = Exclude<Channel, `${'app' | 'live'}.${string}`>

/** A handler whose reply is undefined simply returns nothing. */
type Answer<Value> = [Value] extends [undefined] ? unknown : Value | Promise<Value>

export type Handlers<Names extends Channel = ServiceChannel> = {
  [Name in Names]: (context: Context, request: Request<Name>) => Answer<Replies[Name]>
}

export type HandlersOf<Prefix extends string> = Handlers<Extract<Channel, `${Prefix}.${string}`>>
