// A control that counts, marked `data-repeats`, takes every press. Any other acts once on a double click or a double Enter.

const CONTROLS = 'button, a, label, summary, select, [type=checkbox], [type=radio], [role=option], [role=menuitem]'
/** In a sheet's own field Enter only starts a line, or moves on. */
const OWN_FIELDS = 'textarea, [data-typing]:not(form *)'
const DOUBLE_PRESS_MS = 300

interface Press {
  time: number
  /** Made like the one before it: a click on the same spot, or the same key with nothing in between. */
  isAgain: boolean
  counts: boolean
}

/** Returns what tells, of each press in turn, whether it acts. */
export function pressFilter(): (press: Press) => boolean {
  let acted: Press | undefined
  return (press) => {
    // Both must count: the first half of a double click may have opened the dialog that now has Wound under the pointer.
    const isSecondHalf =
      acted && press.isAgain && press.time - acted.time < DOUBLE_PRESS_MS && !(acted.counts && press.counts)
    if (!isSecondHalf) acted = press
    return !isSecondHalf
  }
}

const isIn = ({ target }: Event, selector: string): boolean => target instanceof Element && !!target.closest(selector)

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

export function filterPresses(): void {
  const filter = pressFilter()
  const acts = (event: Event, isAgain: boolean): boolean =>
    filter({ time: event.timeStamp, isAgain, counts: isIn(event, '[data-repeats]') })

  // A click is judged as the button goes down, so how long it is held does not matter.
  let isClickRefused = false
  let lastKey: string | undefined
  function onMouseDown(event: MouseEvent): void {
    lastKey = undefined
    isClickRefused = !acts(event, event.detail > 1) && isIn(event, CONTROLS)
    if (isClickRefused) swallow(event)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isAgain = event.key === lastKey
    lastKey = event.key
    if (event.key !== 'Enter' && !(event.key === ' ' && isIn(event, 'button'))) return
    // A key that is held down is one press.
    if ((event.repeat || !acts(event, isAgain)) && !isIn(event, OWN_FIELDS)) swallow(event)
  }

  window.addEventListener('mousedown', onMouseDown, true)
  window.addEventListener('click', (event) => isClickRefused && event.detail > 1 && swallow(event), true)
  window.addEventListener('keydown', onKeyDown, true)
  window.addEventListener('input', () => (lastKey = undefined), true)
}
