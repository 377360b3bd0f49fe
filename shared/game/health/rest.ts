// 064_02_09: what a calm round returns.
import type { Wounds } from '../character/schema'
import { afterHealing } from './wounds'

/** F1: the lost VÉ that no wound came with. */
export const fatigueOf = ({ veLoss, veLossFromWounds = 0 }: Wounds): number => Math.max(0, veLoss - veLossFromWounds)

/** F1: rest returns fatigue only, all of it or at `most` so much. */
export const afterRest = (wounds: Wounds, most = Infinity): Wounds =>
  afterHealing(wounds, { veLoss: Math.min(most, fatigueOf(wounds)) })
