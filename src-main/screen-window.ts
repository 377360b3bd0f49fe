// The players' screen as a second window. Its page can ask for the players' view and its pictures, and for nothing else.
import { BrowserWindow, app, screen } from 'electron'
import type { Reply } from '@shared/api'
import { deviceMessageSchema } from '@shared/live-table/messages'
import type { Desktop } from './ipc/desktop'
import type { ViewBroadcaster } from './live-table/view-broadcaster'
import { failureForPlayers } from './live-table/refusals'
import { APP_ORIGIN, LOCKED_DOWN, builtFile } from './security'
import { pageColour } from './window'

const USUAL_SIZE = { width: 1280, height: 720 }

export function openScreenWindow(
  { window: main, settings }: Desktop,
  broadcaster: ViewBroadcaster,
  onClosed: (isQuitting: boolean) => void,
): { close(): void } {
  const ownDisplay = screen.getDisplayMatching(main.getBounds())
  const displays = screen.getAllDisplays()
  const remembered = settings.values.screenDisplay
  const display =
    displays.find(({ id }) => id === remembered) ?? displays.find(({ id }) => id !== ownDisplay.id) ?? ownDisplay
  const window = new BrowserWindow({
    ...USUAL_SIZE,
    x: display.workArea.x,
    y: display.workArea.y,
    // On the KM's own display it is for a screen share, and must not cover his window for good.
    ...(display.id !== ownDisplay.id && { fullscreen: true }),
    show: false,
    backgroundColor: pageColour(),
    webPreferences: { ...LOCKED_DOWN, preload: builtFile('preload', 'preload.cjs'), backgroundThrottling: false },
  })
  window.removeMenu()
  // The keyboard stays with the KM's window.
  window.showInactive()
  const page = window.webContents
  let leave: (() => void) | undefined

  page.ipc.handle('request', (_event, channel: unknown, payload: unknown): Reply<unknown> => {
    try {
      const message = deviceMessageSchema.safeParse(payload).data
      if (message?.type === 'picture') return { value: broadcaster.picture(message.picture) }
      if (channel !== 'watch') throw new Error('Request not allowed')
      leave?.()
      leave = broadcaster.add({ role: { kind: 'screen' }, send: (update) => page.send('signal', update) })
      return { value: undefined }
    } catch (error) {
      return { failure: failureForPlayers(error) }
    }
  })
  page.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && (key === 'F11' || key === 'Escape'))
      window.setFullScreen(key === 'F11' && !window.isFullScreen())
  })
  page.on('render-process-gone', (_event, { reason }) => (reason === 'crashed' || reason === 'oom') && page.reload())
  function rememberDisplay(): void {
    const { id } = screen.getDisplayMatching(window.getBounds())
    // An evening without the TV says nothing of where the screen belongs.
    if (screen.getAllDisplays().length > 1 && id !== settings.values.screenDisplay)
      settings.update({ screenDisplay: id })
  }
  /** Once its TV is unplugged, it would cover the KM's window. */
  const leaveFullScreen = (): unknown => screen.getAllDisplays().length === 1 && window.setFullScreen(false)
  screen.on('display-removed', leaveFullScreen)
  window.on('enter-full-screen', rememberDisplay)
  window.on('close', rememberDisplay)
  let isQuitting = false
  const noteQuit = (): void => void (isQuitting = true)
  app.on('before-quit', noteQuit)
  window.on('closed', () => {
    app.off('before-quit', noteQuit)
    screen.off('display-removed', leaveFullScreen)
    leave?.()
    onClosed(isQuitting)
  })
  void window.loadURL(`${APP_ORIGIN}/screen.html`)
  return { close: () => window.isDestroyed() || window.close() }
}
