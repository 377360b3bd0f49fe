// 064_02_09, 130: what rest returns, and natural healing.
import type { Wounds } from '../character/schema'
import type { Edition } from '../edition'
import { afterHealing } from './wounds'

/** F1: the lost VÉ that no wound came with. */
export const fatigueOf = ({ veLoss, veLossFromWounds = 0 }: Wounds): number => Math.max(0, veLoss - veLossFromWounds)

/** F1: rest returns fatigue only, all of it or at `most` so much. */
export const afterRest = (wounds: Wounds, most = Infinity): Wounds =>
  afterHealing(wounds, { veLoss: Math.min(most, fatigueOf(wounds)) })

/** The bleeding is taken to be stopped. A day also wakes the fainted. */
export function afterDaysOfRest({ health: { dayOfRest } }: Edition, wounds: Wounds, days: number): Wounds {
  if (days === 0 || wounds.state === 'dead') return wounds
  const { state, ...boxes } = afterRest(wounds)
  return afterHealing(boxes, { ep: dayOfRest.ep * days, fp: dayOfRest.fp * days })
}
