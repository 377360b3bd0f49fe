import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { PDFDocument } from '@cantoo/pdf-lib'
import { afterAll, describe, expect, test } from 'vitest'
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES } from '@shared/core/limits'
import { spreadsheetLayouts } from '@shared/editions'
import { readSpreadsheet } from '@shared/game/spreadsheet/character'
import { FILLED, workbook } from '@shared/k100/spreadsheet/testing/workbook'
import { describeFailure } from '@shared/wording/refusals'
import { gridsOf } from './ods-grids'
import { finishPdf } from '../print/finish'
import { readBytes, readPath } from './read'
import { ARCHER, bytesOf, failureFor } from './testing/files'
import { contentXml, odsOf, odsWith, zipOf } from './testing/ods'

const read = (content: unknown) => readBytes('próba.szilank.json', bytesOf(content))

async function pdfWith(files: Record<string, unknown>): Promise<Uint8Array> {
  const pdf = await PDFDocument.create()
  pdf.addPage()
  const attachments = Object.entries(files).map(([name, json]) => ({ name, text: JSON.stringify(json) }))
  return (await finishPdf(await pdf.save(), attachments, [])).bytes
}

describe('a character file as people save and type it', () => {
  const clean = JSON.stringify(ARCHER, null, 2)
  const keepingNames = (change: (text: string) => string) =>
    clean.replace(/"[^"]*"/g, (text) => (/Örs|kovács/.test(text) ? text : change(text)))

  test.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['capitals', keepingNames((text) => text.toUpperCase())],
    ['no accents', keepingNames((text) => text.normalize('NFD').replace(/\p{M}/gu, ''))],
    ['decomposed accents', clean.normalize('NFD')],
    ['stray spaces', clean.replace(/"([^"]*)"/g, '" $1\u00A0"')],
    ['numbers as text', clean.replace(/: (\d)/g, ': "+$1"').replace('-1', '"−1"')],
    ['a word for true', clean.replace('true', '"Igen"')],
  ])('with %s reads as the clean one', async (_, text) => expect(await read(text)).toEqual(await read(clean)))

  test.each([
    [{ level: 99 }, 'level: 99 is too high'],
    [{ level: '' }, 'level: expected a number'],
    [{ attributes: { ero: '1,5' } }, 'attributes.Erő: expected a number'],
    [{ attributes: { ero: 1, Erő: 2 } }, 'attributes.Erő is given twice'],
    [{ skills: [{ name: 'Lopás' }] }, 'skills[0].level (Lopás) is missing'],
    [{ archived: -1 }, 'archived: expected true or false'],
    [{ kind: { toString: 1 } }, 'kind: {"toString":1} is not one of'],
    [{ version: 2 }, 'newer release (version 2'],
    [{ edition: 'K6' }, 'k6 edition'],
  ])('with %j names the field', async (change, message) => {
    expect(describeFailure((await failureFor({ ...ARCHER, ...change }))!, 'en')).toContain(message)
  })

  test('is of the edition that it names, or else of the first', async () => {
    expect((await read(ARCHER)).edition.id).toBe('k100')
    expect((await read({ ...ARCHER, edition: 'K20' })).edition.id).toBe('k20')
  })

  test("with no name takes its file's", async () => {
    expect((await read({ ...ARCHER, name: ' ' })).characters[0]!.character.name).toBe('próba')
  })
})

describe('a spreadsheet', () => {
  test('is read whatever its name, as its cells are', async () => {
    const [found] = (await read(odsOf(workbook(FILLED)))).characters
    expect(found).toEqual(readSpreadsheet(await spreadsheetLayouts(), workbook(FILLED), () => found!.character.id))
  })

  test('has its repeats, spaces and comments read', () => {
    const comment = '<office:annotation><dc:date>2025</dc:date><text:p>jó?</text:p></office:annotation>'
    const cell = `<table:table-cell table:number-columns-repeated="2">${comment}<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p></table:table-cell>`
    const [grid] = gridsOf(
      contentXml(
        `<table:table><table:table-row table:number-rows-repeated="2">${cell}</table:table-row></table:table>`,
      ),
    )
    expect(grid!.cells).toHaveLength(4)
    expect(grid!.cells[3]).toMatchObject({ row: 1, column: 1, text: 'a  b\nc', comment: 'jó?' })
  })
})

