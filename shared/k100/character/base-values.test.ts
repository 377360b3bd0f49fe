import { describe, expect, it } from 'vitest'
import { K100 } from '../edition'
import { sheetOf, totals } from '../testing/characters'

describe('062_01: KÉ, TÉ, VÉ and CÉ', () => {
  it('start from their constants', () => {
    expect(totals(sheetOf().base)).toEqual([11, 20, 120, -30])
  })

  it('take level, attributes, HM and CM; R14: the -30 only once', () => {
    const spec = {
      level: 6,
      ero: 1,
      ugyesseg: 2,
      gyorsasag: 3,
      intelligencia: -1,
      onuralom: 4,
      hm: { te: 7, ve: 9 },
      cm: 11,
    }
    expect(totals(sheetOf(spec).base)).toEqual([18, 39, 139, -11])
  })

  it('R13: Gyors kezdeményezés gives KÉ +3 a fok', () => {
    expect([1, 2, 3].map((fok) => sheetOf({ fortelyok: { 'Gyors kezdeményezés': fok } }).base.ke.total)).toEqual([
      14, 17, 20,
    ])
  })
})

it.each([
  [0, -20, -30],
  [1, -10, -20],
  [2, -5, -10],
  [3, 0, 0],
  [4, 1, 3],
  [15, 12, 36],
])('062_02: harcmodor %i gives KÉ %i and the others %i', (level, ke, other) => {
  expect((['ke', 'te', 've', 'ce'] as const).map((value) => K100.tables.harcmodor(level, value))).toEqual([
    ke,
    other,
    other,
    other,
  ])
})
