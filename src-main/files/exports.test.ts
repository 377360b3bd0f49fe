// Whatever the app writes, it reads back.
import { randomUUID } from 'node:crypto'
import { PDFDocument } from '@cantoo/pdf-lib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { line } from '@shared/core/fields'
import { MAX_FILE_BYTES } from '@shared/core/limits'
import { MAX_TEXT_LENGTH } from '@shared/core/scale'
import { CURRENT_EDITION, EDITIONS, webBuilder } from '@shared/editions'
import { characterSchema, type Character } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { noHouseRules } from '@shared/game/rulebook'
import { workbook } from '@shared/game/spreadsheet/testing/workbook'
import { campaignTableSchema } from '@shared/game/table/schema'
import { describeFailure } from '@shared/wording/refusals'
import { attachmentsToPrint } from '../print/attachments'
import { finishPdf } from '../print/finish'
import { readBytes } from './read'
import { bytesOf, failureFor } from './testing/files'
import { odsOf } from './testing/ods'
import { refuseUnreadableSize } from './write'

const SLOW_MS = 120_000
// The last three end in the bytes of "(", ")" and "\".
const AWKWARD = [...'()\\/<>[]{}%#"\'.:*?&őŰ😀ĨĩŜ', 'endobj', '%%EOF', '.szilank.json', 'x'.repeat(79)]
const anyName = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 3 })), { minLength: 1 })
  .map((parts) => line.parse(parts.join('')) || 'Őr 1)')
const anyNames = fc.array(anyName, { minLength: 1, maxLength: 30, size: 'max' })

const someone = (edition: Edition, fields: object): Character =>
  characterSchema(edition).parse({ id: randomUUID(), ...fields })
const back = async (content: string | Uint8Array) =>
  (await readBytes('próba', bytesOf(content))).characters.map(({ character }) => character)
const namesIn = async (content: string | Uint8Array) => (await back(content)).map(({ name }) => name)

function campaignOf(edition: Edition, name: string, characters: Character[]): string {
  const campaign = { id: randomUUID(), name, table: campaignTableSchema.parse({}), log: [] }
  return writeCampaignFile({ edition, campaign, houseRules: noHouseRules(edition), characters }, 'km')
}

async function pdfOf(edition: Edition, characters: Character[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create()
  pdf.addPage()
  const job = { characters, houseRules: noHouseRules(edition), kmNotes: false }
  return (await finishPdf(await pdf.save(), attachmentsToPrint(job), [])).bytes
}

describe('under awkward names', { timeout: SLOW_MS }, () => {
  test.each(EDITIONS)('a character, a campaign and a PDF of $id read back', (edition) =>
    fc.assert(
      fc.asyncProperty(anyNames, async (names) => {
        const party = names.map((name) => someone(edition, { name, notes: name }))
        expect(await back(writeCharacterFile(edition, party[0]!, noHouseRules(edition)))).toEqual([party[0]])
        expect(await back(campaignOf(edition, names[0]!, party))).toEqual(party)
        expect(await back(await pdfOf(edition, party))).toEqual(party)
      }),
      { numRuns: 25, examples: [[['Őr 1)']], [['(', 'ĩ', 'Ŝ']]] },
    ),
  )

  test("the builder's file, backup and link read back", async () => {
    const { writeBuilderBackup: writeBackup, writeBuilderFile, writeShareLink } = await webBuilder()
    await fc.assert(
      fc.asyncProperty(anyNames, async (names) => {
        const party = names.map((name, index) => someone(CURRENT_EDITION, { name, cm: index }))
        expect(await namesIn(writeBuilderFile(party[0]!))).toEqual([names[0]])
        expect(await namesIn(writeBackup(party, ''))).toEqual(names)
        expect(await namesIn(party.map(writeShareLink).join('\n'))).toEqual(names)
      }),
      { numRuns: 15 },
    )
  })
})

describe('at a large size', { timeout: SLOW_MS }, () => {
  test('a campaign and a booklet with 80 portraits of 0.85 MB read back', async () => {
    const portrait = `data:image/png;base64,${'A'.repeat(Math.ceil((0.85 * 2 ** 20) / 3) * 4)}`
    const party = Array.from({ length: 80 }, (_, index) => someone(CURRENT_EDITION, { name: `${index}`, portrait }))
    for (const content of [campaignOf(CURRENT_EDITION, 'Nagy', party), await pdfOf(CURRENT_EDITION, party)])
      expect((await back(content)).filter((character) => character.portrait === portrait)).toHaveLength(80)
  })

  test('the longest texts do not spoil a file or link of the builder', async () => {
    const { writeBuilderFile, writeShareLink, leftOutOf } = await webBuilder()
    const text = '漢'.repeat(MAX_TEXT_LENGTH)
    const character = someone(CURRENT_EDITION, { name: 'Bő', description: text, notes: text, money: { gold: 1 } })
    expect(await back(writeBuilderFile(character))).toMatchObject([{ description: text, notes: text }])
    expect(await namesIn(writeShareLink(character))).toEqual(['Bő'])
    expect(leftOutOf(character, 'link').map(({ code }) => code)).toContain('long-text')
  })

  test('what an import would refuse is not written', () => {
    const half = new Uint8Array(MAX_FILE_BYTES / 2)
    expect(() => refuseUnreadableSize(half, half)).not.toThrow()
    expect(() => refuseUnreadableSize(half, half, 'x')).toThrow('too-large-to-read-back')
  })
})

test.each([
  ['<?xml version="1.0"?>\n<office:document xmlns:office="x"></office:document>', /fods.*save it as \.ods/],
  [odsOf(workbook({ notes: ['a'.repeat(300_000), 'b'.repeat(300_000)] })), /tab Misztikus\. Delete or shorten/],
])('a spreadsheet that cannot be read gets the cause and the remedy (%#)', async (content, message) => {
  expect(describeFailure((await failureFor(content))!, 'en')).toMatch(message)
})
