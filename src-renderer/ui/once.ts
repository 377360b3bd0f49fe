// A double click, or a second Enter, never acts twice: not on the same control, nor on whatever has taken its place.

const CONTROLS = 'button, a, label, summary, select, [type=checkbox], [type=radio], [role=option], [role=menuitem]'
/** The usual limit of a double click. */
const SECOND_PRESS_MS = 500

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

export function actOnlyOnce(): void {
  const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROLS) : null)
  let firstClicked: Element | null = null
  for (const type of ['mousedown', 'click'] as const) {
    const guard = (event: MouseEvent): void => {
      const control = controlOf(event)
      if (event.detail <= 1) firstClicked = control
      // A stepper is there to be clicked again and again.
      else if (control && !(control === firstClicked && control.hasAttribute('data-repeats'))) swallow(event)
    }
    window.addEventListener(type, guard, true)
  }

  let lastEnter = -Infinity
  window.addEventListener('pointerdown', () => (lastEnter = -Infinity), true)
  window.addEventListener('input', () => (lastEnter = -Infinity), true)
  window.addEventListener(
    'keydown',
    (event) => {
      const isSecond = event.repeat || event.timeStamp - lastEnter < SECOND_PRESS_MS
      lastEnter = event.key === 'Enter' ? event.timeStamp : -Infinity
      // In a sheet's own field Enter only starts a line, or moves on.
      const isHarmless = event.target instanceof Element && event.target.matches('textarea, [data-typing]:not(form *)')
      if (event.key === 'Enter' && isSecond && !isHarmless) swallow(event)
    },
    true,
  )
}
