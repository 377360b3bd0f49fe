// Nothing is confirmed or rolled past a field that holds what it cannot take: the press leads to the field instead.

const SCREEN = '[role=dialog], .drawer, main'
const ACTING_BUTTON = 'button.button:not(.quiet, [aria-haspopup], [data-cancels])'

function stopAtInvalid(event: Event, around: Element | null): void {
  const field = around?.querySelector<HTMLInputElement>('input[aria-invalid=true]')
  if (!field) return
  event.preventDefault()
  event.stopImmediatePropagation()
  field.closest('details')?.setAttribute('open', '')
  field.focus()
  field.select()
}

/** A form or a main button answers for its whole screen, as a roll does for its setup. Another button, for its card. */
export function stopAtInvalidFields(): void {
  function onSubmit(event: Event): void {
    if (event.target instanceof Element) stopAtInvalid(event, event.target.closest(SCREEN))
  }
  function onClick(event: Event): void {
    const button = event.target instanceof Element && event.target.closest(ACTING_BUTTON)
    if (button) stopAtInvalid(event, button.closest(button.matches('.primary') ? SCREEN : `section, ${SCREEN}`))
  }
  window.addEventListener('submit', onSubmit, true)
  window.addEventListener('click', onClick, true)
}
