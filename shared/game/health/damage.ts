// 061_02, 064_02_07: from the SP of a blow to marked boxes.
import type { SfeType } from '../catalog/armoury'
import type { Holder } from '../character/knowledge'
import type { Wounds } from '../character/schema'
import type { Edition } from '../edition'
import { sfeAgainst, wornArmour, wornSuit } from '../melee/armour'
import { SCALES } from '../scales'
import type { Sheet } from '../sheet'
import { addUpAtLeast, type Breakdown } from '../terms'
import { lifeOf } from './life'

export const DAMAGE_DIE = 20
/** 069_04: the armour counts if ten times this die is within its cover. */
export const ARMOUR_DIE = 10

export type Harm = Record<'ep' | 'fp' | 'veLoss', number>

/** A blow before armour. */
export interface Strike {
  sp: number
  type: SfeType
  atutes: number
  doubleSfe?: boolean
}

/** What a blow of one type meets. */
export interface Protection {
  sfe: number
  /** The per cent of blows that meet the SFÉ. */
  cover: number
  /** Of the armour worn. */
  structure?: string
}

export function protectionOf({ rules, character, sfe, armour }: Sheet, type: SfeType): Protection {
  const worn = wornArmour(character)
  return {
    sfe: sfeAgainst(sfe, type)?.total ?? 0,
    cover: rules.edition.health.rollsForCover ? ((worn && armour?.cover.total) ?? 0) : 100,
    structure: wornSuit(character)?.structure,
  }
}

export function netSp({ health }: Edition, { sp, type, atutes, doubleSfe }: Strike, protection: Protection): Breakdown {
  const sfe = protection.sfe * (doubleSfe ? 2 : 1)
  const bonus = health.typeBonus?.(type, protection.structure) ?? 0
  return addUpAtLeast(0, [
    { source: 'damage-roll', amount: sp },
    bonus !== 0 && { source: 'damage-type', id: type, amount: bonus },
    sfe > 0 && { source: 'sfe', id: type, amount: -sfe },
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

export const ELPUSZTITHATATLAN = 'elpusztithatatlan'

/** `spared` of a weapon's boxes become FP. */
export function boxesMarked(boxes: number, { brawl }: Blow, spared: number): Pick<Harm, 'ep' | 'fp'> {
  const ep = brawl ? Math.floor(boxes / 5) : Math.max(0, boxes - spared)
  return { ep, fp: boxes - ep }
}

/** A real wound overwrites FP before it marks new boxes, and on a full table any overflow turns FP into ÉP. */
export function afterHarm(holder: Holder, harm: Partial<Harm>): Wounds {
  const { wounds } = holder.character
  const { ep: real = 0, fp: fatigue = 0, veLoss = 0 } = harm
  const boxes = lifeOf(holder).ep.total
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
