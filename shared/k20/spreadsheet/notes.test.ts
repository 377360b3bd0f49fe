import { describe, expect, test } from 'vitest'
import { spreadsheetLayouts } from '../../editions'
import { deriveSheet } from '../../game/sheet'
import { readSpreadsheet } from '../../game/spreadsheet/character'
import { describeNote } from '../../wording/notes'
import { RULES } from '../testing/characters'
import { because, reason } from './reasons'
import { workbook9, type Filling9 } from './testing/workbook'

const layouts = await spreadsheetLayouts()
const MAX_COLUMN = 10

/** `maxima` fill the column Max of the tab Misztikus, by the name on the row. */
function read(fill: Filling9, maxima: Record<string, number> = {}) {
  const grids = workbook9(fill).map(({ name, cells }) => ({
    name,
    cells: cells.flatMap((cell) => {
      const place = { row: cell.row, column: MAX_COLUMN }
      const max = maxima[cell.text]
      if (max) return [cell, { ...place, text: String(max), value: max, computed: true }]
      return name === 'Misztikus' && cell.text === 'Fok' ? [{ ...place, text: 'Max' }, cell] : [cell]
    }),
  }))
  const { character, notes } = readSpreadsheet(layouts, grids, () => '00000000-0000-4000-8000-000000000001')
  return {
    character,
    foks: character.fortelyok.map(({ name, fok }) => `${name} ${fok}`).slice(0, -1),
    spent: deriveSheet(RULES, character).budgets.kp.spent.total,
    told: notes.map((note) => describeNote(note, 'en')).join('\n'),
  }
}

describe('fortélyok listed without a fok', () => {
  const maxima = { 'Mágiatáv növelés': 3, 'Mágikus lövedék gyorsítása': 2 }
  const beside = (foks: number) =>
    read({ methods: [['', foks]], mystic: Object.keys(maxima).map((name) => [name, 0]) }, maxima)

  test('get the foks of a nameless row that is exactly their sum', () => {
    const { foks, spent, told, character } = beside(5)
    expect(foks).toEqual(['Mágiatáv növelés 3', 'Mágikus lövedék gyorsítása 2'])
    expect([spent, character.notes]).toEqual([30, ''])
    expect(told).toContain('entered as Mágiatáv növelés 3, Mágikus lövedék gyorsítása 2')
  })

  test('are only named beside any other sum, which gets a readable name', () => {
    const { foks, spent, told } = beside(6)
    expect(foks).toEqual([
      'Névtelen tétel (Misztikus H3 cella), 1. rész 5',
      'Névtelen tétel (Misztikus H3 cella), 2. rész 1',
    ])
    expect(spent).toBe(36)
    expect(told).toContain('not among the fortélyok: Mágiatáv növelés, Mágikus lövedék gyorsítása')
  })

  test('stay in the notes when nothing was paid', () => {
    const { foks, spent, character } = beside(0)
    expect([foks, spent]).toEqual([[], 0])
    expect(character.notes).toContain('Mágiatáv növelés')
  })
})

test('wounds and VÉ loss are said to carry over', () => {
  expect(read({ play: { marks: ['V', 'V', 'FP'], veLoss: -6 } }).told).toMatch(
    /wounded, at 25\/28 ÉP.*\n.*VÉ is 6 lower/,
  )
  expect(read({ play: {} }).told).toBe('')
})

test.each<[Filling9, string]>([
  [{ combat: [['Harci láz', 1]] }, '"Harci láz" is a skill in the book, not a fortély'],
  [{ primer: [['Kitartás', 3]] }, '"Kitartás" is a fortély in the book, not a skill'],
  [{ general: [['Nemes', 1]] }, '"Nemes" is a háttér in the book, not a fortély'],
  [{ combat: [['Daráló', 1]] }, '"Daráló" is not in the book'],
])('a name is told as what the book has it: %j', (fill, sentence) => expect(read(fill).told).toContain(sentence))

test('a reason cites no ruling by its number, and several come one by one too', () => {
  expect(reason('grip').wording.join()).not.toMatch(/K\d/)
  expect(because(['wounds', 3], ['grip', -1])(2)).toMatchObject({ shares: [{ amount: 3 }, { amount: -1 }] })
})
