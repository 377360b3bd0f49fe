import { readFileSync } from 'node:fs'
import { getDocumentProxy } from 'unpdf'

/** Wrapping puts line breaks anywhere, so text is compared without its white space. */
export const squeezed = (text: string) => text.replace(/\s+/g, '')

export async function readPdf(path: string) {
  const bytes = readFileSync(path)
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const pages = []
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await pdf.getPage(number)
    const [, , width, height] = page.view
    // Loads the fonts, whose real names are otherwise not known.
    await page.getOperatorList()
    const items = (await page.getTextContent()).items
      .filter((item) => 'str' in item)
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, transform: [size, , , , left, bottom], width: length, fontName }) => ({
        text: str,
        size,
        left,
        right: left + length,
        bottom,
        font: page.commonObjs.get(fontName).name.replace(/^\w+\+/, '') as string,
      }))
    pages.push({
      width: Math.round(width),
      height: Math.round(height),
      items,
      text: squeezed(items.map(({ text }) => text).join('')),
    })
  }
  const attachments = Object.values((await pdf.getAttachments()) ?? {}).map(({ content }) =>
    new TextDecoder().decode(content),
  )
  const bookmarks = ((await pdf.getOutline()) ?? []).map(({ title }) => title)
  return {
    pages,
    attachments,
    bookmarks,
    text: pages.map(({ text }) => text).join(''),
    items: pages.flatMap(({ items }) => items),
    embeddedFonts: bytes.toString('latin1').match(/\/FontFile\d?/g)?.length ?? 0,
  }
}
