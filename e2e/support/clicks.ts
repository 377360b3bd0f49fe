import type { Page } from '@playwright/test'

/** How many times the mouse is pressed in the page during `task`. Choosing from a native list counts as two. */
export async function countClicks(page: Page, task: () => Promise<unknown>) {
  const counter = await page.evaluateHandle(() => {
    const state = { clicks: 0, listening: new AbortController() }
    const options = { capture: true, signal: state.listening.signal }
    // A click on a label sends its control a second click event, so the presses are counted.
    addEventListener('pointerdown', ({ isTrusted }) => isTrusted && state.clicks++, options)
    // Playwright's selectOption presses nothing, where a user opens the list and picks.
    addEventListener(
      'change',
      ({ target, isTrusted }) => !isTrusted && target instanceof HTMLSelectElement && (state.clicks += 2),
      options,
    )
    return state
  })
  await task()
  return counter.evaluate(({ clicks, listening }) => {
    listening.abort()
    return clicks
  })
}
