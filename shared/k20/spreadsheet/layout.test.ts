import { describe, expect, test } from 'vitest'
import { fullName } from '../../core/names'
import { spreadsheetLayouts } from '../../editions'
import { createRulebook } from '../../game/rulebook'
import { deriveSheet } from '../../game/sheet'
import { readSpreadsheet } from '../../game/spreadsheet/character'
import { result } from '../../game/spreadsheet/testing/workbook'
import { describeNote } from '../../wording/notes'
import { K20 } from '../edition'
import { because } from './reasons'
import { workbook9, type Filling9 } from './testing/workbook'

const layouts = await spreadsheetLayouts()
const read = (fill: Filling9) => readSpreadsheet(layouts, workbook9(fill), () => '00000000-0000-4000-8000-000000000001')
const spent = (fill: Filling9) => deriveSheet(createRulebook(K20), read(fill).character).budgets.kp.spent.total
const codes = (fill: Filling9) => read(fill).notes.map(({ code }) => code)
const differences = (fill: Filling9) =>
  read(fill).notes.flatMap(({ code, params: p }) =>
    code === 'number-differs' ? [[p.what, p.theirs, p.ours, p.reason]] : [],
  )

test.each(['9.0.0', '9.2.3', '9.3.2'])('%s gives a k20 character in the names of the book', (version) => {
  const { character, notes } = read({
    version,
    race: 'Ember, Déli',
    mystery: ['Faj misztérium: Ember, déli', 2],
    harcmodorok: [['Aprítás', 4]],
    combat: [['Nehézvértviselet', 2]],
    traditions: [['Magasmágia', 3]],
    arkanumok: [['Elemi mágia (tűz)', 1]],
    methods: [['Formázás', 1]],
    melee: [{ name: 'Puszta kéz Belharcban' }, { name: 'Lándzsa, széles hegy', mf: 1 }],
    armour: { structure: 'Lemezpáncél', workmanship: 'Mesteri', cover: 0.5 },
  })
  expect(character).toMatchObject({
    edition: 'k20',
    race: 'ember-deli',
    description: '',
    notes: '',
    weapons: [{ id: 'landzsa-szeles-hegyu', mesterfegyver: 1 }],
    armour: { structure: 'lemez', workmanship: 'mestermunka', pieces: ['mellvert'], worn: true },
  })
  expect([...character.skills, ...character.fortelyok].map(fullName)).toEqual([
    'Rombolás',
    'Faj misztérium: Ember (déli)',
    'Tradíció: Magasmágia',
    'Arkánum: Elemi mágia: tűz',
    'Merevvértviselet',
    'Mágia metódus: Formázás',
    'Nyelvismeret: Közös',
  ])
  expect(notes).toEqual([])
})

test('the tab for play gives the state of the fight', () => {
  const play = { worn: 0, shield: 0, acrobatics: 0, veLoss: -6, marks: ['V1', '2Z', 'FP'] }
  expect(read({ play, shield: 'Nagy pajzs', armour: { structure: 'Bőrpáncél' } }).character).toMatchObject({
    armour: { worn: false },
    shield: { size: 'nagy', place: 'back' },
    withoutAcrobatics: true,
    wounds: { ep: 2, fp: 1, veLoss: 6 },
    notes: '',
  })
})

test('a brigantin becomes leather, and a remark among the weapons a note', () => {
  const fill = { armour: { structure: 'Brigantin bőrpáncél', cover: 0.5 }, ranged: [{ name: 'a tőr nem fért ki' }] }
  const { character } = read(fill)
  expect(character).toMatchObject({ armour: { structure: 'bor' }, weapons: [] })
  expect(character.notes).toContain('a tőr nem fért ki')
  expect(codes(fill)).toEqual(['replaced', 'text-to-notes'])
})

describe('the KP balance stays as the player saw it', () => {
  test.each<[string, Filling9, number]>([
    ['what the book dropped', { primer: [['Összpontosítás', 3]], combat: [['Daráló', 2]] }, 6 + 12],
    [
      'trades',
      {
        version: '9.0.2',
        trades: [
          ['ács', 3],
          ['', 3],
        ],
      },
      6 + 6,
    ],
    ['the skills of the old mystic tab', { version: '9.0.2', aura: 3, psziSkill: 1, chi: [['Kiáltás', 2]] }, 6 + 3 + 4],
    ['a nameless sum of foks', { methods: [['', 12]] }, 72],
    ['a size, which has a price', { general: [['Nagy méretű lény', 2]] }, 12],
    ['more kultúrkörök than are free', { level: 1, cultures: [['erv'], ['dwoon']] }, 0],
    ['a free pick that the book now sells', { szabad: [['Hazudozás', 1]] }, 0],
  ])('with %s', (_, fill, kp) => expect(spent(fill)).toBe(kp))

  test('except with the old Tartós sérülés, which is told', () => {
    const fill: Filling9 = { version: '9.0.2', general: [['Tartós sérülés', 4, -16]], shown: { kp: result(226) } }
    expect(read(fill).character.fortelyok[0]).toMatchObject({ id: 'tartos-serultseg', fok: 3 })
    expect(differences(fill)).toEqual([['kp-left', 226, 228, 'old-injury']])
    expect(read({ general: [['Tartós sérülés', 2, -12]] }).character.fortelyok[0]).toMatchObject({ fok: 2 })
  })
})

describe('a number that differs is told with its reason', () => {
  test('where the rules moved on', () => {
    const fill = { version: '9.0.2', level: 6, shown: { points: result(26), ep: result(12) } }
    expect(differences(fill)).toEqual([
      ['attribute-points', 26, 27, 'old-points'],
      ['ÉP', 12, 28, 'old-ep'],
    ])
  })

  test('but not with one that does not give it', () => {
    expect(differences({ shown: { ep: result(13) } })).toEqual([['ÉP', 13, 28, 'unknown']])
  })

  test("with each cause of a weapon's total", () => {
    const fill: Filling9 = {
      harcmodorok: [['Közelharc', 5]],
      melee: [{ name: 'Puszta kéz', own: [6, '', -3, -3], totals: [1, '', 6, 32] }],
      shown: { te: result(10) },
      play: { penalty: -6 },
      results: [
        { A: 'Harcmodor', D: 'TÉ/CÉ' },
        { A: 'Közelharc', D: result(15) },
      ],
    }
    const note = read(fill).notes[0]!
    expect(note.params).toEqual({ what: 'Puszta kéz: TÉ', theirs: 6, ours: 9, reason: 'harcmodor-level+wounds' })
    expect(describeNote(note, 'en')).toMatch(/\[-3\] The spreadsheet adds the level.* \[\+6\] .*wounds/)
  })

  test('and only when the causes add up', () => {
    expect(because(['wounds', 3], ['shield', 0])(3)).toMatchObject({ id: 'wounds' })
    expect(because(['wounds', 3], ['shield', NaN])(3)).toBe(false)
    expect(because(['wounds', 3])(4)).toBe(false)
  })
})

test('a trial version is refused', () => {
  expect(() => read({ version: '8.9.8' })).toThrow(/trial-spreadsheet.*"edition":"k20","version":"8.9.8"/)
})
