import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { total } from './breakdown'
import { chanceOfAll, odds, oddsOfSeries, opposedOdds, waysOfFaces } from './dice'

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

  it.each([-2, -1, 1, 2])('at an advantage of %i count every throw of the dice', (advantage) => {
    const die = [1, 2, 3, 4, 5, 6]
    const keep = advantage > 0 ? Math.max : Math.min
    const ofTwo = die.flatMap((first) => die.map((second) => keep(first, second)))
    const kept = Math.abs(advantage) === 1 ? ofTwo : ofTwo.flatMap((face) => die.map((third) => keep(face, third)))
    for (const target of [0, ...die, 7]) {
      expect(odds(0, target, 6, advantage).chance).toBe(kept.filter((face) => face >= target).length / kept.length)
    }
    expect(waysOfFaces(6, advantage)).toEqual(
      die.map((face) => ({ face, ways: kept.filter((each) => each === face).length })),
    )

    const leads = kept.flatMap((own) => ofTwo.map((other) => Math.sign(own - 1 - other)))
    const share = (sign: number) => leads.filter((lead) => lead === sign).length / leads.length
    expect(opposedOdds(0, 1, 6, advantage, Math.sign(advantage))).toEqual({
      win: share(1),
      tie: share(0),
      lose: share(-1),
    })
  })

  it.each([1, 3, 5, 7, 9])('of a series of %i count every run of wins, ties and losses', (contests) => {
    const once = { win: 0.5, tie: 0.2, lose: 0.3 }
    let runs = [{ lead: 0, chance: 1 }]
    for (let played = 0; played < contests; played += 1) {
      runs = runs.flatMap(({ lead, chance }) =>
        [once.lose, once.tie, once.win].map((share, index) => ({ lead: lead + index - 1, chance: chance * share })),
      )
    }
    const share = (sign: number) =>
      expect.closeTo(total(runs.map(({ lead, chance }) => (Math.sign(lead) === sign ? chance : 0))), 10)
    expect(oddsOfSeries(once, contests)).toEqual({ win: share(1), tie: share(0), lose: share(-1) })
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
