// Everything about a blow that is known before its die is thrown.
import { facesReaching, oddsOfFaces, type Odds } from '../../core/dice'
import type { DamageType } from '../catalog/vocabulary'
import { eroIn, protectionOf, type Protection, type Strike } from '../health/damage'
import { BARE_HANDS } from '../melee/weapon'
import { addUp, advantageOf, type Breakdown, type Term, type Terms } from '../terms'
import { ban, type Ban } from './bans'
import type { Effect, MassBattle } from './effect'
import type { Profile, Striker } from './profile'
import type { FighterId } from './schema'
import type { FightRules, Reach } from './rules'
import { merged, sumOf, termsOf, type Part, type Stand } from './stand'

/** What a blow depends on besides the two stands. */
export interface Moment {
  nth: number
  /** The attacker's wound column. */
  column: number
  /** Kiváró's chance is gone: it is wounded this round, or has a second foe. */
  hindered: boolean
  /** It has got behind another foe than this one. */
  turned: boolean
  /** F4: whether the attacker's charge is still to be struck, and whether this answers the defender's. */
  charging: boolean
  answers?: 'open' | 'landed'
  /** Of formations; 0 for a single fighter. */
  heads: number
  foeHeads: number
}

/** What the KM or a Manőver makes of it. */
export interface Manner {
  type?: DamageType
  /** Out of turn: the number of attacks does not weigh on it. */
  free?: boolean
  te?: Terms
  sp?: Terms
  /** It finds a gap in the armour. */
  aimed?: boolean
  /** The foe's shield is no help. */
  pastShield?: boolean
  striker?: Striker
  /** Whose VÉ it meets in the defender's place. */
  guard?: Stand
}

export interface Damage extends Pick<Strike, 'doubleSfe' | 'curved' | 'ero' | 'severs'> {
  atutes: number
  type: DamageType
  weapon: string
  /** Added to the die; null for a weapon that deals none. */
  sp: Breakdown | null
  /** Steps of Előny, before those of the attack's face. */
  steps: number
  /** 0 without a die. */
  faces: number
  protection: Protection
  brawl: boolean
}

export interface Plan {
  ban?: Ban
  kind: 'blow' | 'shot' | 'tire' | 'touch'
  /** 0 if no die is thrown. */
  faces: number
  te: Breakdown
  /** Before what the defender has lost, which counts only if it `wearsDown`. */
  ve: Breakdown
  wearsDown: boolean
  advantage: number
  reach: Reach
  nth: number
  attacks: number
  damage: Damage
  offHand?: Damage & { hitsOn: number }
  /** F2: added to a miss, then doubled, then eased. */
  extra: number
  doubled: boolean
  eases: number
  /** Off every loss of a formation. */
  shrugs: number
  /** In place of what the die would take. */
  fixedLoss?: number
  strains: boolean
  massBattle?: MassBattle
  /** A die that must find the target first. */
  luck?: Odds
  /** 073: the target's check, before the shot or after a hit. */
  dodge?: Odds & { by: FighterId; faces: number; advantage: number; comesFirst: boolean }
  /** The faces that hit, where the VÉ does not decide. */
  hits?: number
}

const WEAPON_SOURCES = new Set<Term['source']>(['weapon', 'one-handed', 'quality', 'unqualified'])
const amountFrom = (terms: Term[], counts: (term: Term) => boolean): number => addUp(terms.filter(counts)).total

/** 065_01: in a grapple a fist's values, and those of anything with a blade, are 0. */
export function grappleTerms({ profile, parts }: Stand, value: 'ke' | 'te' | 've'): Terms {
  const part = parts.find(({ effect }) => effect.grapples)
  const isVoid = profile.blade > 0 || profile.held[0].weapon.id === BARE_HANDS
  const amount = part && isVoid ? -amountFrom(profile[value], ({ source }) => WEAPON_SOURCES.has(source)) : 0
  return [part && amount !== 0 && { ...part.term, amount }]
}

