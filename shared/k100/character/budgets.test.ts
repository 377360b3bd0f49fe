import { describe, expect, it } from 'vitest'
import { attributeCost, skillCap } from '../../game/character/budgets'
import { character, ranged, sheetOf, type Spec } from '../testing/characters'

const budgetsOf = (spec: Spec) => sheetOf(spec).budgets

describe('attribute points', () => {
  it('014_01: the values -5 to +7 have their prices', () => {
    expect([-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7].map(attributeCost)).toEqual([
      0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 26, 33,
    ])
  })

  it('014_01 example: +3 to +4 costs 4 points, which 8 levels bring', () => {
    expect(attributeCost(4) - attributeCost(3)).toBe(4)
    expect(budgetsOf({ level: 8, ero: 4 }).attributePoints.left).toBe(budgetsOf({ ero: 3 }).attributePoints.left)
  })

  it('grow by 2 at every fourth level', () => {
    expect([1, 3, 4, 7, 8, 21].map((level) => budgetsOf({ level }).attributePoints.total.total)).toEqual([
      64, 64, 66, 66, 68, 74,
    ])
  })
})

it.each([
  [1, 1, 4],
  [11, 11, 14],
  [12, 12, 15],
  [15, 15, 15],
  [21, 15, 15],
])('034: at level %i the skill caps are %i and %i', (level, ...caps) => {
  expect([true, false].map((primer) => skillCap(character({ level }), primer))).toEqual(caps)
})

describe('R6: the HM limit', () => {
  it.each<[string, Spec, number]>([
    ['the four melee harcmodorok', { skills: { Közelharc: 1, Kardvívás: 2, Zúzás: 3, Lándzsavívás: 4 } }, 30],
    ['no ranged harcmodor', { skills: { Íjászat: 6 } }, 0],
    ['every harci fok', { fortelyok: { Vértviselet: 2, 'Gyors lövés': 1, 'Lovas harc': 1, 'Sárkány ököl': 1 } }, 15],
    ['Mesterfegyver', { weapons: [ranged('Nyílpuska', { mesterfegyver: 2 })] }, 6],
    ['no other fortély', { fortelyok: { Sprint: 1, Antissjárás: 1 } }, 0],
    ['a fortély listed twice at its higher fok', { fortelyok: { Vértviselet: 1, vertviselet: 2 } }, 6],
    ['each subject of a repeatable fortély', { fortelyok: { 'Alakzatharc: falanx': 1, 'Alakzatharc: ék': 2 } }, 9],
  ])('counts %s', (_, spec, limit) => {
    expect(budgetsOf(spec).hm.total.total).toBe(limit)
  })
})

it.each([
  [1, 1],
  [2, 1],
  [3, 2],
  [21, 11],
])('041: level %i brings %i Kultúrkör and as many Helyismeret', (level, picks) => {
  const { kulturkor, helyismeret } = budgetsOf({ level })
  expect([kulturkor.left, helyismeret.left]).toEqual([picks, picks])
})

describe('languages', () => {
  it('nyelvtanulas example: level 5 gives 6 points, for 1 + 1 + 2 + 2', () => {
    const fortelyok = {
      'Nyelvismeret: erv': 1,
      'Nyelvismeret: elf': 1,
      'Nyelvismeret: toroni': 2,
      'Nyelvismeret: dzsad': 2,
    }
    expect(budgetsOf({ skills: { Nyelvtanulás: 5 }, fortelyok }).languages).toMatchObject({
      total: { total: 6 },
      left: 0,
    })
  })

  it('get no points up to Nyelvtanulás 3', () => {
    expect([0, 3, 4].map((Nyelvtanulás) => budgetsOf({ skills: { Nyelvtanulás } }).languages.left)).toEqual([0, 0, 3])
  })

  it.each([
    ['Közös', { fok: 1 }, 0],
    ['közös nyelv', { fok: 2 }, 1],
    ['erv', { fok: 1, native: true }, 0],
    ['erv', { fok: 2, native: true }, 1],
    ['erv', { fok: 0, native: true }, 0],
    ['erv', { fok: 2, gift: true }, 0],
  ])('%s as %j costs %i', (subject, entry, points) => {
    expect(budgetsOf({ fortelyok: { [`Nyelvismeret: ${subject}`]: entry } }).languages.spent.total).toBe(points)
  })
})
