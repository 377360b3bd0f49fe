import { describe, expect, it } from 'vitest'
import { addUp } from '../../game/terms'
import { ALL_PIECES, sheetOf, totals, type Spec } from '../testing/characters'

const pieces = (count: number) => ALL_PIECES.slice(0, count)
const valuesOf = (armour: object) => sheetOf({ armour }).armour!
const penaltiesOf = (spec: Spec) =>
  ['ke', 'te', 've'].map((value) => addUp(sheetOf(spec).burden.penalties[value]).total)
const wearing = (armour: object, Vértviselet: number, ero = 0) =>
  penaltiesOf({ armour, ero, fortelyok: { Vértviselet } })

describe('the examples of armour', () => {
  it('069_03: plate of 3 pieces has MGT 27, and 33 when it fits badly', () => {
    expect(
      ['atlagos', 'pocsek'].map(
        (workmanship) => valuesOf({ structure: 'lemez', pieces: pieces(3), workmanship }).fullMgt.total,
      ),
    ).toEqual([27, 33])
  })

  it('069_04 and 064_02_05: the torso covers 50%, and each further piece 10%', () => {
    expect([1, 2, 3, 6].map((count) => valuesOf({ structure: 'bor', pieces: pieces(count) }).cover.total)).toEqual([
      50, 60, 70, 100,
    ])
  })

  it('069_07, first: poor chain of 4 pieces at Erő 2', () => {
    const { armour, burden } = sheetOf({
      ero: 2,
      armour: { structure: 'lanc', workmanship: 'gyenge', pieces: pieces(4) },
    })
    expect([totals(armour!.sfe), burden.combatMgt.total, armour!.cover.total, armour!.price.total]).toEqual([
      [8, 13, 5, 15],
      21,
      80,
      8,
    ])
  })

  it('069_07, second: the worst bronze plate at Erő 1, whose SFÉ loses both 4 and 5', () => {
    const { armour, burden } = sheetOf({
      ero: 1,
      armour: { structure: 'lemez', metal: 'bronz', quality: -4, workmanship: 'pocsek', pieces: ALL_PIECES },
    })
    expect([totals(armour!.sfe), burden.combatMgt.total, armour!.price.total]).toEqual([[6, 9, 1, 11], 52, 1])
  })
})

describe('an armour', () => {
  it.each([
    ['poszto', 3 + 1],
    ['fegyverkabat', 3 + 1],
    ['bor', 8 + 1],
    ['brigantin', 11 + 1],
    ['lanc', 13 + 2],
    ['pikkely', 17 + 3],
    ['lemez', 18 + 3],
  ])('R15: an average %s mellvért has MGT %i', (structure, mgt) => {
    expect(valuesOf({ structure }).fullMgt.total).toBe(mgt)
  })

  it('takes nothing from a metal unless it is made of one', () => {
    expect(valuesOf({ structure: 'bor', metal: 'mithrill' })).toEqual(valuesOf({ structure: 'bor' }))
  })

  it('has no base MGT without a mellvért, and counts a piece once', () => {
    expect(valuesOf({ structure: 'lemez', metal: 'bronz', pieces: ['sisak', 'sisak'] })).toMatchObject({
      fullMgt: { total: 3 },
      cover: { total: 10 },
    })
  })

  it('R15: drops half a point of MGT, and goes below 0 in nothing', () => {
    expect(valuesOf({ structure: 'bor', workmanship: 'jo', pieces: pieces(3) }).fullMgt.total).toBe(9)
    expect(valuesOf({ structure: 'lanc', metal: 'lunir', workmanship: 'jo' }).fullMgt.total).toBe(0)
    expect(valuesOf({ structure: 'lanc', metal: 'bronz', quality: -3 }).sfe.Z.total).toBe(0)
  })

  it.each([
    [9, undefined, 'bor', 'acel', 'atlagos', 1],
    [10, 1, 'bor', 'acel', 'atlagos', 2],
    [20, 1, 'pikkely', 'acel', 'atlagos', 1],
    [21, 2, 'lemez', 'acel', 'atlagos', 1],
    [30, 2, 'lemez', 'acel', 'atlagos', 4],
    [31, 3, 'lanc', 'acel', 'gyenge', 6],
    [40, 3, 'lemez', 'bronz', 'gyenge', 4],
    [41, 4, 'pikkely', 'acel', 'gyenge', 6],
    [49, 4, 'lemez', 'bronz', 'pocsek', 5],
    [53, 5, 'pikkely', 'bronz', 'pocsek', 6],
  ])('069_03, R15: of MGT %i needs Erő %s', (total, eroNeeded, structure, metal, workmanship, count) => {
    expect(valuesOf({ structure, metal, workmanship, pieces: pieces(count) })).toMatchObject({
      fullMgt: { total },
      eroNeeded,
    })
  })
})