export function woundTerm({ profile, all }: Stand, column: number, ease = all.woundEase ?? 0): Term | false {
  const amount = (profile.sheet.life.columns[column - 1]?.te.total ?? 0) + ease
  return amount < 0 && { source: 'wounds', value: column, amount }
}

/** Without what belongs to a charge that is over. */
export const partsInPlay = ({ parts }: Stand, isCharging: boolean): Part[] =>
  isCharging ? parts : parts.filter(({ entry }) => entry?.lasts !== 'exchange')

export function ownVe(stand: Stand, parts: Part[]): Terms {
  const shield = amountFrom(stand.profile.ve, ({ source }) => source === 'shield')
  const damaged = termsOf(parts, 'shieldDamage').map((term) => ({ ...term, amount: -Math.min(shield, term.amount) }))
  return [...stand.profile.ve, ...grappleTerms(stand, 've'), ...termsOf(parts, 've'), ...(shield > 0 ? damaged : [])]
}

function veOf(
  fights: FightRules,
  attacker: Stand,
  own: Part[],
  defender: Stand,
  moment: Moment,
  manner: Manner,
): Breakdown {
  const unaware = own.find(({ effect }) => effect.foeVe !== undefined)
  const foeVe = unaware?.effect.foeVe
  if (unaware && typeof foeVe === 'number') return addUp([{ ...unaware.term, amount: foeVe }])
  // F20
  if (unaware) return addUp(defender.profile.fist.equipped.ve.terms.filter(({ source }) => source !== 'shield'))
  const parrier = manner.guard ?? defender
  const parts = partsInPlay(parrier, moment.answers === 'open')
  const held = amountFrom(parrier.profile.ve, ({ source }) => source === 'shield')
  const shield = Math.max(0, held - sumOf(parts, 'shieldDamage'))
  const past =
    own.find(({ effect }) => effect.noShield)?.term ?? (manner.pastShield && { source: 'past-shield' as const })
  const wraps = fights.wrapsShield.includes(attacker.profile.striker.weapon.id)
  return addUp([
    ...ownVe(parrier, parts),
    ...(moment.nth === 1 ? termsOf(parts, 'firstVe') : []),
    ...(manner.guard ? termsOf(parts, 'wardVe') : []),
    ...(attacker.all.grapples ? [] : termsOf(parts, 'outsiderVe')),
    shield > 0 &&
      (past ? { ...past, amount: -shield } : wraps && { source: 'past-shield', amount: -Math.ceil(shield / 2) }),
  ])
}

export const bladeOf = ({ profile, all }: Stand): number => profile.blade + (all.blade ?? 0)

function reachOf(fights: FightRules, attacker: Stand, defender: Stand): Reach {
  const [own, foe] = [attacker.all, defender.all]
  const blade = bladeOf(attacker)
  const foeBlade = own.foeVe === 'bare' ? 0 : bladeOf(defender)
  const gap = own.grapples && foe.grapples ? fights.grappleGap(blade, foeBlade) : blade - foeBlade
  return {
    // Közrefogás takes the longer blade's edge from the one in the middle.
    gap: (own.flanks && gap < 0) || (foe.flanks && gap > 0) ? 0 : gap,
    guarded: foe.guarded === true,
    attackerCramped: own.cramped === true,
    defenderCramped: foe.cramped === true,
  }
}

function typeEffect(fights: FightRules, { weapon }: Striker, type: DamageType): Effect {
  const rank = weapon.damage.indexOf(type)
  if (rank === 0 || weapon.damage.length === 0 || (rank === 1 && fights.twoTyped.includes(weapon.id))) return {}
  return fights.offTypes[rank > 0 ? 0 : 1]
}

export function targetOf(
  defender: Stand,
  type: DamageType,
  sp: Breakdown | null,
  aimed = false,
): Pick<Damage, 'protection' | 'ero'> {
  const protection = protectionOf(defender.profile.sheet, type)
  return {
    protection: { ...protection, sfe: aimed ? 0 : protection.sfe, undead: defender.all.undead },
    ero: eroIn(sp?.terms),
  }
}

