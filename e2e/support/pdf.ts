import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { ELECTRON, onElectronsNode } from './electron'

/** One for a worker, and it ends with that. */
let reader: ChildProcess | undefined

/** Wrapping puts line breaks anywhere, so text is compared without its white space. */
export const squeezed = (text: string) => text.replace(/\s+/g, '')

export async function readPdf(path: string) {
  reader ??= fork('e2e/support/pdf-reader.mjs', { ...onElectronsNode(), execPath: ELECTRON, execArgv: [] })
  reader.send(path)
  const [read] = await once(reader, 'message')
  if (read.error) throw new Error(read.error)
  const pages = read.pages.map((page) => ({ ...page, text: squeezed(page.items.map(({ text }) => text).join('')) }))
  return {
    ...read,
    pages,
    text: pages.map(({ text }) => text).join(''),
    items: pages.flatMap(({ items }) => items),
    embeddedFonts: readFileSync(path, 'latin1').match(/\/FontFile\d?/g)?.length ?? 0,
  }
}
