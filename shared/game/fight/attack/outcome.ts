// From a plan and its dice to what a blow does. Nothing is changed here.
import { fokOf } from '../../character/knowledge'
import {
  ARMOUR_DIE,
  SARKANY_OKOL,
  NO_PROTECTION,
  harmOf,
  missesArmour,
  needsArmourDie,
  type Harm,
  type DamageResult,
  type Injury,
} from '../../health/damage'
import { LUCK_DIE } from '../../ranged/shot'
import { SCALES } from '../../scales'
import type { Sheet } from '../../sheet'
import type { Rolled } from '../../table/die'
import { openAdvantageOf, type Breakdown } from '../../terms'
import type { Dice } from '../state/dice'
import type { Combatant } from '../state/fight-state'
import { type AttackPlan } from './plan'
import { roundedForMassBattle, facesHitting, veAgainst } from './hit-odds'
import { type DamagePlan } from './damage-plan'
import type { FightRules } from '../catalog/rules'

const HAND_DIE = 6
export const NO_HARM: Harm = { ep: 0, fp: 0, veLoss: 0 }

export interface AttackOutcome {
  hit: boolean
  /** 0 if no die was thrown. */
  face: number
  harm: Injury
  /** After armour. */
  sp?: Breakdown
  /** What the margin has added to it. */
  marginSp?: number
  /** What else was added to the die. */
  addedSp?: number
  /** Of the weapon that hit. */
  note?: DamagePlan['note']
  ownVeLoss: number
}

export type HitDamage = Pick<AttackOutcome, 'harm' | 'sp' | 'marginSp' | 'addedSp' | 'note'>

export function damageAdvantage(fights: FightRules, { steps }: DamagePlan, face: number): number {
  const { min, max } = SCALES.advantage
  return Math.min(max, Math.max(min, steps + fights.damageSteps(face)))
}

/** Without secret effects, after an attack die that the players saw as this. */
export const openDamageAdvantage = (fights: FightRules, damage: DamagePlan, face: number): number =>
  openAdvantageOf(damage.sp?.terms ?? [], damage.steps + fights.damageSteps(face)) ??
  damageAdvantage(fights, damage, face)

/** F2, for a loss that no wound comes with. */
export const veLossWithoutWound = (plan: AttackPlan, loss: number): number =>
  Math.max(0, (loss + plan.extra) * (plan.doubled ? 2 : 1) - plan.missReduction - plan.lossReduction)

const ofHit = (plan: AttackPlan, { ep, fp, veLoss }: Harm): Harm => ({
  ep,
  fp,
  veLoss: Math.max(0, veLoss * (plan.doubled ? 2 : 1) - plan.lossReduction),
})

function missHarm(fights: FightRules, plan: AttackPlan, face: number): Harm {
  // F6, F10
  if (plan.kind === 'shot') return NO_HARM
  if (fights.extremes && face === plan.faces) return ofHit(plan, fights.extremes.miss)
  return { ep: 0, fp: 0, veLoss: veLossWithoutWound(plan, plan.fixedLoss ?? fights.missLoss(face, plan.reach)) }
}

export interface LandedHit {
  face: number
  margin: number
  /** The KM's SP after armour. */
  sp?: number
}

