// 061_02, 061_04, 064_02_07, fortelyok.harci/elpusztithatatlan, R27
import { fokOf } from '../character/knowledge'
import type { Character, Wounds } from '../character/schema'
import { SCALES } from '../scales'
import { addUpAtLeast, type Breakdown } from '../terms'
import { lifeOf } from './life'

export const DAMAGE_DIE = 20
/** 069_04: the armour counts if ten times this die is within its cover. */
export const ARMOUR_DIE = 10

export type Harm = Record<'ep' | 'fp' | 'veLoss', number>

export function netSp(sp: number, sfe: number, atutes: number, armourName = ''): Breakdown {
  return addUpAtLeast(0, [
    { source: 'damage-roll', amount: sp },
    sfe > 0 && { source: 'sfe', name: armourName, amount: -sfe },
    sfe > 0 && atutes > 0 && { source: 'atutes', amount: Math.min(sfe, atutes) },
  ])
}

export interface Blow {
  /** After armour. */
  sp: number
  /** The k20 showed 1. */
  fumbled?: boolean
  /** Bare hands: only every fifth point is a real wound. */
  brawl?: boolean
}

export function harmOf({ sp, fumbled, brawl }: Blow, victim?: Character): Harm {
  const band = fumbled ? Math.min(1, sp) : Math.ceil(sp / 5)
  const boxes = (band * (band + 1)) / 2
  const veLoss = [10, 10, 10, 15][band] ?? 10 * (band - 2)
  const real = brawl ? Math.floor(boxes / 5) : Math.max(0, boxes - (victim ? fokOf(victim, 'elpusztithatatlan') : 0))
  return { ep: real, fp: boxes - real, veLoss }
}

/** A real wound overwrites FP before it marks new boxes, and on a full table any overflow turns FP into ÉP. */
export function afterHarm(character: Character, harm: Partial<Harm>): Wounds {
  const { wounds } = character
  const { ep: real = 0, fp: fatigue = 0, veLoss = 0 } = harm
  const boxes = lifeOf(character).ep.total
  const fp = Math.max(0, wounds.fp - real) + fatigue
  const overflow = Math.max(0, wounds.ep + real + fp - boxes)
  const ep = Math.min(boxes, wounds.ep + real + overflow)
  return { ...wounds, ep, fp: Math.min(fp, boxes - ep), veLoss: Math.min(SCALES.wounds.max, wounds.veLoss + veLoss) }
}

export const afterHealing = (wounds: Wounds, { ep = 0, fp = 0, veLoss = 0 }: Partial<Harm>): Wounds => ({
  ...wounds,
  ep: Math.max(0, wounds.ep - ep),
  fp: Math.max(0, wounds.fp - fp),
  veLoss: Math.max(0, wounds.veLoss - veLoss),
})
