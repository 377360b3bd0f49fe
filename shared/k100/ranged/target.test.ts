import { describe, expect, it } from 'vitest'
import { PLAIN_CONDITIONS, cellaOf, szorzoOf, targetVe, type Conditions } from '../../game/ranged/target'
import { K100 } from '../edition'
import { shooterOf } from '../testing/characters'

const szorzo = (conditions: Partial<Conditions>, fortelyok = {}, mounted = false) =>
  szorzoOf(shooterOf('Nyílpuska', { fortelyok }), { ...PLAIN_CONDITIONS, ...conditions }, mounted).total
const cella = (distance: number, oszto: number, fortelyok = {}) =>
  cellaOf(shooterOf('Nyílpuska', { fortelyok }), distance, oszto).total

describe('072: the Szorzó', () => {
  it('starts from the motion of the target', () => {
    expect((['still', 'slow', 'fast', 'erratic', 'fighting'] as const).map((motion) => szorzo({ motion }))).toEqual([
      3, 5, 8, 15, 20,
    ])
  })

  it.each([
    ['shooterMotion', { still: 0, walking: 2, jogging: 5, sprinting: 10 }],
    ['size', { coin: 7, apple: 5, head: 4, dwarf: 1, human: 0, horse: -1, rider: -2 }],
    ['visibility', { clear: 0, blurred: 3, 'faint-noisy': 6, 'faint-silent': 15, 'unseen-noisy': 15 }],
    ['wind', { calm: 0, strong: 4, storm: 8 }],
  ])('adds the row of %s', (table, rows) => {
    expect(Object.keys(rows).map((row) => szorzo({ [table]: row }) - 3)).toEqual(Object.values(rows))
  })

  it('R18: is the sum of all, with dusk on top of the outline', () => {
    expect(
      szorzo({
        motion: 'fast',
        shooterMotion: 'walking',
        size: 'rider',
        visibility: 'blurred',
        dusk: true,
        wind: 'strong',
      }),
    ).toBe(17)
  })

  it('is 4 lower with Mozgó cél mestere, at unpredictable targets only', () => {
    expect(
      (['fast', 'erratic', 'fighting'] as const).map((motion) => szorzo({ motion }, { 'Mozgó cél mestere': 1 })),
    ).toEqual([8, 11, 16])
  })

  it('takes 3 for jogging with Lövés futás közben, and the rest as before', () => {
    const motions = ['walking', 'jogging', 'sprinting'] as const
    expect(motions.map((shooterMotion) => szorzo({ shooterMotion }, { 'Lövés futás közben': 1 }) - 3)).toEqual([
      2, 3, 10,
    ])
  })

  it("R9: leaves out the shooter's motion on horseback", () => {
    expect(szorzo({ shooterMotion: 'jogging' }, { 'Lövés futás közben': 1 }, true)).toBe(3)
  })
})

describe('072: the Cella', () => {
  it('072 example: 7 m is Cella 3 at Osztó 3, and 4 at Osztó 2', () => {
    expect([cella(7, 3), cella(7, 2)]).toEqual([3, 4])
  })

  it('is rounded up; R18: and at least 1', () => {
    expect([0, 4, 4.5, 8, 9].map((distance) => cella(distance, 4))).toEqual([1, 1, 2, 2, 3])
  })

  it('is one less from 5 on with Távoli lövés', () => {
    expect([4, 5, 6].map((distance) => cella(distance, 1, { 'Távoli lövés': 1 }))).toEqual([4, 4, 5])
  })
})

it('R18: VÉ is Szorzó times Cella, but their sum when the Szorzó is negative', () => {
  expect([5, 1, 0, -1].map((each) => targetVe(K100, each, 4).total)).toEqual([20, 4, 0, 3])
})
