import { PDFDocument, ParseSpeeds } from '@cantoo/pdf-lib'

const load = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: ParseSpeeds.Fast })

export async function attach(
  bytes: Uint8Array,
  files: { name: string; text: string }[],
): Promise<{ bytes: Uint8Array; pages: number }> {
  const pdf = await load(bytes)
  for (const { name, text } of files)
    await pdf.attach(new TextEncoder().encode(text), name, { mimeType: 'application/json' })
  return {
    bytes: files.length > 0 ? await pdf.save({ useObjectStreams: false, objectsPerTick: 5000 }) : bytes,
    pages: pdf.getPageCount(),
  }
}
