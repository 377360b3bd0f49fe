import type { BrowserWindow } from 'electron'
import type { Channel, Replies, Request, Signal } from '@shared/api'
import type { Keeper } from '../keeper'
import type { Settings } from '../settings'
import type { Database } from '../storage/database'
import type { Store } from '../storage/store'

export interface Context {
  readonly db: Database
  store: Store
  keeper: Keeper
  window: BrowserWindow
  settings: Settings
  /** Paths that the window is yet to import. */
  waitingFiles: string[]
}

/** A handler whose reply is undefined simply returns nothing. */
type Answer<Value> = [Value] extends [undefined] ? unknown : Value | Promise<Value>

export type Handlers<Names extends Channel = Channel> = {
  [Name in Names]: (context: Context, request: Request<Name>) => Answer<Replies[Name]>
}

export type HandlersOf<Prefix extends string> = Handlers<Extract<Channel, `${Prefix}.${string}`>>

export function signal(window: BrowserWindow, message: Signal): void {
  if (!window.isDestroyed()) window.webContents.send('signal', message)
}
