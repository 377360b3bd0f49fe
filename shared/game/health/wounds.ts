// 061_02, 061_03: what harm and healing do to the marked boxes and the lost VÉ.
import type { CharacterContext } from '../character/knowledge'
import type { Wounds } from '../character/schema'
import { SCALES } from '../scales'
import type { Harm, Injury } from './damage'
import { lifeOf } from './life'

/** A real wound overwrites FP before it marks new boxes, and on a full table any overflow turns FP into ÉP. */
export function woundsAfter(wounds: Wounds, boxes: number, harm: Partial<Injury>): Wounds {
  const { ep: real = 0, fp: fatigue = 0, veLoss: lost = 0 } = harm
  const fp = Math.max(0, wounds.fp - real) + fatigue
  const overflow = Math.max(0, wounds.ep + real + fp - boxes)
  const ep = Math.min(boxes, wounds.ep + real + overflow)
  // 061_03: a further wound kills the dying.
  const state = harm.kills || (real > 0 && wounds.ep >= boxes) ? 'dead' : wounds.state
  const veLoss = Math.min(SCALES.wounds.max, wounds.veLoss + lost)
  // F1
  const veLossFromWounds = Math.min(veLoss, (wounds.veLossFromWounds ?? 0) + (real > 0 ? lost : 0)) || undefined
  return { ...wounds, state, ep, fp: Math.min(fp, boxes - ep), veLoss, veLossFromWounds }
}

export const afterHarm = (context: CharacterContext, harm: Partial<Injury>): Wounds =>
  woundsAfter(context.character.wounds, lifeOf(context).ep.total, harm)

/** 061_03: the dying die, and one in S4 faints. */
export const afterFailedVitalCheck = (context: CharacterContext): Wounds => ({
  ...context.character.wounds,
  state: lifeOf(context).condition === 'dying' ? 'dead' : 'unconscious',
})

/** A part that is 0 is left out. */
export function withCarried({ carried, ...wounds }: Wounds, parts: Wounds['carried']): Wounds {
  const kept = Object.entries({ ...carried, ...parts }).filter(([, part]) => part)
  return kept.length > 0 ? { ...wounds, carried: Object.fromEntries(kept) } : wounds
}

/** F1: the VÉ that wounds took returns with the last ÉP, and `veLoss` returns fatigue first. */
export function afterHealing(wounds: Wounds, { ep = 0, fp = 0, veLoss = 0 }: Partial<Harm>): Wounds {
  const { veLossFromWounds = 0 } = wounds
  const healed = ep > 0 && ep >= wounds.ep ? veLossFromWounds : 0
  const left = Math.max(0, wounds.veLoss - veLoss - healed)
  // What had passed towards healing a wound that is gone does not count for the next.
  const spent = { ...(ep >= wounds.ep && { epHealing: 0 }), ...(fp >= wounds.fp && { fpHealing: 0 }) }
  return {
    ...(wounds.carried ? withCarried(wounds, spent) : wounds),
    ep: Math.max(0, wounds.ep - ep),
    fp: Math.max(0, wounds.fp - fp),
    veLoss: left,
    veLossFromWounds: Math.min(left, veLossFromWounds - healed) || undefined,
  }
}

/** The KM's word on the VÉ lost. F1: what it lowers is fatigue first. */
export const withVeLoss = (wounds: Wounds, veLoss: number): Wounds => ({
  ...wounds,
  veLoss,
  veLossFromWounds: Math.min(veLoss, wounds.veLossFromWounds ?? 0) || undefined,
})
