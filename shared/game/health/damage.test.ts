import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { afterHarm, afterHealing } from '../health/wounds'
import { SCALES } from '../scales'
import { between } from '../testing/arbitraries'
import { testKit } from '../testing/kit'

const BOXES = { k100: (edzettseg) => 12 + 2 * edzettseg, k20: (edzettseg) => 28 + 4 * edzettseg }

describe.each(EDITIONS)('$id', (edition) => {
  const { RULES, character } = testKit(edition)

  it('any harm and healing stay within the table, and harm never heals', () => {
    const anyStep = fc.tuple(
      fc.boolean(),
      fc.record({ ep: between(0, 8), fp: between(0, 15), veLoss: between(0, 400) }),
    )
    fc.assert(
      fc.property(fc.integer(SCALES.attribute), fc.array(anyStep), (edzettseg, steps) => {
        const victim = character({ edzettseg })
        let before = victim.wounds
        for (const [heals, harm] of steps) {
          const now = heals
            ? afterHealing(before, harm)
            : afterHarm({ rules: RULES, character: { ...victim, wounds: before } }, harm)
          expect(Math.min(now.ep, now.fp, now.veLoss)).toBeGreaterThanOrEqual(0)
          expect(now.ep + now.fp).toBeLessThanOrEqual(BOXES[edition.id](edzettseg))
          expect(now.veLoss).toBeLessThanOrEqual(SCALES.wounds.max)
          expect(heals || (now.ep >= before.ep && now.ep + now.fp >= before.ep + before.fp)).toBe(true)
          before = now
        }
      }),
    )
  })
})