describe('a printed PDF', () => {
  test('gives its characters in order', async () => {
    const second = { ...ARCHER, id: '', name: 'Ábel' }
    const pdf = await pdfWith({ '1 Örs.szilank.json': ARCHER, '2 Ábel.szilank.json': second, 'más.json': {} })
    const { characters } = await read(pdf)
    expect(characters.map(({ character }) => character.name)).toEqual(['Lövész Örs', 'Ábel'])
    expect(characters[0]).toEqual((await read(ARCHER)).characters[0])
  })

  test('of two editions is refused', async () => {
    const pdf = await pdfWith({ '1.szilank.json': ARCHER, '2.szilank.json': { ...ARCHER, id: '', edition: 'k20' } })
    expect(await failureFor(pdf)).toMatchObject({ code: 'mixed-editions', params: { first: 'k100', second: 'k20' } })
  })

  test('names the attachment at fault', async () => {
    const failure = await failureFor(await pdfWith({ 'Örs.szilank.json': { ...ARCHER, level: 0 } }))
    expect(describeFailure(failure!, 'en')).toBe('próba.json: Örs.szilank.json: level: 0 is too low, the least is 1.')
  })
})

describe('a refusal says what the file is', async () => {
  const parts = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`Pictures/${index}.png`, '']))
  const accented = bytesOf('{"name": "Ő')
  test.each([
    ['', 'empty'],
    ['Kedves KM!', 'plain text'],
    [new Uint8Array([0x89, ...bytesOf('PNG')]), 'a picture'],
    [new Uint8Array([1, 0, 2]), 'binary'],
    [Buffer.from('\uFEFF{}', 'utf16le'), 'not UTF-8'],
    [Buffer.from('{"name": "Örs"}', 'latin1'), 'not UTF-8'],
    [accented.subarray(0, -1), 'truncated'],
    [[1, 2], 'not a Szilánk file'],
    [{ name: 'my-package' }, 'not a Szilánk file'],
    [{ schema_version: 2, név: 'Örs', tsz: 3, tulajdonságok: {} }, 'tulajdonságok.erő is missing'],
    [{ szilánk_backup: true, karakterek: [] }, 'holds no character'],
    [odsOf(workbook({ veConstant: 30, version: '8.9.6' })), 'k20'],
    [odsOf(workbook({ version: '8.6.4' })), 'older version of the spreadsheet (8.6.4)'],
    [odsOf([]), 'not the Szilánk character builder'],
    [odsOf(workbook()).subarray(0, -30), 'ODS file is truncated'],
    [odsWith('<office:text/>'), 'a document'],
    [zipOf({ 'xl/workbook.xml': '' }), 'xlsx'],
    [zipOf({ 'a.txt': '' }), 'ZIP archive'],
    [zipOf(parts), 'ZIP archive'],
    [
      zipOf({ mimetype: '', ...parts, 'content.xml': '' }),
      'too many parts, such as pasted pictures: the limit is 1000',
    ],
    [zipOf({ 'xl/workbook.xml': '', ...parts }), 'xlsx'],
    [zipOf({ 'Index/Document.iwa': '' }), 'Numbers'],
    ['{\\rtf1\\ansi \\{"format"\\}}', '(RTF); save it as plain text'],
    ['\0\0\0\x18ftypheic\0', 'HEIC photo; save it as JPEG'],
    ['\0\0\0\x18ftypavif\0', 'AVIF'],
    ['\0\0\0\x18ftypqt  \0', 'a video'],
    ['Rar!\x1A\x07\0', 'unpack it first'],
    [new Uint8Array([0x1f, 0x8b, 8, 0]), 'unpack it first'],
    [await pdfWith({}), 'no character attached'],
    [(await pdfWith({ 'a.szilank.json': ARCHER })).subarray(0, 600), 'PDF file is truncated'],
  ])('%#', async (content, message) => {
    const failure = await failureFor(content)
    expect(failure?.params.file).toBe('próba.json')
    expect(describeFailure(failure!, 'en')).toContain(message)
  })
})

