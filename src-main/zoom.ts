import type { BrowserWindow } from 'electron'
import type { Settings } from './settings'

const LEVELS = { min: -3, max: 4 }
const STEP = 0.5

export type Zoom = 'zoomIn' | 'zoomOut' | 'zoomReset'

const KEYS: Partial<Record<string, Zoom>> = { '+': 'zoomIn', '=': 'zoomIn', '-': 'zoomOut', '0': 'zoomReset' }

export function changeZoom(window: BrowserWindow, settings: Settings, change: Zoom): void {
  const now = settings.values.zoom ?? 0
  const wanted = { zoomIn: now + STEP, zoomOut: now - STEP, zoomReset: 0 }[change]
  const zoom = Math.min(LEVELS.max, Math.max(LEVELS.min, wanted))
  window.webContents.setZoomLevel(zoom)
  settings.update({ zoom })
}

/** By the sign that is typed. A menu's accelerator means the US keyboard's key, but a Hungarian "+" is Shift+3. */
export function listenForZoomKeys(window: BrowserWindow, settings: Settings): void {
  window.webContents.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    const change = KEYS[key]
    // AltGr reports itself as Ctrl+Alt.
    if (!change || type !== 'keyDown' || !(control || meta) || alt) return
    event.preventDefault()
    changeZoom(window, settings, change)
  })
}
