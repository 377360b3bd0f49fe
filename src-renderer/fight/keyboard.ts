// Moving about the fight's screen without the mouse.

/** Puts the focus on the button that moves the fight on. */
export const focusNextStep = (): void => document.querySelector<HTMLElement>('.next-step .primary')?.focus()

export const ARROW_STEPS: Partial<Record<string, 1 | -1>> = { ArrowDown: 1, ArrowUp: -1 }

/** Up and Down go to the nearest row that has a control in the same column. */
export function moveInColumn(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key]
  const cell = event.target instanceof Element && event.target.closest<HTMLTableCellElement>('td, th')
  if (!step || !cell) return
  event.preventDefault()
  const rows = [...(cell.closest('table')?.rows ?? [])]
  const at = rows.findIndex((row) => row.contains(cell))
  const ahead = step > 0 ? rows.slice(at + 1) : rows.slice(0, at).reverse()
  ahead
    .map((row) => row.cells[cell.cellIndex]?.querySelector<HTMLElement>('button:enabled, input'))
    .find((control) => control?.checkVisibility())
    ?.focus()
}
