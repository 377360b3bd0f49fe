import type { BrowserWindow } from 'electron'
import type { Channel, Replies, Request } from '@shared/api'
import type { Keeper } from '../keeper'
import type { Settings } from '../settings'
import type { Database } from '../storage/database'
import type { Store } from '../storage/store'

/** What there is before the database opens. */
export interface Desktop {
  dataDir: string
  window: BrowserWindow
  settings: Settings
  /** Paths that the window is yet to import. */
  waitingFiles: string[]
}

export interface Context extends Desktop {
  readonly db: Database
  store: Store
  keeper: Keeper
}

/** A handler whose reply is undefined simply returns nothing. */
type Answer<Value> = [Value] extends [undefined] ? unknown : Value | Promise<Value>

export type Handlers<Names extends Channel = Channel> = {
  [Name in Names]: (context: Context, request: Request<Name>) => Answer<Replies[Name]>
}

export type HandlersOf<Prefix extends string> = Handlers<Extract<Channel, `${Prefix}.${string}`>>
