// Answers each path that it is sent with what the tests read from that PDF.
import { readFileSync } from 'node:fs'
import { getDocumentProxy } from 'unpdf'

async function read(path) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)), {
    verbosity: 0,
    fontExtraProperties: true,
  })
  const pages = []
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await pdf.getPage(number)
    const [, , width, height] = page.view
    // Loads the fonts, whose real names are otherwise not known.
    await page.getOperatorList()
    const items = (await page.getTextContent()).items
      .filter((item) => 'str' in item && item.str.trim() !== '')
      .map(({ str, transform: [size, , , , left, bottom], width: length, fontName }) => ({
        text: str,
        size,
        left,
        right: left + length,
        bottom,
        font: page.commonObjs.get(fontName).name.replace(/^\w+\+/, ''),
      }))
    pages.push({ width: Math.round(width), height: Math.round(height), items })
  }
  const attachments = []
  for (const id of (await pdf.getAttachments())?.keys() ?? [])
    attachments.push(new TextDecoder().decode(await pdf.getAttachmentContent(id)))
  const bookmarks = []
  for (const { title, dest } of (await pdf.getOutline()) ?? [])
    bookmarks.push([title, 1 + (await pdf.getPageIndex(dest[0]))])
  await pdf.loadingTask.destroy()
  return { pages, attachments, bookmarks }
}

process.on('message', async (path) => process.send(await read(path).catch((error) => ({ error: String(error) }))))
