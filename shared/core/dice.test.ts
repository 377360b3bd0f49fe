import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { chanceOfAll, odds, opposedOdds } from './dice'

const anyBase = fc.integer({ min: -25, max: 25 })
const anyDie = fc.constantFrom(6, 10, 20).map((faces) => Array.from({ length: faces }, (_, index) => index + 1))

describe('odds', () => {
  it.each([
    [10, { needs: 1, chance: 1 }],
    [11, { needs: 2, chance: 0.9 }],
    [19, { needs: 10, chance: 0.1 }],
    [20, { needs: null, chance: 0 }],
  ])('of 9 + k10 against %i', (target, expected) => {
    expect(odds(9, target, 10)).toEqual(expected)
  })

  it('count the faces that reach the target', () => {
    fc.assert(
      fc.property(anyBase, anyBase, anyDie, (base, target, die) => {
        const good = die.filter((face) => base + face >= target)
        expect(odds(base, target, die.length)).toEqual({ needs: good[0] ?? null, chance: good.length / die.length })
      }),
    )
  })

  it('of several rolls carry no rounding error', () => {
    expect(chanceOfAll([5, 8, 8].map((favourable) => ({ favourable, of: 10 })))).toBe(0.32)
  })

  it('of opposed rolls count the pairs of faces', () => {
    fc.assert(
      fc.property(anyBase, anyBase, anyDie, (own, other, die) => {
        const leads = die.flatMap((first) => die.map((second) => Math.sign(own + first - other - second)))
        const share = (sign: number) => leads.filter((lead) => lead === sign).length / leads.length
        expect(opposedOdds(own, other, die.length)).toEqual({ win: share(1), tie: share(0), lose: share(-1) })
      }),
    )
  })
})
