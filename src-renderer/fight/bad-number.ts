/** Stops a click or a submit while one of the `NumberBoxes` around it holds what is no number, and leads there. */
export function stopAtBadNumber(event: Event): void {
  const around = event.target instanceof Element ? event.target.closest('section, details') : undefined
  const bad = around?.querySelector<HTMLElement>('.number-boxes [aria-invalid=true]')
  if (!bad) return
  event.preventDefault()
  event.stopImmediatePropagation()
  bad.focus()
}
