// Chromium writes an outline only into a tagged PDF, whose structure tree has to be written and parsed as well.
import { PDFDict, PDFHexString, PDFName, type PDFDocument } from '@cantoo/pdf-lib'
import type { Bookmark } from '@shared/print-job'

export function addBookmarks({ catalog, context }: PDFDocument, bookmarks: Bookmark[]): void {
  const destinations = catalog.lookup(PDFName.of('Dests'), PDFDict)
  const outline = context.nextRef()
  const items = bookmarks.map((bookmark) => ({ ...bookmark, ref: context.nextRef() }))
  for (const [index, { title, anchor, ref }] of items.entries()) {
    const item = context.obj({
      Title: PDFHexString.fromText(title),
      Dest: destinations.get(PDFName.of(anchor)),
      Parent: outline,
      Prev: items[index - 1]?.ref,
      Next: items[index + 1]?.ref,
    })
    context.assign(ref, item)
  }
  const ends = { First: items[0]?.ref, Last: items.at(-1)?.ref }
  context.assign(outline, context.obj({ Type: 'Outlines', Count: items.length, ...ends }))
  catalog.set(PDFName.of('Outlines'), outline)
  catalog.set(PDFName.of('PageMode'), PDFName.of('UseOutlines'))
}
