import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '@shared/core/refusal'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { FILLED, result, workbook } from '@shared/k100/spreadsheet/testing/workbook'
import BUILT from '@shared/k20/builder/fixtures/07.builder.json'
import { readBytes } from './read'
import { ARCHER, COMPACT, bytesOf, linkOf } from './testing/files'
import { contentXml, odsOf, odsWith, tableXml } from './testing/ods'

async function endsWell(content: unknown): Promise<void> {
  const contents = await readBytes('a.json', bytesOf(content)).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error
    expect(error.params.file).toBe('a.json')
  })
  if (!contents) return
  for (const { character } of contents.characters) {
    const { budgets, weapons } = deriveSheet(createRulebook(contents.edition, contents.houseRules), character)
    expect([budgets.kp.left, ...weapons.map(({ attacks }) => attacks.total)].every(Number.isInteger)).toBe(true)
  }
}

const fuzz = <Input>(inputs: fc.Arbitrary<Input>, fileOf: (input: Input) => unknown, numRuns = 200) =>
  fc.assert(
    fc.asyncProperty(inputs, (input) => endsWell(fileOf(input))),
    { numRuns },
  )

const edits = <Value>(values: fc.Arbitrary<Value>) =>
  fc.array(fc.tuple(fc.noBias(fc.nat()), values), { minLength: 1, maxLength: 4 })

function withBytes(bytes: Uint8Array, changes: [number, number][]): Uint8Array {
  const changed = bytes.slice()
  for (const [at, byte] of changes) changed[at % bytes.length] = byte
  return changed
}

const grids = workbook({ ...FILLED, shown: { kp: result(1), mgt: result(1), aura: result(1) } })
const CAMPAIGN = {
  format: 'szilank-campaign',
  version: 1,
  name: 'Kaland',
  houseRules: { weapons: [{ id: 'ostor', name: 'Ostor', kind: 'melee', stats: { speed: 5 } }] },
  characters: [{ ...ARCHER, weapons: [{ name: 'Ostor' }] }],
  log: [{ at: '2025-01-01T00:00:00Z', who: [], what: '', dice: [] }],
}

test.each([
  ['JSON', bytesOf(ARCHER)],
  ['ODS', odsOf(grids)],
  ['A builder file', bytesOf(BUILT)],
  ['A share link', bytesOf(linkOf(COMPACT))],
])('%s with changed bytes, or cut short', async (_, bytes) => {
  await fuzz(edits(fc.nat(255)), (changes) => withBytes(bytes, changes))
  await fuzz(fc.nat(bytes.length), (length) => bytes.subarray(0, length), 50)
})

const asItIs = (json: object): unknown => json

test.each<[string, object, typeof asItIs]>([
  ['A character', ARCHER, asItIs],
  ['A campaign', CAMPAIGN, asItIs],
  ['A builder file', BUILT, asItIs],
  ['A builder backup', { szilánk_backup: true, verzió: 1, karakterek: [BUILT, { ...BUILT, uid: '' }] }, asItIs],
  ['A share link', COMPACT, linkOf],
])('%s with any value anywhere', async (_, file, packed) => {
  const slots = (value: unknown): [object, string][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]): [object, string][] => [[value, key], ...slots(inner)])
      : []
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -6, max: 22 }),
    fc.constantFrom(undefined, 'constructor', 'Mesterfegyver', ':'),
  )
  await fuzz(
    edits(values),
    (changes) => {
      const json = structuredClone(file)
      const places = slots(json)
      for (const [at, value] of changes) Reflect.set(...places[at % places.length]!, value)
      return packed(json)
    },
    400,
  )
})

test('a spreadsheet with changed XML', async () => {
  const xml = contentXml(grids.map(tableXml).join(''))
  const tokens = xml.split(/(?=[<"])/)
  const values = fc.constantFrom(
    '',
    '"-1',
    '"1e99',
    '"NaN',
    '<table:table>',
    '<text:p>',
    '<text:s/>',
    '</table:table-row>',
  )
  await fuzz(edits(values), (changes) =>
    odsWith(changes.reduce((all, [at, token]) => all.with(at % all.length, token), tokens).join('')),
  )
})

test('a spreadsheet with any content in any cell', async () => {
  const texts = grids.flatMap(({ cells }) => cells.map(({ text }) => text))
  const values = fc.oneof(
    fc.constantFrom('', ...texts),
    fc.string({ unit: 'grapheme' }),
    fc.integer({ min: -6, max: 16 }),
    fc.double({ noNaN: true }),
  )
  await fuzz(
    edits(values),
    (changes) => {
      const changed = structuredClone(grids)
      const cells = changed.flatMap((grid) => grid.cells)
      for (const [at, value] of changes)
        Object.assign(cells[at % cells.length]!, {
          text: String(value),
          value: typeof value === 'number' ? value : undefined,
        })
      return odsOf(changed)
    },
    300,
  )
})
