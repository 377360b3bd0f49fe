import type { BrowserWindow } from 'electron'
import type { Settings } from '../settings'

/** What there is before the database opens. */
export interface Desktop {
  dataDir: string
  window: BrowserWindow
  settings: Settings
  /** Paths that the window is yet to import. */
  waitingFiles: string[]
}
