// 061_02, 064_02_07: from the SP of anything that hurts to the boxes and the VÉ that it costs.
import type { SfeType } from '../catalog/armoury'
import type { Character } from '../character/schema'
import type { Edition } from '../edition'
import { combineAll, effectSources } from '../effects/resolve'
import { isWardedAllOver } from '../magic/wards'
import { sfeAgainst, wornArmour, wornSuit } from '../melee/armour'
import type { Sheet } from '../sheet'
import { addUp, addUpAtLeast, type Breakdown, type Term } from '../terms'

export const DAMAGE_DIE = 20
/** 069_04: the armour counts if ten times this die is within its cover. */
export const ARMOUR_DIE = 10

export type Harm = Record<'ep' | 'fp' | 'veLoss', number>

export type Injury = Harm & { kills?: true }

/** A blow, a shot, a spell or a fall, before armour. */
export interface IncomingDamage extends Omit<DamageAfterArmour, 'sp'> {
  sp: number
  /** A fall has none. */
  type?: SfeType
  atutes?: number
  doubleSfe?: boolean
  curved?: boolean
  /** What a barbed weapon adds to a deep wound. */
  deepWoundSp?: number
  /** It has found a gap in the armour. */
  pastArmour?: boolean
  /** 064_02_08, for the undead: the Erő in `sp`, a cut that takes a limb, and fire. */
  ero?: number
  severs?: boolean
  fire?: boolean
  /** A mass battle's own table: the boxes of so much SP, or nothing if it kills. */
  boxesOf?(sp: number): number | undefined
}

export interface DamageResult {
  /** The SP that got through. */
  net: Breakdown
  harm: Injury
}

/** What a blow of one type meets. */
export interface Protection {
  sfe: number
  /** The per cent of blows that meet the SFÉ. */
  cover: number
  /** Of the armour worn. */
  structure?: string
  undead?: boolean
}

export const NO_PROTECTION: Protection = { sfe: 0, cover: 100 }

export const needsArmourDie = ({ sfe, cover }: Protection): boolean => sfe > 0 && cover > 0 && cover < 100
export const missesArmour = ({ cover }: Protection, face: number): boolean => face * 10 > cover

export const eroIn = (sp: Term[] = []): number =>
  addUp(sp.filter(({ id, source }) => id === 'ero' || source === 'ero-limit')).total

export function protectionOf(sheet: Sheet, type: SfeType): Protection {
  const { rules, character, sfe, armour } = sheet
  const { creature } = character
  const undead = creature?.undead || (combineAll(effectSources(sheet)).undead && true)
  if (creature) return { sfe: sfeAgainst(sfe, type)?.total ?? 0, cover: 100, undead }
  const worn = wornArmour(character)
  return {
    sfe: sfeAgainst(sfe, type)?.total ?? 0,
    cover: rules.edition.health.rollsForCover && !isWardedAllOver(sheet) ? ((worn && armour?.cover.total) ?? 0) : 100,
    structure: wornSuit(character)?.structure,
    undead,
  }
}

/** Against no armour a curved weapon's swing gains this much, which includes what its type of blow gains. */
const CURVED_SP = 2

/** 068: the least SP after armour that a barb tears wider. */
const DEEP_WOUND = 11

export function netSp({ health }: Edition, strike: IncomingDamage, protection: Protection): Breakdown {
  const { sp, type, atutes = 0, doubleSfe, curved, pastArmour, deepWoundSp } = strike
  const sfe = pastArmour ? 0 : protection.sfe * (doubleSfe ? 2 : 1)
  const bonus = (type && health.typeBonus?.(type, protection.structure)) ?? 0
  const undead = protection.undead ? health.undead.sp(strike) - sp : 0
  const net = addUpAtLeast(0, [
    { source: 'damage-roll', amount: sp },
    undead !== 0 && { source: 'undead', amount: undead },
    bonus !== 0 && { source: 'damage-type', id: type, amount: bonus },
    curved &&
      type !== 'S' &&
      !protection.structure &&
      bonus < CURVED_SP && { source: 'curved', amount: CURVED_SP - bonus },
    sfe > 0 && { source: 'sfe', id: type, amount: -sfe },
    sfe > 0 && atutes > 0 && { source: 'atutes', amount: Math.min(sfe, atutes) },
  ])
  return deepWoundSp && net.total >= DEEP_WOUND
    ? addUp([...net.terms, { source: 'deep-wound', amount: deepWoundSp }])
    : net
}

export interface DamageAfterArmour {
  /** After armour. */
  sp: number
  /** The k20 showed 1. */
  fumbled?: boolean
  /** Bare hands: only every fifth point is a real wound. */
  brawl?: boolean
  /** A fall, a fire or a spell. */
  weaponless?: boolean
  /** The brawler's fok of Sárkány ököl. */
  fistFok?: number
}

export const ELPUSZTITHATATLAN = 'elpusztithatatlan'
export const SARKANY_OKOL = 'sarkany-okol'

/** fortelyok.slan/sarkany_okol: by its fok, every so manyth box of a punch is a real wound. */
const BOXES_PER_WOUND = [5, 3, 2]

/** `spared` of a weapon's boxes become FP. */
export function boxesMarked(
  boxes: number,
  { brawl, fistFok = 0 }: DamageAfterArmour,
  spared: number,
): Pick<Harm, 'ep' | 'fp'> {
  const perWound = brawl && BOXES_PER_WOUND[fistFok]
  const ep = perWound ? Math.floor(boxes / perWound) : Math.max(0, boxes - spared)
  return { ep, fp: boxes - ep }
}

/** What anything with SP does to its victim, in a fight, at the table and on the sheet. */
export function harmOf(
  edition: Edition,
  strike: IncomingDamage,
  protection: Protection,
  victim?: Character,
): DamageResult {
  const net = netSp(edition, strike, protection)
  const { fumbled, brawl, fistFok, boxesOf } = strike
  const weaponless = strike.weaponless || strike.fire || strike.type === 'energy'
  const blow = { sp: net.total, fumbled, brawl, fistFok, weaponless }
  if (!boxesOf) return { net, harm: edition.health.harm(blow, victim) }
  const boxes = boxesOf(net.total)
  if (boxes !== undefined) return { net, harm: { ...boxesMarked(boxes, blow, 0), veLoss: 0 } }
  return { net, harm: { ep: 0, fp: 0, veLoss: 0, kills: true } }
}
