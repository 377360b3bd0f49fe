// The @page rules that depend on the job. They go in through the CSSOM, which the content policy allows.
import type { PrintOptions } from '@shared/print-job'

const LONGEST_HEAD = 70
/** The height inside print.css's margins, less a millimetre so that rounding never spills a page. */
const TEXT_HEIGHTS = { A4: '270mm', Letter: '252mm' }

const rules = new CSSStyleSheet()
document.adoptedStyleSheets = [rules]

export function setPaper(paper: PrintOptions['paper']): void {
  rules.insertRule(`@page { size: ${paper} }`)
  document.documentElement.style.setProperty('--text-height', TEXT_HEIGHTS[paper])
}

/** Gives the element pages of its own, with `head` on each. */
export function namePage(element: HTMLElement, head: string): void {
  const name = `part${rules.cssRules.length}`
  const letters = [...head]
  const shown = letters.length > LONGEST_HEAD ? `${letters.slice(0, LONGEST_HEAD).join('')}…` : head
  element.style.setProperty('page', name)
  rules.insertRule(`@page ${name} { @bottom-left { content: "${CSS.escape(shown)}" } }`)
}
