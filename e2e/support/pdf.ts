import { readFileSync } from 'node:fs'
import { runOnElectronsNode } from './app'

/** Wrapping puts line breaks anywhere, so text is compared without its white space. */
export const squeezed = (text: string) => text.replace(/\s+/g, '')

export function readPdf(path: string) {
  const read = runOnElectronsNode(['e2e/support/pdf-to-json.mjs', path])
  const pages = read.pages.map((page) => ({ ...page, text: squeezed(page.items.map(({ text }) => text).join('')) }))
  return {
    ...read,
    pages,
    text: pages.map(({ text }) => text).join(''),
    items: pages.flatMap(({ items }) => items),
    embeddedFonts: readFileSync(path, 'latin1').match(/\/FontFile\d?/g)?.length ?? 0,
  }
}
