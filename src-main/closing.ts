// The window closes only when its edits are on disk and no typed text waits, or when the user has agreed to the loss.
import { dialog, type BrowserWindow } from 'electron'
import type { Request } from '@shared/api/index'
import { say, type Phrase } from '@shared/core/phrase'
import type { Desktop } from './ipc/desktop'
import { signal } from './window'

/** A page that has not answered by then is stuck. */
const PATIENCE_MS = 10_000

const guarded = new WeakSet<BrowserWindow>()
let waiting: NodeJS.Timeout | undefined

function closesAnyway({ window, settings: { language } }: Desktop, message: Phrase, detail: string): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: say(message, language),
    detail,
    buttons: [say(['Maradok', 'Stay'], language), say(['Bezárom', 'Close anyway'], language)],
  })
  return choice === 1
}

const mayLoseEdit = (desktop: Desktop): boolean =>
  closesAnyway(
    desktop,
    ['A legutóbbi módosítást nem sikerült lemezre írni.', 'The latest edit could not be written to disk.'],
    say(
      [
        'Ha most bezárod, elvész. A karaktert előbb exportálhatod egy másik meghajtóra.',
        'It is lost if you close now. You can first export the character to another drive.',
      ],
      desktop.settings.language,
    ),
  )

const mayLoseTyping = (desktop: Desktop, texts: string[]): boolean =>
  closesAnyway(
    desktop,
    ['Ha most bezárod, elvész, amit beírtál.', 'What you typed is lost if you close now.'],
    texts.join('\n'),
  )

export function finishClosing(desktop: Desktop, { isSaved, unfinished }: Request<'app.close'>): void {
  clearTimeout(waiting)
  waiting = undefined
  if (desktop.window.isDestroyed()) return
  if (!isSaved && !mayLoseEdit(desktop)) return
  if (unfinished.length === 0 || mayLoseTyping(desktop, unfinished)) desktop.window.destroy()
}

/** From the first edit or typed text on; before it there is nothing to lose. */
export function guardClosing(desktop: Desktop): void {
  const { window } = desktop
  if (guarded.has(window)) return
  guarded.add(window)
  window.on('close', (event) => {
    if (window.webContents.isCrashed()) return
    event.preventDefault()
    if (waiting) return
    waiting = setTimeout(() => finishClosing(desktop, { isSaved: false, unfinished: [] }), PATIENCE_MS)
    signal(window, { type: 'closing' })
  })
}