/** The damage of a blow that has hit. */
export function damageOfHit(
  plan: AttackPlan,
  attacker: Combatant,
  victim: Sheet,
  landing: LandedHit,
  dice: Dice,
  victimId: number,
): HitDamage {
  const { edition } = victim.rules
  const { fights } = edition
  const { face, margin } = landing
  const by = attacker.state.id
  const { offHand } = plan
  const damage = offHand && dice('hand', by, HAND_DIE, 0) <= offHand.hitsOn ? offHand : plan.damage
  const { protection, brawl, note } = damage
  const fistFok = brawl ? fokOf(attacker.profile.sheet.character, SARKANY_OKOL) : 0
  const { massBattle } = plan
  const boxesOf = massBattle?.boxesOf
  const suffered = ({ harm }: DamageResult): Injury =>
    harm.kills ? { ...harm, ep: victim.life.ep.total } : ofHit(plan, harm)
  const plainly = (sp: number): Injury =>
    suffered(harmOf(edition, { sp, brawl, fistFok, boxesOf }, NO_PROTECTION, victim.character))
  if (landing.sp !== undefined)
    return {
      harm: plainly(landing.sp),
      sp: { total: landing.sp, terms: [{ source: 'overruled', amount: landing.sp }] },
      note,
    }
  if (damage.pricks)
    return { harm: { ...NO_HARM, ep: Number(dice('damage', by, damage.faces, 0) === damage.faces) }, sp: undefined }
  if (plan.kind === 'touch' || !damage.sp) return { harm: plainly(0), sp: undefined }

  const open = (thrown: Rolled[]): number =>
    openDamageAdvantage(fights, damage, thrown.findLast(({ role }) => role === 'attack')?.seenFace ?? face)
  const advantage = damageAdvantage(fights, damage, face)
  const die = damage.faces > 0 ? dice('damage', by, damage.faces, advantage, undefined, open) : 0
  const critical = plan.kind !== 'shot' && face === plan.faces ? fights.extremes?.sp : undefined
  const marginSp = damage.faces > 0 && plan.kind !== 'shot' ? fights.marginSp(margin) : undefined
  const addedSp = damage.sp.total + (marginSp === undefined ? 0 : (critical ?? 0))
  const sp = die + addedSp + (marginSp ?? 0)
  const pastArmour =
    !critical && !massBattle && needsArmourDie(protection)
      ? missesArmour(protection, dice('armour', victimId, ARMOUR_DIE, 0))
      : !!critical || protection.cover === 0
  const { type, atutes, doubleSfe, curved, deepWoundSp, ero, severs } = damage
  const fumbled = die === 1
  const hit = harmOf(
    edition,
    { sp, type, atutes, doubleSfe, curved, deepWoundSp, pastArmour, ero, severs, fumbled, brawl, fistFok, boxesOf },
    protection,
    victim.character,
  )
  return { harm: suffered(hit), sp: hit.net, marginSp, addedSp, note }
}

interface AttackRoll extends LandedHit {
  hit: boolean
  dodged?: boolean
}

const NO_ROLL: AttackRoll = { hit: false, face: 0, margin: 0 }

const dodges = ({ by, faces, advantage, needs }: NonNullable<AttackPlan['dodge']>, dice: Dice): boolean =>
  needs !== null && dice('dodge', by, faces, advantage, needs) >= needs

/** Whether the attack's dice hit, and by how much. */
export function attackRoll(fights: FightRules, plan: AttackPlan, by: number, veLoss: number, dice: Dice): AttackRoll {
  const { luck, dodge } = plan
  if (plan.faces === 0) return NO_ROLL
  if (dodge?.comesFirst && dodges(dodge, dice)) return { ...NO_ROLL, dodged: true }
  if (luck && dice('luck', by, LUCK_DIE, 0, luck.needs) < (luck.needs ?? Infinity)) return NO_ROLL
  const hits = facesHitting(fights, plan, veLoss)
  const needs = hits > 0 ? plan.faces + 1 - hits : null
  const face = dice('attack', by, plan.faces, plan.advantage, needs, () => openAdvantageOf(plan.te.terms))
  const hit = needs !== null && face >= needs
  if (hit && dodge && !dodge.comesFirst && dodges(dodge, dice)) return { ...NO_ROLL, face, dodged: true }
  return {
    hit,
    face,
    margin: Math.max(
      0,
      roundedForMassBattle(plan, plan.te.total) +
        roundedForMassBattle(plan, face) -
        roundedForMassBattle(plan, veAgainst(plan, veLoss)),
    ),
  }
}

const SHORTEST_REACH = { gap: -1, guarded: false, attackerCramped: false, defenderCramped: false }

export function attackOutcomeOf(
  fights: FightRules,
  plan: AttackPlan,
  attacker: Combatant,
  defender: Combatant,
  roll: AttackRoll,
  dice: Dice,
): AttackOutcome {
  const { hit, face } = roll
  const ownVeLoss = plan.costsVe ? fights.missLoss(face, SHORTEST_REACH) : 0
  if (plan.kind === 'tire') {
    const veLoss = veLossWithoutWound(plan, plan.fixedLoss ?? fights.tiring.loss(face, hit, plan.reach))
    return { hit, face, harm: { ep: 0, fp: 0, veLoss }, sp: undefined, ownVeLoss }
  }
  if (!hit) return { hit, face, harm: missHarm(fights, plan, face), sp: undefined, ownVeLoss }
  const { harm, sp, marginSp, addedSp, note } = damageOfHit(
    plan,
    attacker,
    defender.profile.sheet,
    roll,
    dice,
    defender.state.id,
  )
  return { hit, face, harm, sp, marginSp, addedSp, note, ownVeLoss }
}
