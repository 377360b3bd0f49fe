import { describe, expect, it } from 'vitest'
import { columnSizes, lifeOf, woundState } from '../../game/health/life'
import { holder, type Spec } from '../testing/characters'

const life = (spec: Spec) => lifeOf(holder(spec))
const tePenalties = (Fájdalomtűrés: number, onuralom: number) =>
  life({ onuralom, skills: { Fájdalomtűrés } }).columns.map(({ te }) => te.total)

describe('the wound table', () => {
  it('has 12 + 2 × Edzettség boxes', () => {
    expect([-5, 0, 7].map((edzettseg) => life({ edzettseg }).ep.total)).toEqual([2, 12, 26])
  })

  it('061_01 and 064_03 examples: 18 is 5/5/4/4 and 14 is 4/4/3/3', () => {
    expect([3, 1].map((edzettseg) => life({ edzettseg }).columns.map(({ boxes }) => boxes))).toEqual([
      [5, 5, 4, 4],
      [4, 4, 3, 3],
    ])
  })

  it.each([
    [7, 1, [0, -2, -12, -22]],
    [7, 2, [0, -1, -11, -21]],
    [6, 0, [0, -4, -14, -24]],
  ])('061_03 and 064_03 examples: Fájdalomtűrés %i and Önuralom %i leave TÉ %j', (skill, onuralom, penalties) => {
    expect(tePenalties(skill, onuralom)).toEqual(penalties)
  })

  it('061_03 example: Gustav, at 17 boxes and a sum of 11, passes through every column', () => {
    expect(columnSizes(17)).toEqual([5, 4, 4, 4])
    expect([2, 7, 11, 15].map((marked) => woundState(17, marked))).toEqual([1, 2, 3, 4])
    expect(tePenalties(9, 2)).toEqual([0, 0, -9, -19])
  })

  it('is worse from S2 on when the sum is negative', () => {
    expect(tePenalties(0, -2)).toEqual([0, -12, -22, -32])
  })

  it('is in the column of its last marked box', () => {
    expect([0, 1, 4, 5, 8, 9, 11, 12, 14, 99].map((marked) => woundState(14, marked))).toEqual([
      0, 1, 1, 2, 2, 3, 3, 4, 4, 4,
    ])
  })

  it('counts FP like ÉP for its penalties', () => {
    expect(life({ wounds: { ep: 3, fp: 4 } }).penalty).toMatchObject({
      te: { amount: -20 },
      physical: { amount: -4 },
      other: { amount: -1 },
    })
  })

  it.each([
    [0, 0, 'unhurt'],
    [11, 0, 'hurt'],
    [11, 1, 'unconscious'],
    [12, 0, 'dying'],
  ])('with %i ÉP and %i FP of 12 marked means %s', (ep, fp, condition) => {
    expect(life({ wounds: { ep, fp } }).condition).toBe(condition)
  })
})
