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
  curved?: boolean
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
  if (character.creature) return { sfe: sfeAgainst(sfe, type)?.total ?? 0, cover: 100 }
  const worn = wornArmour(character)
  return {
    sfe: sfeAgainst(sfe, type)?.total ?? 0,
    cover: rules.edition.health.rollsForCover ? ((worn && armour?.cover.total) ?? 0) : 100,
    structure: wornSuit(character)?.structure,
  }
}

/** Against no armour a curved weapon's swing gains this much, which includes what its type of blow gains. */
const CURVED_SP = 2

export function netSp({ health }: Edition, strike: Strike, protection: Protection): Breakdown {
  const { sp, type, atutes, doubleSfe, curved } = strike
  const sfe = protection.sfe * (doubleSfe ? 2 : 1)
  const bonus = health.typeBonus?.(type, protection.structure) ?? 0
  return addUpAtLeast(0, [
    { source: 'damage-roll', amount: sp },
    bonus !== 0 && { source: 'damage-type', id: type, amount: bonus },
    curved &&
      type !== 'S' &&
      !protection.structure &&
      bonus < CURVED_SP && { source: 'curved', amount: CURVED_SP - bonus },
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
  /** The brawler's fok of Sárkány ököl. */
  fistFok?: number
}

export const ELPUSZTITHATATLAN = 'elpusztithatatlan'
export const SARKANY_OKOL = 'sarkany-okol'

/** fortelyok.slan/sarkany_okol: by its fok, every so manyth box of a punch is a real wound. */
const BOXES_PER_WOUND = [5, 3, 2]

/** `spared` of a weapon's boxes become FP. */
export function boxesMarked(boxes: number, { brawl, fistFok = 0 }: Blow, spared: number): Pick<Harm, 'ep' | 'fp'> {
  const perWound = brawl && BOXES_PER_WOUND[fistFok]
  const ep = perWound ? Math.floor(boxes / perWound) : Math.max(0, boxes - spared)
  return { ep, fp: boxes - ep }
}

/** A real wound overwrites FP before it marks new boxes, and on a full table any overflow turns FP into ÉP. */
export function woundsAfter(wounds: Wounds, boxes: number, harm: Partial<Harm>): Wounds {
  const { ep: real = 0, fp: fatigue = 0, veLoss: lost = 0 } = harm
  const fp = Math.max(0, wounds.fp - real) + fatigue
  const overflow = Math.max(0, wounds.ep + real + fp - boxes)
  const ep = Math.min(boxes, wounds.ep + real + overflow)
  // 061_03: a further wound kills the dying.
  const state = real > 0 && wounds.ep >= boxes ? 'dead' : wounds.state
  const veLoss = Math.min(SCALES.wounds.max, wounds.veLoss + lost)
  // F1
  const veLossFromWounds = Math.min(veLoss, (wounds.veLossFromWounds ?? 0) + (real > 0 ? lost : 0)) || undefined
  return { ...wounds, state, ep, fp: Math.min(fp, boxes - ep), veLoss, veLossFromWounds }
}

export const afterHarm = (holder: Holder, harm: Partial<Harm>): Wounds =>
  woundsAfter(holder.character.wounds, lifeOf(holder).ep.total, harm)

/** 061_03: the dying die, and one in S4 faints. */
export const afterFailedVitalCheck = (holder: Holder): Wounds => ({
  ...holder.character.wounds,
  state: lifeOf(holder).condition === 'dying' ? 'dead' : 'unconscious',
})

/** F1: the VÉ that wounds took returns with the last ÉP. */
export function afterHealing(wounds: Wounds, { ep = 0, fp = 0, veLoss = 0 }: Partial<Harm>): Wounds {
  const { veLossFromWounds = 0 } = wounds
  const healed = ep > 0 && ep >= wounds.ep ? veLossFromWounds : 0
  const left = Math.max(0, wounds.veLoss - veLoss - healed)
  return {
    ...wounds,
    ep: Math.max(0, wounds.ep - ep),
    fp: Math.max(0, wounds.fp - fp),
    veLoss: left,
    veLossFromWounds: Math.min(left, veLossFromWounds - healed) || undefined,
  }
}
