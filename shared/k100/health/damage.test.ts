import { describe, expect, it } from 'vitest'
import { netSp, type Harm } from '../../game/health/damage'
import { afterHarm, afterHealing } from '../../game/health/wounds'
import { lifeOf } from '../../game/health/life'
import { facesOf } from '../../game/testing/falls'
import { K100 } from '../edition'
import { RULES, character, holder, wielding } from '../testing/characters'

const harmOf = K100.health.harm
const stab = (sp: number, sfe: number, atutes: number) => netSp(K100, { sp, type: 'S', atutes }, { sfe, cover: 100 })

describe('064_02_07: SP', () => {
  it.each([
    [0, 0, 0, 10],
    [1, 5, 1, 10],
    [6, 10, 3, 10],
    [11, 15, 6, 15],
    [16, 20, 10, 20],
    [21, 25, 15, 30],
    [26, 30, 21, 40],
    [31, 35, 28, 50],
    [36, 40, 36, 60],
    [41, 45, 45, 70],
    [46, 50, 55, 80],
  ])('from %i to %i is %i ÉP and %i VÉ', (from, to, ep, veLoss) => {
    expect([harmOf({ sp: from }), harmOf({ sp: to })]).toEqual(Array(2).fill({ ep, fp: 0, veLoss }))
  })

  it('R27: above 50 continues the series', () => {
    expect(harmOf({ sp: 51 })).toEqual({ ep: 66, fp: 0, veLoss: 90 })
  })

  it('loses the SFÉ less the Átütés, and stays between 0 and the roll', () => {
    expect([stab(12, 8, 3), stab(12, 8, 20), stab(5, 8, 0)].map(({ total }) => total)).toEqual([7, 12, 0])
  })

  it('on a natural 1 is 1 ÉP, if any gets through', () => {
    expect([30, 0].map((sp) => harmOf({ sp, fumbled: true }).ep)).toEqual([1, 0])
  })

  it('turns a box a fok into FP with Elpusztíthatatlan', () => {
    const victim = character({ fortelyok: { Elpusztíthatatlan: 2 } })
    expect([11, 1].map((sp) => harmOf({ sp }, victim))).toMatchObject([
      { ep: 4, fp: 2 },
      { ep: 0, fp: 1 },
    ])
  })
})

describe('the examples of damage', () => {
  it('064_02_07, first: 7 + 4 SP is 6 of 16 ÉP and 15 VÉ', () => {
    const harm = harmOf({ sp: 7 + wielding('Kard, hosszú').sp!.total })
    const victim = holder({ edzettseg: 2 })
    expect(afterHarm(victim, harm)).toEqual({ ep: 6, fp: 0, veLoss: 15, veLossFromWounds: 15 })
    expect(lifeOf(victim).ep.total).toBe(16)
  })

  it('064_02_07, second: k20 + 13 is 15 ÉP or more 65% of the time, and at least 6 but for a natural 1', () => {
    const bonus = wielding('Kard, kétkezes', { ero: 5 }).sp!.total
    const wounds = facesOf(20).map((face) => harmOf({ sp: face + bonus, fumbled: face === 1 }).ep)
    expect([bonus, wounds.filter((ep) => ep >= 15).length / 20, ...wounds.slice(0, 2)]).toEqual([13, 0.65, 1, 6])
  })

  it("064_02_07, third: 14 SP is 1 ÉP against the example's SFÉ 10, and 3 against the table's 8", () => {
    expect([10, 8].map((sfe) => harmOf({ sp: stab(14, sfe, 0).total }).ep)).toEqual([1, 3])
  })

  it("064_03: the fight's blows, with 19 SP as 10 ÉP and 20 VÉ, and the sword at +7", () => {
    expect([stab(20, 13, 0).total, 11, stab(19, 13, 0).total].map((sp) => harmOf({ sp }).ep)).toEqual([3, 6, 3])
    expect(harmOf({ sp: 19 })).toMatchObject({ ep: 10, veLoss: 20 })
    expect(wielding('Kard, hosszú', { ero: 3 }).sp!.total).toBe(7)
  })

  it('061_02: the punch comes to 16 SP, not 14, which is 8 FP and 2 ÉP', () => {
    const sp = 19 + wielding('Puszta kéz', { ero: 2 }).sp!.total
    expect([sp, harmOf({ sp, brawl: true })]).toMatchObject([16, { ep: 2, fp: 8 }])
  })

  it('061_02: from 14 SP on, the brawl ends at 8 FP and 1 ÉP, in S3', () => {
    let knight = character({ edzettseg: 1 })
    const states = [14, 9].map((sp) => {
      knight = { ...knight, wounds: afterHarm({ rules: RULES, character: knight }, harmOf({ sp, brawl: true })) }
      return { ...knight.wounds, state: lifeOf({ rules: RULES, character: knight }).state }
    })
    expect(states).toMatchObject([
      { ep: 1, fp: 5, state: 2 },
      { ep: 1, fp: 8, state: 3 },
    ])
  })
})

describe('061_02: marking 12 boxes', () => {
  it.each<[string, Partial<Harm>, Partial<Harm>, Partial<Harm>]>([
    ['a wound overwrites FP first', { fp: 4 }, { ep: 3 }, { ep: 3, fp: 1 }],
    ['and marks new boxes with the rest', { fp: 4 }, { ep: 6 }, { ep: 6, fp: 0 }],
    ['FP fills the table', { ep: 2, fp: 8 }, { fp: 2 }, { ep: 2, fp: 10 }],
    ['and beyond it turns FP into ÉP', { ep: 2, fp: 8 }, { fp: 5 }, { ep: 5, fp: 7 }],
    ['nothing is marked past the last box', { ep: 10, fp: 2 }, { ep: 55 }, { ep: 12, fp: 0 }],
  ])('%s', (_, wounds, harm, expected) => {
    expect(afterHarm(holder({ wounds }), harm)).toMatchObject(expected)
  })

  it('healing takes off each kind on its own', () => {
    expect(afterHealing({ ep: 3, fp: 2, veLoss: 30 }, { ep: 1, fp: 5 })).toEqual({ ep: 2, fp: 0, veLoss: 30 })
  })
})