describe('limits', () => {
  const folder = mkdtempSync(join(tmpdir(), 'szilank-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  const oneCell = (rows: number, columns: number, text = 'x') =>
    odsWith(
      contentXml(
        `<table:table><table:table-row table:number-rows-repeated="${rows}">` +
          `<table:table-cell table:number-columns-repeated="${columns}">` +
          `<text:p>${text}</text:p></table:table-cell></table:table-row></table:table>`,
      ),
    )

  test.each([
    ['rows', oneCell(1e6, 1), 'too-many-cells'],
    ['columns', oneCell(1, 1e6), 'too-many-cells'],
    ['cells', oneCell(1000, 200), 'too-many-cells'],
    ['spaces', oneCell(1, 1, '<text:s text:c="999999999"/>'), 'too-many-cells'],
    ['repeated letters', oneCell(100, 100, 'x'.repeat(1000)), 'too-many-cells'],
    ['nested XML', odsWith('<a>'.repeat(100)), 'too-deep'],
    ['nested JSON', '['.repeat(100_000), 'too-deep'],
  ])('of %s', async (_, content, code) => expect((await failureFor(content))?.code).toBe(code))

  // Its entries are faulty too, and would be named if they were looked at first.
  const long = Array(100_001).fill(0)
  const campaign = { format: 'szilank-campaign', version: 1, name: 'Nagy' }
  test.each([
    ['skills', 1000, { ...ARCHER, skills: long }],
    ['milestones[0].fortelyok', 1000, { ...ARCHER, milestones: [{ fortelyok: long }] }],
    ['houseRules.links', 1000, { ...ARCHER, houseRules: { links: long } }],
    ['armour.pieces', 100_000, { ...ARCHER, armour: { structure: 'bor', pieces: long } }],
    ['basedOn', 100_000, { ...ARCHER, basedOn: long }],
    ['characters[1].skills', 1000, { ...campaign, characters: [{ name: 'A' }, { name: 'B', skills: long }] }],
    ['log[0].about.events', 100_000, { ...campaign, log: [{ about: { events: long } }] }],
    ['képzettségek', 1000, { schema_version: 2, tsz: 1, képzettségek: long }],
  ])('of the list %s come before its entries', async (field, limit, json) => {
    expect(await failureFor(json)).toMatchObject({ code: 'too-long', params: { field, limit } })
  })

  test('do not count brackets in a text as nesting', async () => {
    expect(await failureFor({ ...ARCHER, notes: `\\"${'['.repeat(100)}` })).toBeUndefined()
  })

  test('of unpacked size hold whatever the zip declares', async () => {
    const zip = Buffer.from(zipOf({ 'content.xml': ' '.repeat(MAX_UNPACKED_BYTES + 1) }))
    zip.writeUInt32LE(100, 22)
    zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24)
    expect((await failureFor(zip))?.code).toBe('unpacks-too-large')
  })

  test("of unpacked size hold for a PDF's own objects", async () => {
    const packed = deflateSync(Buffer.alloc(MAX_FILE_BYTES + 1), { level: 1 })
    const head = '%PDF-1.7\n1 0 obj\n<</Type/ObjStm/N 1/First 0/Filter/FlateDecode>>\nstream\n'
    const pdf = Buffer.concat([bytesOf(head), packed, bytesOf('\nendstream\nendobj\n%%EOF')])
    expect((await failureFor(pdf))?.code).toBe('unpacks-too-large')
  })

  test('refuse a large file, a folder and a missing file by name', async () => {
    const large = join(folder, 'nagy.ods')
    writeFileSync(large, '')
    truncateSync(large, MAX_FILE_BYTES + 1)
    await expect(readPath(large)).rejects.toMatchObject({ code: 'too-large', params: { file: 'nagy.ods' } })
    await expect(readPath(folder)).rejects.toMatchObject({ code: 'folder' })
    await expect(readPath(join(folder, 'nincs'))).rejects.toMatchObject({
      code: 'unreadable-file',
      params: { file: 'nincs' },
    })
  })
})