describe('R15: the cost in KÉ, TÉ and VÉ', () => {
  const plate = { structure: 'lemez', pieces: ALL_PIECES }

  it('is half the MGT rounded down, and the whole of it, after twice Erő', () => {
    expect([-1, 0, 2, 5].map((ero) => wearing({ structure: 'bor' }, 0, ero))).toEqual([
      [-5, -11, -11],
      [-4, -9, -9],
      [-2, -5, -5],
      [0, 0, 0],
    ])
  })

  it('is a plain 0 in KÉ at MGT 1', () => {
    expect(sheetOf({ ero: 4, armour: { structure: 'bor' } }).burden.penalties.ke).toEqual([
      { source: 'mgt', value: 1, amount: 0 },
    ])
  })

  it('is nothing for armour that is not worn, however weak its owner', () => {
    expect(wearing({ ...plate, worn: false }, 0, -5)).toEqual([0, 0, 0])
  })

  it('is 15 MGT less in light armour with Vértviselet 1', () => {
    expect(wearing({ structure: 'brigantin', pieces: ALL_PIECES }, 1)).toEqual([-1, -2, -2])
  })

  it.each(['fegyverkabat', 'lanc', 'pikkely', 'lemez'])('is a flat penalty in %s until Vértviselet 2', (structure) => {
    expect([0, 1, 2].map((fok) => wearing({ structure }, fok, 4))).toEqual([
      [-20, -30, -30],
      [-10, -15, -15],
      [0, 0, 0],
    ])
  })

  it('is the worse of that and the MGT, value by value; then 30 and 35 less', () => {
    expect([0, 1, 2, 3].map((fok) => wearing(plate, fok))).toEqual([
      [-20, -36, -36],
      [-18, -36, -36],
      [-3, -6, -6],
      [0, -1, 9],
    ])
  })

  it('turns into VÉ +5 or +10 at fok 3, in plate only', () => {
    const armours = [{ ...plate, pieces: pieces(5) }, plate, { ...plate, structure: 'pikkely' }]
    expect(armours.map((armour) => wearing(armour, 3, 2)[2])).toEqual([5, 10, 0])
  })

  it('of single pieces is their MGT, which Vértviselet does not ease', () => {
    expect([0, 3].map((fok) => wearing({ ...plate, pieces: ['alkar'] }, fok))).toEqual([
      [-1, -3, -3],
      [-1, -3, -3],
    ])
  })
})

describe('012: load', () => {
  const mgtOf = (ero: number, ...equipment: object[]) =>
    sheetOf({ ero, equipment: equipment.map((item) => ({ name: 'Zsák', ...item })), fortelyok: { Vértviselet: 3 } })
      .burden.combatMgt.total

  it('costs 3 MGT for each point over 2 + Erő', () => {
    expect([3, 4, 5].map((count) => mgtOf(1, { size: 'medium', count }))).toEqual([0, 3, 6])
    expect(mgtOf(1, { size: 'large', count: 2 }, { size: 'small', count: 99 })).toBe(3)
  })

  it('costs the weak no more than what they carry', () => {
    expect([mgtOf(-5), mgtOf(-5, { size: 'medium' })]).toEqual([0, 3])
  })
})
