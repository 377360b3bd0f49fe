import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { vitalCheckDue } from '../table/situations'
import { characterKit } from '../testing/characters'
import { unmarkedBoxes } from './boxes'
import { afterDangerOverruled, dangerOf } from './danger'
import { lifeOf } from './life'

describe.each(EDITIONS)('061_03 in $id', (edition) => {
  const { RULES: rules, character } = characterKit(edition)
  const well = character({})
  const boxes = lifeOf({ rules, character: well }).ep.total
  const holder = (wounds) => ({ rules, character: { ...well, wounds: { ...well.wounds, ...wounds } } })

  it.each([
    [undefined, { ep: 1 }, false],
    ['mayFaint', { ep: boxes - 1 }, true],
    ['fainted', { ep: boxes - 1, state: 'unconscious' }, false],
    ['unconscious', { ep: 1, fp: boxes - 1 }, false],
    ['dying', { ep: boxes }, true],
    ['dying', { ep: boxes, state: 'unconscious' }, true],
    ['dead', { ep: boxes, state: 'dead' }, false],
  ])('the danger is %s at %o', (danger, wounds, isCheckDue) => {
    expect(dangerOf(holder(wounds))).toBe(danger)
    expect(vitalCheckDue(holder(wounds)) !== undefined).toBe(isCheckDue)
  })

  it.each([
    [boxes - 1, ['mayFaint', 'fainted', 'mayFaint']],
    [boxes, ['dying', 'dead', 'dying']],
  ])("the KM's word at %i ÉP marked is taken back by the next", (ep, dangers) => {
    const overruled = (now) => holder(afterDangerOverruled(now, dangerOf(now)))
    const first = holder({ ep })
    expect([first, overruled(first), overruled(overruled(first))].map(dangerOf)).toEqual(dangers)
    expect(overruled(overruled(first))).toEqual(first)
  })
})

it('wounds and FP both use up boxes, down to none', () => {
  expect([20, 4].map((boxes) => unmarkedBoxes(boxes, { ep: 3, fp: 2, veLoss: 9 }))).toEqual([15, 0])
})
