// 130: natural healing.
import type { Wounds } from '../character/schema'
import type { Edition } from '../edition'
import { afterHealing } from './damage'

/** The bleeding is taken to be stopped. A day also wakes the fainted, and ends fatigue (F1). */
export function afterRest({ health: { dayOfRest } }: Edition, wounds: Wounds, days: number): Wounds {
  if (days === 0 || wounds.state === 'dead') return wounds
  const { state, ...boxes } = wounds
  const fatigue = wounds.veLoss - (wounds.veLossFromWounds ?? 0)
  return afterHealing(boxes, { ep: dayOfRest.ep * days, fp: dayOfRest.fp * days, veLoss: fatigue })
}
