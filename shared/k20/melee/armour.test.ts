import { describe, expect, it } from 'vitest'
import { addUp } from '../../game/terms'
import { ALL_PIECES, sheetOf, totals, type Spec } from '../testing/characters'

const pieces = (attached: number) => ALL_PIECES.slice(0, attached + 1)
const mgtOf = (armour: object, ero = 0) => sheetOf({ armour, ero }).burden.combatMgt.total
const sfeOf = (armour?: object, fortelyok = {}) => totals(sheetOf({ armour, fortelyok }).sfe!)
/** On TÉ, VÉ and Harckeret. */
const penaltiesOf = (spec: Spec) =>
  ['te', 've', 'harckeret'].map((value) => addUp(sheetOf(spec).burden.penalties[value]).total)
function summary(armour: object, ero: number) {
  const values = sheetOf({ armour }).armour!
  return [values.sfe.physical!.total, mgtOf(armour, ero), values.cover.total, values.price!.total]
}

describe('the examples of armour', () => {
  it('069_03: plate with 5 mestermunka pieces at Erő 3 has MGT 12', () => {
    expect(mgtOf({ structure: 'lemez', workmanship: 'mestermunka', pieces: ALL_PIECES }, 3)).toBe(12)
  })

  it('069_07, first: chain with 3 pieces at Erő 2 costs 16, where one line says 13', () => {
    expect(summary({ structure: 'lanc', pieces: pieces(3) }, 2)).toEqual([10, 9, 80, 16])
  })

  it("069_07, second: the worst bronze plate costs 11.25, as quality -3 is 0.15 and not the example's 0.1", () => {
    expect(
      summary({ structure: 'lemez', metal: 'bronz', quality: -3, workmanship: 'pocsek', pieces: ALL_PIECES }, 1),
    ).toEqual([12, 26, 100, 11.25])
  })
})

describe('an armour', () => {
  it.each([
    ['poszto', [2, 4], 2, 0.1],
    ['fegyverkabat', [3, 5], 3, 0.5],
    ['bor', [7, 10], 5, 1],
    ['lanc', [10, 10], 8, 10],
    ['pikkely', [15, 10], 8, 50],
    ['lemez', [20, 8], 10, 100],
  ])('069: of %s has SFÉ %j, MGT %i and the price %f', (structure, sfe, mgt, price) => {
    expect([sfeOf({ structure }), ...summary({ structure }, 0).slice(1)]).toEqual([sfe, mgt, 50, price])
  })

  it.each([
    ['bronz', 5, 10, 5],
    ['abbitacel', 15, 6, 100],
    ['mithrill', 20, 4, 1000],
    ['lunir', 30, 2, undefined],
  ])('K16: of %s chain has SFÉ %i, MGT %i and the price %s; leather gains nothing', (metal, sfe, mgt, price) => {
    const armour = { structure: 'lanc', metal }
    expect([sfeOf(armour), mgtOf(armour), sheetOf({ armour }).armour!.price?.total]).toEqual([[sfe, sfe], mgt, price])
    expect(summary({ structure: 'bor', metal }, 0)).toEqual([7, 5, 50, 1])
  })

  it('K16: loses its damage down to 0, and Természetes páncél adds 3 a fok after that', () => {
    const hide = { 'Természetes páncél': 2 }
    expect([
      sfeOf({ structure: 'bor', damage: 8 }),
      sfeOf({ structure: 'bor', damage: 8 }, hide),
      sfeOf(undefined, hide),
    ]).toEqual([
      [0, 2],
      [6, 8],
      [6, 6],
    ])
  })

  it('K15: rounds its MGT up', () => {
    expect([0, 1, 2, 3].map((count) => mgtOf({ structure: 'bor', pieces: pieces(count) }))).toEqual([5, 6, 6, 7])
    expect(
      [1, 4, 5].map((count) => mgtOf({ structure: 'lanc', workmanship: 'mestermunka', pieces: pieces(count) })),
    ).toEqual([9, 9, 10])
  })

  it('K15: takes Erő off its MGT down to 0, and weakness counts only while it is worn', () => {
    expect([-2, 1, 2, 3].map((ero) => mgtOf({ structure: 'poszto' }, ero))).toEqual([4, 1, 0, 0])
    expect(mgtOf({ structure: 'lemez', worn: false }, -3)).toBe(0)
  })

  it('069_03: that does not fit has 3 or 6 more MGT', () => {
    expect(['passzol', 'nem-passzol', 'borzalmas'].map((fit) => mgtOf({ structure: 'bor', fit }))).toEqual([5, 8, 11])
  })

  it('without a mellvért has no SFÉ, and only the MGT of its pieces', () => {
    const armour = { structure: 'lemez', metal: 'bronz', pieces: ['sisak'] }
    expect([sfeOf(armour), mgtOf(armour)]).toEqual([[0, 0], 2])
  })
})

describe('Merevvértviselet', () => {
  const wearing = (armour: object, Merevvértviselet: number) => penaltiesOf({ armour, fortelyok: { Merevvértviselet } })

  it('eases TÉ by 5 a fok, and never Harckeret', () => {
    expect([0, 1, 2, 3].map((fok) => wearing({ structure: 'lemez', pieces: pieces(1) }, fok))).toEqual([
      [-12, 0, -12],
      [-7, 0, -12],
      [-2, 0, -12],
      [0, 0, -12],
    ])
  })

  it('is not needed in flexible armour, which costs only Harckeret', () => {
    expect([0, 3].map((fok) => wearing({ structure: 'lanc', pieces: pieces(2) }, fok))).toEqual([
      [0, 0, -10],
      [0, 0, -10],
    ])
  })

  it('K17: gives VÉ +3 at fok 3, from 70% of worn rigid armour', () => {
    const scale = (attached: number, worn = true) => ({ structure: 'pikkely', pieces: pieces(attached), worn })
    expect(
      [wearing(scale(1), 3), wearing(scale(2), 3), wearing(scale(2), 2), wearing(scale(2, false), 3)].map(
        ([, ve]) => ve,
      ),
    ).toEqual([0, 3, 0, 0])
  })
})

describe('K18: load', () => {
  const carrying = (ero: number, count: number, shield?: object) =>
    penaltiesOf({ ero, shield, equipment: [{ name: 'Zsák', size: 'medium', count }] })

  it('costs 1 TÉ and 1 Harckeret for each point over 2 + Erő, and the weak no more than what they carry', () => {
    expect([carrying(1, 3), carrying(1, 4), carrying(-5, 0), carrying(-5, 2)]).toEqual([
      [0, 0, 0],
      [-1, 0, -1],
      [0, 0, 0],
      [-2, 0, -2],
    ])
  })

  it.each(['hand', 'back'])('counts a shield by itself: %s', (place) => {
    expect(['kis', 'kozepes', 'nagy'].map((size) => carrying(0, 2, { size, place })[0])).toEqual([0, -1, -2])
  })
})
