// While a device is away its sheet can be read, and nothing can be begun, in a dialog or anywhere else.
import { presence } from '../device/connection'

const CONTROLS = 'button, label, input, select, textarea, [role=option], [role=menuitem]'
/** What only shows, closes or sets something on this device. */
const LOCAL = '.explained, .rule-name, [data-cancels], [data-local], form:has(> * > [data-local])'

function stopIfAway(event: Event): void {
  if (presence.value === 'present' || !(event.target instanceof Element) || event.target.closest(LOCAL)) return
  if (event.type !== 'submit' && !event.target.closest(CONTROLS)) return
  // The field that has the cursor goes on taking text, which is sent on coming back.
  if (event instanceof KeyboardEvent) {
    const isTyping =
      event.target.matches('textarea') || (event.target.matches('input') && !/Enter|Arrow/.test(event.key))
    if (isTyping || ['Tab', 'Escape'].includes(event.key)) return
  }
  event.preventDefault()
  event.stopImmediatePropagation()
}

export function stopActionsWhileAway(): void {
  for (const type of ['mousedown', 'pointerup', 'click', 'keydown', 'submit'])
    window.addEventListener(type, stopIfAway, true)
}
