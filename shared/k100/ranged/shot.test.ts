import { describe, expect, it } from 'vitest'
import { PLAIN_CONDITIONS, type Conditions } from '../../game/ranged/target'
import { diceOfShot, throwDice, totalOf } from '../../game/table/dice'
import { K100 } from '../edition'
import { shoot } from '../testing/checks'

const CROSSBOWMAN = { level: 4, onuralom: 3, erzekenyseg: 2, cm: 16, skills: { Lövészet: 4 } }
const fire = (distance: number, conditions: Partial<Conditions> = {}, modifier = 0) =>
  shoot('Nyílpuska', { distance, modifier, conditions: { ...PLAIN_CONDITIONS, ...conditions } }, CROSSBOWMAN)

describe('a shot', () => {
  it('075 example: CÉ 11 against VÉ 20 needs a 9, and a 31 makes 42', () => {
    const shot = fire(15, { motion: 'slow' })
    expect(shot).toMatchObject({
      cella: { total: 4 },
      ve: { total: 20 },
      hit: { needs: 9 },
      luck: undefined,
      chance: 0.92,
    })
    const { dice, outcome } = throwDice(diceOfShot(K100, shot), () => ({ face: 31, typed: true }))
    expect([totalOf(dice[0]!), outcome]).toEqual([42, 'success'])
  })

  it('R9: has no automatic 01 or 00', () => {
    expect([-9, -10, -108, -109].map((modifier) => fire(4, {}, modifier).chance)).toEqual([1, 0.99, 0.01, 0])
  })

  it('074: reaches the Hatótáv and no further', () => {
    expect([50, 50.5].map((distance) => fire(distance))).toMatchObject([
      { obstacle: undefined, chance: 0.73 },
      { obstacle: 'out-of-range', chance: 0, hit: { needs: null } },
    ])
  })

  it('072: is impossible in a hurricane', () => {
    expect(fire(4, { wind: 'hurricane' })).toMatchObject({ obstacle: 'hurricane', chance: 0 })
  })

  it('R18: Távoli lövés helps a throw too', () => {
    expect(shoot('Tőr', { distance: 10, conditions: 5 }, { fortelyok: { 'Távoli lövés': 1 } }).ve.total).toBe(20)
  })

  it('in Harci láz is only a throw, at an Osztó 1 lower but at least 1', () => {
    const raging = (weapon: string) => shoot(weapon, { raging: true }, { fortelyok: { 'Harci láz': 1 } })
    expect(['Rövid íj', 'Tőr', 'Kő'].map(raging)).toMatchObject([
      { obstacle: 'raging' },
      { obstacle: undefined, oszto: { total: 1 } },
      { oszto: { total: 1 } },
    ])
  })
})

describe('a shot in total darkness', () => {
  const visibility = 'unseen-noisy'

  it('076 example: at 10 m with Érzékenység 2 the luck roll needs an 8', () => {
    expect(fire(10, { visibility })).toMatchObject({ ce: { total: 11 }, luck: { needs: 8, chance: 0.3 } })
  })

  it("076 example: VÉ 60 and 54, where the book's stale Osztó and visibility give 68 and 60", () => {
    expect([fire(10, { visibility, motion: 'slow' }), fire(10, { visibility })]).toMatchObject([
      { ve: { total: 60 }, hit: { chance: 0.52 }, chance: 0.156 },
      { ve: { total: 54 }, hit: { chance: 0.58 }, chance: 0.174 },
    ])
  })

  it('076: always fails its luck on a 1 and passes on a 10', () => {
    expect([1, 4, 5, 11, 12, 40].map((distance) => fire(distance, { visibility }).luck!.needs)).toEqual([
      2, 2, 3, 9, 10, 10,
    ])
  })

  it.each([-500, 500])('072: hits a silent target only on 100, even at a modifier of %i', (modifier) => {
    expect(fire(4, { visibility: 'unseen-silent' }, modifier)).toMatchObject({
      hit: { needs: 100 },
      luck: undefined,
      chance: 0.01,
    })
  })
})
