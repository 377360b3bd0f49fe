import { inflateSync } from 'node:zlib'
import {
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFRawStream,
  PDFString,
  ParseSpeeds,
} from '@cantoo/pdf-lib'
import { MAX_FILE_BYTES, inMegabytes } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'

export const loadPdf = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: ParseSpeeds.Fast })

/** Inflates one stream after another, and refuses once they pass the limit together. */
function limitedInflater(): (packed: Uint8Array) => Uint8Array {
  let room = MAX_FILE_BYTES
  return (packed) => {
    try {
      const data = inflateSync(packed, { maxOutputLength: Math.max(1, room) })
      room -= data.length
      return data
    } catch (error) {
      throw error instanceof RangeError
        ? new Refusal('unpacks-too-large', { limit: inMegabytes(MAX_FILE_BYTES) })
        : error
    }
  }
}

/** The library unpacks a PDF's object and index streams as it loads, with no limit; this tries their size first. */
function refuseOversizeObjects(bytes: Uint8Array): void {
  const inflate = limitedInflater()
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
  for (const { index, 0: head } of text.matchAll(/\/(?:ObjStm|XRef)\b.{0,500}?stream\r?\n/gs)) {
    try {
      inflate(bytes.subarray(index + head.length))
    } catch (error) {
      // One that is not deflated is the library's to judge.
      if (error instanceof Refusal) throw error
    }
  }
}

interface Attachment {
  name: string
  data: Uint8Array
}

function embeddedFiles({ catalog }: PDFDocument, wanted: RegExp): Attachment[] {
  const inflate = limitedInflater()
  const list = catalog
    .lookupMaybe(PDFName.of('Names'), PDFDict)
    ?.lookupMaybe(PDFName.of('EmbeddedFiles'), PDFDict)
    ?.lookupMaybe(PDFName.of('Names'), PDFArray)
  const files: Attachment[] = []
  for (let index = 0; list && index < list.size(); index += 2) {
    const name = list.lookup(index, PDFString, PDFHexString).decodeText()
    if (!wanted.test(name)) continue
    const stream = list
      .lookup(index + 1, PDFDict)
      .lookup(PDFName.of('EF'), PDFDict)
      .lookup(PDFName.of('F'))
    if (!(stream instanceof PDFRawStream)) throw new Error(`${name} has no content`)
    files.push({ name, data: stream.dict.has(PDFName.of('Filter')) ? inflate(stream.contents) : stream.contents })
  }
  return files
}

/** The attachments whose name is `wanted`, in the PDF's order. */
export async function readAttachments(bytes: Uint8Array, wanted: RegExp): Promise<Attachment[]> {
  const broken = new Refusal('broken-file', { type: 'PDF' })
  // The library reads what there is of a truncated file, which would then seem to have no attachment.
  if (!Buffer.from(bytes.subarray(-1024)).includes('%%EOF')) throw broken
  try {
    refuseOversizeObjects(bytes)
    return embeddedFiles(await loadPdf(bytes), wanted)
  } catch (error) {
    throw error instanceof Refusal ? error : broken
  }
}