function damageOf(
  fights: FightRules,
  striker: Striker,
  own: Part[],
  added: Terms,
  defender: Stand,
  manner: Manner,
): Damage {
  const { weapon, atutes, otherSp } = striker
  const type = manner.type ?? weapon.damage[0] ?? 'Z'
  const { damageFaces = 20, damageSteps = 0 } = merged(own)
  const { structure, cover } = protectionOf(defender.profile.sheet, type)
  const other = otherSp.find(({ damage, armoured }) => damage === type && (!armoured || structure))
  const terms = striker.sp && [
    ...striker.sp.terms,
    other && {
      source: 'weapon' as const,
      id: weapon.id,
      name: `${weapon.name} (${type})`,
      amount: other.sp - striker.sp.total,
    },
    ...termsOf(own, 'sp'),
    ...added,
  ]
  // F7
  const sp = terms && addUp(damageFaces === 0 ? [terms[0]] : terms)
  const isBare = !defender.profile.sheet.rules.edition.health.rollsForCover || cover === 0
  return {
    weapon: weapon.name,
    type,
    atutes,
    doubleSfe: weapon.traits.includes('double-sfe'),
    curved: weapon.traits.includes('curved') && isBare,
    sp,
    steps: damageSteps + (typeEffect(fights, striker, type).damageSteps ?? 0),
    faces: damageFaces,
    brawl: weapon.traits.includes('fp'),
    ...targetOf(defender, type, sp, manner.aimed),
  }
}

function banOf(
  fights: FightRules,
  attacker: Stand,
  defender: Stand,
  { foeHeads }: Moment,
  reach: Reach,
): Ban | undefined {
  const { mode, grapples, outsiderVe, rides, surprises } = attacker.all
  const useless = attacker.parts.find(
    ({ entry, effect }) => (effect.mode || effect.te) && entry && fights.formations?.proofAgainst.includes(entry.id),
  )
  if (foeHeads > 0 && useless?.entry) return ban('proof', { name: useless.entry.name })
  if (mode === 'tire' && reach.gap <= -1) return ban('outreached')
  if (mode === 'tire' && defender.all.unseen) return ban('unseen')
  if (grapples && outsiderVe && !defender.all.grapples) return ban('grappled')
  if (rides && attacker.profile.blade < 1) return ban('short')
  return surprises && defender.bearer.has('vedo') && !defender.all.forces ? ban('surprised') : undefined
}

/** The attacker's effects that count against this foe. */
function attackingParts(attacker: Stand, defender: Stand, moment: Moment): Part[] {
  const isFaced = moment.turned || defender.all.circles
  const parts = partsInPlay(attacker, moment.charging).filter(({ effect }) => !(effect.behind && isFaced))
  const alone = parts.find(({ effect }) => effect.foeVe !== undefined)
  return parts.map((part) => {
    const { te = 0, teSteps = 0, unseen } = part.effect
    if (alone && part !== alone && part.term.source !== 'overruled')
      return { ...part, effect: { ...part.effect, te: Math.min(0, te), teSteps: Math.min(0, teSteps) } }
    return unseen ? { ...part, effect: { ...part.effect, teSteps: teSteps - (defender.all.senses ?? 0) } } : part
  })
}

const sizeEdge = (attacker: Profile, defender: Profile): number => Math.max(0, attacker.size - defender.size)

