// The @page rules that depend on the job. They go in through the CSSOM, which the content policy allows.
import type { PrintOptions } from '@shared/print-job'

const LONGEST_HEAD = 70
/** The room inside print.css's margins, in mm; a little less in height, so that rounding never spills a page. */
const TEXT_AREAS = { A4: { width: 186, height: 270 }, Letter: { width: 191.9, height: 252 } }

const rules = new CSSStyleSheet()
document.adoptedStyleSheets = [rules]

export function setPaper(paper: PrintOptions['paper']): void {
  rules.insertRule(`@page { size: ${paper} }`)
  document.documentElement.style.setProperty('--text-height', `${TEXT_AREAS[paper].height}mm`)
  rules.insertRule(`@media screen { body { width: ${TEXT_AREAS[paper].width}mm } }`)
}

export function nameEdition(edition: string): void {
  const words = CSS.escape(`Szilánk ${edition}  ·  `)
  rules.insertRule(`@page { @bottom-right { content: "${words}" counter(page) " / " counter(pages) } }`)
}

/** Gives the element pages of its own, with `head` on each. */
export function namePage(element: HTMLElement, head: string): void {
  const name = `part${rules.cssRules.length}`
  const letters = [...head]
  const shown = letters.length > LONGEST_HEAD ? `${letters.slice(0, LONGEST_HEAD).join('')}…` : head
  element.style.setProperty('page', name)
  rules.insertRule(`@page ${name} { @bottom-left { content: "${CSS.escape(shown)}" } }`)
}
