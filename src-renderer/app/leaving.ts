// What becomes of typed text when its screen or the window is left.
import { dialogTexts } from '../ui/dialog-typing'
import { dropPageTexts, quoted, unfinishedTexts } from '../ui/unfinished-text'
import { router } from './router'

/** Some fields take their text when the cursor leaves, which a menu command or a closing window does not make it do. */
function finishField(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement)) return
  field.blur()
  field.focus({ preventScroll: true })
}

export function watchForLeaving(): void {
  router.beforeEach((to, from) => void (to.path !== from.path && finishField()))
  router.afterEach((to, from, failure) => !failure && to.path !== from.path && dropPageTexts())
}

/** What would be lost if the window closed now. */
export function textsLostAtClosing(): string[] {
  finishField()
  return [...new Set([...dialogTexts(), ...unfinishedTexts('page')].map(quoted))]
}