export function planOf(attacker: Stand, defender: Stand, moment: Moment, manner: Manner = {}): Plan {
  const { profile } = attacker
  const { fights } = profile.sheet.rules.edition
  const { formations } = fights
  const { nth, heads, foeHeads } = moment
  const parts = attackingParts(attacker, defender, moment)
  const own = merged(parts)
  const parrier = manner.guard ?? defender
  const striker = manner.striker ?? profile.striker
  const attacks = attacker.attacks.total
  const order = manner.free || heads > 0 ? 0 : fights.attackTe(nth, Math.max(nth, attacks))
  const offType = manner.type && typeEffect(fights, striker, manner.type).te
  const te = addUp([
    ...profile.te,
    ...grappleTerms(attacker, 'te'),
    woundTerm(attacker, moment.column, own.woundEase ?? 0),
    order !== 0 && { source: 'attack-order', name: `${nth}/${Math.max(nth, attacks)}`, amount: order },
    !!offType && { source: 'off-type', name: manner.type, amount: offType },
    ...termsOf(parts, 'te', 'teSteps'),
    ...(nth === 1 && !moment.hindered && foeHeads === 0 ? termsOf(parts, 'firstTe') : []),
    ...termsOf(defender.parts, 'foeTe'),
    ...(manner.te ?? []),
  ])
  // F4: of two charges the larger bonus counts once.
  const answered = moment.answers ? termsOf(defender.parts, 'clash') : []
  const clashes = [...termsOf(parts, 'clash'), ...(moment.answers === 'open' ? answered : [])]
  const added = [
    clashes.sort((first, other) => other.amount - first.amount)[0],
    ...(moment.charging ? termsOf(parts, 'chargeSp') : []),
    ...(manner.sp ?? []),
  ]
  const reach = reachOf(fights, attacker, parrier)
  const isTiring = own.mode === 'tire'
  const { offHand } = profile
  const tiring = heads > 0 ? formations?.tires : own.tiresMore
  return {
    ban: banOf(fights, attacker, defender, moment, reach),
    kind: own.mode ?? 'blow',
    faces: isTiring && !fights.tiring.isRolled ? 0 : fights.faces,
    te,
    ve: veOf(fights, attacker, parts, defender, moment, manner),
    wearsDown: typeof own.foeVe !== 'number',
    advantage: advantageOf(te.terms),
    reach,
    nth,
    attacks,
    damage: damageOf(fights, striker, parts, added, defender, manner),
    offHand:
      offHand && !manner.striker
        ? { ...damageOf(fights, offHand, parts, added, defender, manner), hitsOn: offHand.hitsOn }
        : undefined,
    extra: (own.tires ?? 0) + sizeEdge(profile, defender.profile) + (isTiring ? (tiring ?? 0) : 0),
    doubled: clashes.length > 0 || answered.length > 0 || parrier.all.doubled === true,
    eases: parrier.all.eases ?? 0,
    shrugs: parrier.all.tireless ? Infinity : foeHeads > 0 && heads === 0 ? (formations?.eases(reach.guarded) ?? 0) : 0,
    fixedLoss: heads > 0 ? formations?.missLoss(heads, reach.gap, foeHeads || undefined) : undefined,
    strains: own.strains === true,
    massBattle: own.massBattle,
    luck: undefined,
    dodge: undefined,
    hits: undefined,
  }
}

/** F5: never below 0. */
export const veAgainst = (plan: Plan, veLoss: number): number =>
  Math.max(0, plan.ve.total - (plan.wearsDown ? veLoss : 0))

/** As a mass battle rounds it, or as it is. */
export const counted = ({ massBattle }: Plan, value: number): number =>
  massBattle ? 10 * Math.floor((value + 10 - massBattle.roundsUpFrom) / 10) : value

export function facesHitting(fights: FightRules, plan: Plan, veLoss: number): number {
  if (plan.hits !== undefined) return plan.hits
  const roundedUp = plan.massBattle ? 10 - plan.massBattle.roundsUpFrom : 0
  const te = counted(plan, plan.te.total) + roundedUp
  const faces = facesReaching(te, counted(plan, veAgainst(plan, veLoss)), plan.faces)
  return fights.extremes ? Math.min(faces, plan.faces - 1) : faces
}

export function oddsOf(fights: FightRules, plan: Plan, veLoss: number): Odds {
  const hits = plan.ban || plan.faces === 0 ? 0 : facesHitting(fights, plan, veLoss)
  const { needs, chance } = oddsOfFaces(hits, plan.faces, plan.advantage)
  return { needs, chance: chance * (plan.luck?.chance ?? 1) * (1 - (plan.dodge?.chance ?? 0)) }
}
