import { BrowserWindow, nativeTheme } from 'electron'
import { APP_ORIGIN, LOCKED_DOWN, builtFile } from './security'
import type { Settings } from './settings'

export function createWindow(settings: Settings): BrowserWindow {
  nativeTheme.themeSource = settings.values.theme ?? 'system'
  const window = new BrowserWindow({
    width: 1360,
    height: 860,
    minWidth: 1024,
    minHeight: 600,
    title: 'Szilánk Karakterlap',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1815' : '#f6f1e7',
    webPreferences: { ...LOCKED_DOWN, preload: builtFile('preload', 'preload.cjs') },
  })
  void window.loadURL(`${APP_ORIGIN}/index.html`)
  return window
}
