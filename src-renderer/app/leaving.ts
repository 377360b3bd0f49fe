// What becomes of typed text and unwritten edits when a screen or the window is left.
import { dialogTexts } from '../ui/dialog-typing'
import { dropPageTexts, quoted, unfinishedTexts } from '../ui/unfinished-text'
import { useActions } from './actions'
import { ask, onSignal } from './bridge'
import { router } from './router'

/** Some fields take their text when the cursor leaves, which a menu command or a closing window does not make it do. */
function finishField(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement)) return
  field.blur()
  field.focus({ preventScroll: true })
}

async function answerClosing(): Promise<void> {
  const actions = useActions()
  finishField()
  await actions.flush()
  const unfinished = [...new Set([...dialogTexts(), ...unfinishedTexts('page')].map(quoted))]
  await ask('app.close', { isSaved: !actions.failure, unfinished })
}

export function watchForLeaving(): void {
  router.beforeEach((to, from) => void (to.path !== from.path && finishField()))
  router.afterEach((to, from, failure) => !failure && to.path !== from.path && dropPageTexts())
  window.addEventListener('input', () => ask('app.guardClosing'), { capture: true, once: true })
  onSignal('closing', answerClosing)
}
