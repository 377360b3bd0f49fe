import { PDFDict, PDFHexString, PDFName, type PDFDocument } from '@cantoo/pdf-lib'
import type { AttachedFile, Bookmark } from '@shared/print-job'
import { loadPdf } from '../files/pdf-attachments'
import { refuseUnreadableSize } from '../files/write'
import { addBookmarks } from './bookmarks'

export interface Printed {
  bytes: Uint8Array
  pages: number
}

/** The library writes a name twice, once unescaped, where a bracket would end it and spoil the file. */
async function escapeAttachmentNames(pdf: PDFDocument): Promise<void> {
  await pdf.flush()
  for (const [, object] of pdf.context.enumerateIndirectObjects()) {
    if (!(object instanceof PDFDict)) continue
    const escaped = object.get(PDFName.of('UF'))
    if (escaped instanceof PDFHexString) object.set(PDFName.of('F'), escaped)
  }
}

/** Adds to Chromium's pages what it cannot write itself. */
export async function finishPdf(
  bytes: Uint8Array,
  attachments: AttachedFile[],
  bookmarks: Bookmark[],
): Promise<Printed> {
  refuseUnreadableSize(...attachments.map(({ text }) => text))
  const pdf = await loadPdf(bytes)
  for (const { name, text } of attachments)
    await pdf.attach(new TextEncoder().encode(text), name, { mimeType: 'application/json' })
  await escapeAttachmentNames(pdf)
  if (bookmarks.length > 1) addBookmarks(pdf, bookmarks)
  return { bytes: await pdf.save({ useObjectStreams: false, objectsPerTick: 5000 }), pages: pdf.getPageCount() }
}
