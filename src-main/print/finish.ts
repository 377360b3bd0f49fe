import type { Bookmark } from '@shared/print-job'
import { loadPdf } from '../files/pdf-attachments'
import { addBookmarks } from './bookmarks'

export interface Printed {
  bytes: Uint8Array
  pages: number
}

/** Adds to Chromium's pages what it cannot write itself. */
export async function finishPdf(
  bytes: Uint8Array,
  attachments: { name: string; text: string }[],
  bookmarks: Bookmark[],
): Promise<Printed> {
  const pdf = await loadPdf(bytes)
  for (const { name, text } of attachments)
    await pdf.attach(new TextEncoder().encode(text), name, { mimeType: 'application/json' })
  if (bookmarks.length > 1) addBookmarks(pdf, bookmarks)
  return { bytes: await pdf.save({ useObjectStreams: false, objectsPerTick: 5000 }), pages: pdf.getPageCount() }
}
