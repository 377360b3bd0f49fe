// The window closes only when its edits are on disk, or when the user has agreed to lose them.
import { dialog, type BrowserWindow } from 'electron'
import { say } from '@shared/core/phrase'
import type { Desktop } from './ipc/desktop'
import { signal } from './window'

/** A page that has not answered by then is stuck. */
const PATIENCE_MS = 10_000

const guarded = new WeakSet<BrowserWindow>()
let waiting: NodeJS.Timeout | undefined

function mayLoseEdit({ window, settings: { language } }: Desktop): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: say(
      ['A legutóbbi módosítást nem sikerült lemezre írni.', 'The latest edit could not be written to disk.'],
      language,
    ),
    detail: say(
      [
        'Ha most bezárod, elvész. A karaktert előbb exportálhatod egy másik meghajtóra.',
        'It is lost if you close now. You can first export the character to another drive.',
      ],
      language,
    ),
    buttons: [say(['Maradok', 'Stay'], language), say(['Bezárom', 'Close anyway'], language)],
  })
  return choice === 1
}

export function finishClosing(desktop: Desktop, isSaved: boolean): void {
  clearTimeout(waiting)
  waiting = undefined
  if (!desktop.window.isDestroyed() && (isSaved || mayLoseEdit(desktop))) desktop.window.destroy()
}

/** From the first edit on; before it there is nothing to wait for. */
export function awaitWritesAtClosing(desktop: Desktop): void {
  const { window } = desktop
  if (guarded.has(window)) return
  guarded.add(window)
  window.on('close', (event) => {
    if (window.webContents.isCrashed()) return
    event.preventDefault()
    if (waiting) return
    waiting = setTimeout(() => finishClosing(desktop, false), PATIENCE_MS)
    signal(window, { type: 'closing' })
  })
}
