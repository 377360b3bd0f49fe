import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import type { Signal } from '@shared/api'
// Smaller than the installers' icon, which would take a launch 10 ms to hand to the window manager.
import icon from '../build/window-icon.png?asset'
import { log } from './log'
import { APP_ORIGIN, LOCKED_DOWN, builtFile } from './security'
import type { Settings } from './settings'
import { listenForZoomKeys } from './zoom'

const USUAL_SIZE = { width: 1360, height: 860 }

/** The place is dropped if the screen that it was on is gone. */
function boundsFrom(remembered: Rectangle | undefined): Partial<Rectangle> {
  const area = (remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay()).workArea
  const { width, height } = remembered ?? USUAL_SIZE
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) }
  const isOnScreen = (x: number, y: number): boolean =>
    x < area.x + area.width && x + width > area.x && y >= area.y && y < area.y + area.height
  return remembered && isOnScreen(remembered.x, remembered.y) ? { ...remembered, ...size } : size
}

/** What shows until the page is painted. */
export const pageColour = (): string => (nativeTheme.shouldUseDarkColors ? '#1b1815' : '#f6f1e7')

export function signal(window: BrowserWindow, message: Signal): void {
  if (!window.isDestroyed()) window.webContents.send('signal', message)
}

export function createWindow(settings: Settings): BrowserWindow {
  const { theme = 'system', bounds, maximized, zoom = 0 } = settings.values
  nativeTheme.themeSource = theme
  const window = new BrowserWindow({
    ...boundsFrom(bounds),
    minWidth: 1024,
    minHeight: 600,
    title: 'Szilánk Karakterlap',
    icon,
    backgroundColor: pageColour(),
    webPreferences: { ...LOCKED_DOWN, preload: builtFile('preload', 'preload.cjs'), zoomFactor: 1.2 ** zoom },
  })
  void window.loadURL(`${APP_ORIGIN}/index.html`)
  if (maximized) window.maximize()
  window.on('close', () => settings.update({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }))
  listenForZoomKeys(window, settings)

  const page = window.webContents
  page.on('console-message', ({ level, message }) => level === 'error' && log('error', `window: ${message}`))
  // Every edit is already on disk, so a crashed page loses nothing by starting again.
  page.on('render-process-gone', (_event, { reason }) => {
    void log('error', `window: ${reason}`)
    if (reason === 'crashed' || reason === 'oom') page.reload()
  })
  return window
}
