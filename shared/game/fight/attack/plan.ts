// Everything about a blow that is known before its die is thrown.
import { total } from '../../../core/breakdown'
import { facesReaching, oddsOfFaces, type Odds } from '../../../core/dice'
import type { DamageType } from '../../catalog/vocabulary'
import { amountOn, combineAll, sourceOf, termsOn, type Combined } from '../../effects/resolve'
import type { Change } from '../../effects/vocabulary'
import { eroIn, protectionOf, type Protection, type IncomingDamage } from '../../health/damage'
import { sfeAgainst } from '../../melee/armour'
import { BARE_HANDS } from '../../melee/weapon'
import { addUp, advantageOf, type Breakdown, type Term, type Terms } from '../../terms'
import { banWithReason, type Ban } from '../state/bans'
import type { CombatProfile, StrikingWeapon } from '../state/combat-profile'
import type { FighterId } from '../schema'
import type { FightRules, MassBattle, Reach } from '../catalog/rules'
import { modifiersAgainst, type ModifierSource, type ActiveModifiers } from '../state/active-modifiers'
import { isWeaponNote } from '../state/weapon-modifiers'

/** What a blow depends on besides the two fighters' modifiers. */
export interface AttackContext {
  nth: number
  /** The attacker's wound column. */
  column: number
  /** Kiváró's chance is gone: it lost the initiative, is wounded this round, or has a second foe. */
  hindered: boolean
  /** It has got behind another foe than this one. */
  turned: boolean
  /** F4: whether the attacker's charge is still to be struck, and whether this answers the defender's. */
  charging: boolean
  answers?: 'open' | 'landed'
  /** The defender's charge has not hit and is not yet answered, so its VÉ is lower against anyone. */
  exposed: boolean
  /** E7: the defender is down. */
  helpless: boolean
  /** Of formations; 0 for a single fighter. */
  heads: number
  foeHeads: number
}

/** What the KM or a Manőver makes of it. */
export interface AttackModifiers {
  type?: DamageType
  /** Out of turn: the number of attacks does not weigh on it. */
  free?: boolean
  te?: Terms
  sp?: Terms
  /** It finds a gap in the armour. */
  aimed?: boolean
  /** The foe's shield is no help. */
  pastShield?: boolean
  striker?: StrikingWeapon
  /** Whose VÉ it meets in the defender's place. */
  guard?: ActiveModifiers
}

export interface DamagePlan extends Pick<IncomingDamage, 'doubleSfe' | 'curved' | 'deepWoundSp' | 'ero' | 'severs'> {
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
  /** In place of SP: the highest face of the damage die costs 1 ÉP. */
  pricks?: boolean
  /** What the weapon's note does, some of which follows the hit. */
  note?: Combined
}

export interface AttackPlan {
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
  damage: DamagePlan
  offHand?: DamagePlan & { hitsOn: number }
  /** What the attacker suffers on an attack die of at most `hitsOn`. */
  selfWound?: DamagePlan & { hitsOn: number }
  /** F2: added to a miss, then doubled, then eased. */
  extra: number
  doubled: boolean
  missReduction: number
  /** Off every loss of a formation. */
  lossReduction: number
  /** In place of what the die would take. */
  fixedLoss?: number
  /** The attacker loses what the shortest reach would take. */
  costsVe: boolean
  /** Up to so many ÉP of the wound heal the attacker. */
  lifeDrain: number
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

const WEAPON_BANS = { ke: undefined, te: 'weaponTe', ve: 'weaponVe' } as const

/** Takes off the weapon's own value where it is 0: by a ban, or in a grapple for a fist and any blade (065_01). */
export function voidWeaponTerms({ profile, sources }: ActiveModifiers, value: 'ke' | 'te' | 've'): Terms {
  const banned = WEAPON_BANS[value]
  const isVoidInGrapple = profile.blade > 0 || profile.held[0].weapon.id === BARE_HANDS
  const cause = sources.find(({ on }) => (on.grappling && isVoidInGrapple) || (banned && on[banned]?.ban))
  if (!cause) return []
  const lostToCramping = Math.min(0, sources.find(({ on }) => on.cramped)?.on[value]?.amount ?? 0)
  const amount = -amountFrom(profile[value], ({ source }) => WEAPON_SOURCES.has(source)) - lostToCramping
  return [amount !== 0 && { ...cause.term, amount }]
}

/** A shield that is fought with is a shield too. */
function shieldVeOf({ held, ve }: CombatProfile): number {
  const shields = held.flatMap(({ weapon }) => (weapon.traits.includes('shield') ? weapon.id : []))
  return amountFrom(ve, ({ source, id = '' }) => source === 'shield' || (source === 'weapon' && shields.includes(id)))
}

export function woundTerm(
  { profile, combined }: ActiveModifiers,
  column: number,
  ease = amountOn(combined, 'woundPenaltyReduction'),
): Term | false {
  const amount = (profile.sheet.life.columns[column - 1]?.te.total ?? 0) + ease
  return amount < 0 && { source: 'wounds', value: column, amount }
}

/** Without what belongs to a charge that is over. */
export const sourcesInPlay = ({ sources }: ActiveModifiers, isCharging: boolean): ModifierSource[] =>
  isCharging ? sources : sources.filter(({ entry }) => entry?.lasts !== 'exchange')

export function ownVe(modifiers: ActiveModifiers, sources: ModifierSource[]): Terms {
  const shield = shieldVeOf(modifiers.profile)
  const damaged = termsOn(sources, 'shieldDamage').map((term) => ({ ...term, amount: -Math.min(shield, term.amount) }))
  return [
    ...modifiers.profile.ve,
    ...voidWeaponTerms(modifiers, 've'),
    ...termsOn(sources, 've'),
    ...(shield > 0 ? damaged : []),
  ]
}

/** Without the note of a weapon in the other hand. */
const strikingWith = (sources: ModifierSource[], { weapon }: StrikingWeapon): ModifierSource[] =>
  sources.filter((source) => !isWeaponNote(source) || source.term.id === weapon.id)

export const replacesFoeVe = ({ foeVeFixed, foeVeUnarmed }: Combined): boolean => !!(foeVeFixed ?? foeVeUnarmed)

type VeInstead = Term | 'unarmed'

/** F20 */
export const veTermsOf = (instead: VeInstead, { profile }: ActiveModifiers): Term[] =>
  instead === 'unarmed' ? profile.fist.equipped.ve.terms.filter(({ source }) => source !== 'shield') : [instead]

/** E7: of one who is down or cannot move. */
export function helplessVe(fights: FightRules, { combined }: ActiveModifiers, isDown: boolean): VeInstead | undefined {
  if (!isDown && !combined.moving?.ban) return undefined
  return fights.helplessVe === 'unarmed' ? 'unarmed' : { source: 'helpless', amount: fights.helplessVe }
}

/** The VÉ that stands in place of the defender's own: by the attacker's stealth, or E7. */
function veInstead(
  fights: FightRules,
  own: ModifierSource[],
  defender: ActiveModifiers,
  { helpless }: AttackContext,
  { guard }: AttackModifiers,
): VeInstead | undefined {
  const unaware = own.find(({ on }) => replacesFoeVe(on))
  if (unaware)
    return unaware.on.foeVeFixed ? { ...unaware.term, amount: amountOn(unaware.on, 'foeVeFixed') } : 'unarmed'
  return guard ? undefined : helplessVe(fights, defender, helpless)
}

function veOf(
  fights: FightRules,
  attacker: ActiveModifiers,
  own: ModifierSource[],
  defender: ActiveModifiers,
  attackContext: AttackContext,
  attackModifiers: AttackModifiers,
): Breakdown {
  const instead = veInstead(fights, own, defender, attackContext, attackModifiers)
  if (instead) return addUp(veTermsOf(instead, defender))
  const parrier = attackModifiers.guard ?? defender
  const sources = sourcesInPlay(parrier, attackContext.exposed)
  const held = shieldVeOf(parrier.profile)
  const shield = Math.max(0, held - amountOn(combineAll(sources), 'shieldDamage'))
  const past =
    own.find(({ on }) => on.foeShield?.ban)?.term ?? (attackModifiers.pastShield && { source: 'past-shield' as const })
  const wraps = strikingWith(own, attackModifiers.striker ?? attacker.profile.striker).some(
    ({ on }) => on.foeShieldHalved,
  )
  return addUp([
    ...ownVe(parrier, sources),
    ...(attackContext.nth === 1 ? termsOn(sources, 'veAgainstFirstAttack') : []),
    ...(attackModifiers.guard ? termsOn(sources, 'veWhenGuarding') : []),
    ...(attacker.combined.grappling ? [] : termsOn(sources, 'veAgainstOutsiders')),
    shield > 0 &&
      (past ? { ...past, amount: -shield } : wraps && { source: 'past-shield', amount: -Math.ceil(shield / 2) }),
  ])
}

export const bladeOf = ({ profile, combined }: ActiveModifiers): number =>
  profile.blade + amountOn(combined, 'bladeLength')

function reachOf(fights: FightRules, attacker: ActiveModifiers, defender: ActiveModifiers, isUnarmed: boolean): Reach {
  const [own, foe] = [attacker.combined, defender.combined]
  const blade = bladeOf(attacker)
  const foeBlade = isUnarmed ? 0 : bladeOf(defender)
  const gap = own.grappling && foe.grappling ? fights.grappleGap(blade, foeBlade) : blade - foeBlade
  return {
    // Közrefogás takes the longer blade's edge from the one in the middle.
    gap: (own.flanking && gap < 0) || (foe.flanking && gap > 0) ? 0 : gap,
    guarded: foe.veLossMinimal !== undefined,
    attackerCramped: own.cramped !== undefined,
    defenderCramped: foe.cramped !== undefined,
  }
}

function typeChange(fights: FightRules, { weapon }: StrikingWeapon, type: DamageType): Change | undefined {
  const rank = weapon.damage.indexOf(type)
  if (rank === 0 || weapon.damage.length === 0 || (rank === 1 && fights.twoTyped.includes(weapon.id))) return undefined
  return fights.offTypes[rank > 0 ? 0 : 1]
}

export function protectionMet(
  defender: ActiveModifiers,
  type: DamageType,
  sp: Breakdown | null,
  aimed = false,
): Pick<DamagePlan, 'protection' | 'ero'> {
  const { sheet } = defender.profile
  const protection = protectionOf(sheet, type)
  // A hide or a spell has no gap.
  const sfe =
    aimed && !sheet.character.creature
      ? amountFrom(
          sfeAgainst(sheet.sfe, type)?.terms ?? [],
          ({ source }) => source === 'fortely' || source === 'effect',
        )
      : protection.sfe
  return {
    protection: { ...protection, sfe, undead: defender.combined.undead && true },
    ero: eroIn(sp?.terms),
  }
}

function damageOf(
  fights: FightRules,
  striker: StrikingWeapon,
  own: ModifierSource[],
  added: Terms,
  defender: ActiveModifiers,
  attackModifiers: AttackModifiers,
): DamagePlan {
  const { weapon, atutes, otherSp } = striker
  const type = attackModifiers.type ?? weapon.damage[0] ?? 'Z'
  const sources = strikingWith(own, striker)
  const note = sources.find(isWeaponNote)?.on
  const damageFaces = combineAll(own).damageDie?.amount ?? 20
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
    ...termsOn(sources, 'sp'),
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
    steps:
      total((sp?.terms ?? []).map(({ advantage = 0 }) => advantage)) + (typeChange(fights, striker, type)?.steps ?? 0),
    faces: damageFaces,
    brawl: weapon.traits.includes('fp'),
    deepWoundSp: damageFaces > 0 ? note?.deepWoundSp?.amount : undefined,
    note,
    ...protectionMet(defender, type, sp, attackModifiers.aimed),
  }
}

function banOf(
  fights: FightRules,
  attacker: ActiveModifiers,
  defender: ActiveModifiers,
  { foeHeads }: AttackContext,
  reach: Reach,
): Ban | undefined {
  const { onlyTires, grappling, veAgainstOutsiders, riding, surprising } = attacker.combined
  const useless = attacker.sources.find(
    ({ entry, on }) => (on.onlyTires ?? on.te) && entry && fights.formations?.proofAgainst.includes(entry.id),
  )
  if (foeHeads > 0 && useless?.entry) return banWithReason('proof', { name: useless.entry.name })
  const { id, name } = attacker.profile.striker.weapon
  const why = fights.weaponNotes[id]?.bars?.(attacker.owner)
  if (why) return banWithReason('barred', { name }, why)
  if (onlyTires && reach.gap <= -1) return banWithReason('outreached')
  if (onlyTires && defender.combined.unseen) return banWithReason('unseen')
  if (grappling && veAgainstOutsiders && !defender.combined.grappling) return banWithReason('grappled')
  if (riding && attacker.profile.blade < 1) return banWithReason('short')
  return surprising && defender.owner.has('vedo') && !defender.combined.forcedTactic
    ? banWithReason('surprised')
    : undefined
}

/** The attacker's effects that count against this foe. */
export function attackingParts(
  attacker: ActiveModifiers,
  defender: ActiveModifiers,
  attackContext: AttackContext,
): ModifierSource[] {
  const isFaced = attackContext.turned || defender.combined.attacksFromBehind?.ban
  const sources = sourcesInPlay(attacker, attackContext.charging).filter(({ on }) => !(on.behindFoe && isFaced))
  const alone = sources.find(({ on }) => replacesFoeVe(on))
  return sources.map((source) => {
    const { amount = 0, steps = 0 } = source.on.te ?? {}
    const withTe = (te: Partial<Change>): ModifierSource => ({
      ...source,
      ...sourceOf(source.term, [...source.changes.filter(({ target }) => target !== 'te'), { target: 'te', ...te }]),
    })
    if (alone && source !== alone && source.term.source !== 'overruled')
      return withTe({ amount: Math.min(0, amount), steps: Math.min(0, steps) })
    return source.on.unseen
      ? withTe({ amount, steps: steps - amountOn(defender.combined, 'unseenFoeStepsIgnored') })
      : source
  })
}

const sizeEdge = (attacker: CombatProfile, defender: CombatProfile): number =>
  Math.max(0, attacker.size - defender.size)

export function attackPlanOf(
  attacker: ActiveModifiers,
  defender: ActiveModifiers,
  attackContext: AttackContext,
  attackModifiers: AttackModifiers = {},
): AttackPlan {
  const guard = attackModifiers.guard && modifiersAgainst(attackModifiers.guard, attacker)
  const [own, foe] = [modifiersAgainst(attacker, defender), modifiersAgainst(defender, attacker)]
  return planBetween(own, foe, attackContext, { ...attackModifiers, guard })
}

function planBetween(
  attacker: ActiveModifiers,
  defender: ActiveModifiers,
  attackContext: AttackContext,
  attackModifiers: AttackModifiers,
): AttackPlan {
  const { profile } = attacker
  const { fights } = profile.sheet.rules.edition
  const { formations } = fights
  const { nth, heads, foeHeads } = attackContext
  const sources = attackingParts(attacker, defender, attackContext)
  const own = combineAll(sources)
  const parrier = attackModifiers.guard ?? defender
  const striker = attackModifiers.striker ?? profile.striker
  const attacks = attacker.attacks.total
  const order = attackModifiers.free || heads > 0 ? 0 : fights.attackTe(nth, Math.max(nth, attacks))
  const offType = attackModifiers.type && typeChange(fights, striker, attackModifiers.type)?.amount
  const te = addUp([
    ...profile.te,
    ...voidWeaponTerms(attacker, 'te'),
    woundTerm(attacker, attackContext.column, amountOn(own, 'woundPenaltyReduction')),
    order !== 0 && { source: 'attack-order', name: `${nth}/${Math.max(nth, attacks)}`, amount: order },
    !!offType && { source: 'off-type', name: attackModifiers.type, amount: offType },
    ...termsOn(sources, 'te'),
    ...(nth === 1 && !attackContext.hindered && foeHeads === 0 ? termsOn(sources, 'teOnFirstAttack') : []),
    // The attacker's player sees the foe's cover, but not its effects.
    ...termsOn(defender.sources, 'foeTe').map((term) => (term.source === 'effect' ? { ...term, secret: true } : term)),
    ...(attackModifiers.te ?? []),
  ])
  // F4: of two charges the larger bonus counts once.
  const answered = attackContext.answers ? termsOn(defender.sources, 'chargeExchangeSp') : []
  const clashes = [...termsOn(sources, 'chargeExchangeSp'), ...(attackContext.answers === 'open' ? answered : [])]
  const added = [
    clashes.sort((first, other) => other.amount - first.amount)[0],
    ...(attackContext.charging ? termsOn(sources, 'chargeSp') : []),
    ...(attackModifiers.sp ?? []),
  ]
  const instead = veInstead(fights, sources, defender, attackContext, attackModifiers)
  const reach = reachOf(fights, attacker, parrier, instead === 'unarmed')
  const isTiring = own.onlyTires !== undefined
  const { offHand } = profile
  const tiring = heads > 0 ? formations?.tiringLoss : own.foeVeLossWhenTiring?.amount
  return {
    ban: banOf(fights, attacker, defender, attackContext, reach),
    kind: isTiring ? 'tire' : own.onlyTouches ? 'touch' : 'blow',
    faces: isTiring && !fights.tiring.isRolled ? 0 : fights.faces,
    te,
    ve: veOf(fights, attacker, sources, defender, attackContext, attackModifiers),
    wearsDown: typeof instead !== 'object',
    advantage: advantageOf(te.terms),
    reach,
    nth,
    attacks,
    damage: damageOf(fights, striker, sources, added, defender, attackModifiers),
    offHand:
      offHand && !attackModifiers.striker
        ? { ...damageOf(fights, offHand, sources, added, defender, attackModifiers), hitsOn: offHand.hitsOn }
        : undefined,
    selfWound: own.selfWounding?.amount
      ? { ...damageOf(fights, striker, [], [], attacker, {}), hitsOn: own.selfWounding.amount }
      : undefined,
    extra: amountOn(own, 'foeVeLoss') + sizeEdge(profile, defender.profile) + (isTiring ? (tiring ?? 0) : 0),
    doubled: clashes.length > 0 || answered.length > 0 || parrier.combined.veLossDoubled !== undefined,
    missReduction: amountOn(parrier.combined, 'veLossReduction'),
    lossReduction: parrier.combined.veLoss?.ban
      ? Infinity
      : foeHeads > 0 && heads === 0
        ? (formations?.lossReduction(reach.guarded) ?? 0)
        : 0,
    fixedLoss: heads > 0 ? formations?.missLoss(heads, reach.gap, foeHeads || undefined) : undefined,
    costsVe: own.veLossOnAttacking !== undefined,
    lifeDrain: amountOn(own, 'lifeDrain'),
    massBattle: own.massBattle && fights.massBattle,
    luck: undefined,
    dodge: undefined,
    hits: undefined,
  }
}

/** F5: never below 0. */
export const veAgainst = (plan: AttackPlan, veLoss: number): number =>
  Math.max(0, plan.ve.total - (plan.wearsDown ? veLoss : 0))

/** As a mass battle rounds it, or as it is. */
export const roundedForMassBattle = ({ massBattle }: AttackPlan, value: number): number =>
  massBattle ? 10 * Math.floor((value + 10 - massBattle.roundsUpFrom) / 10) : value

export function facesHitting(fights: FightRules, plan: AttackPlan, veLoss: number): number {
  if (plan.hits !== undefined) return plan.hits
  const roundedUp = plan.massBattle ? 10 - plan.massBattle.roundsUpFrom : 0
  const te = roundedForMassBattle(plan, plan.te.total) + roundedUp
  const faces = facesReaching(te, roundedForMassBattle(plan, veAgainst(plan, veLoss)), plan.faces)
  return fights.extremes ? Math.min(faces, plan.faces - 1) : faces
}

export function oddsOf(fights: FightRules, plan: AttackPlan, veLoss: number): Odds {
  const hits = plan.ban || plan.faces === 0 ? 0 : facesHitting(fights, plan, veLoss)
  const { needs, chance } = oddsOfFaces(hits, plan.faces, plan.advantage)
  return { needs, chance: chance * (plan.luck?.chance ?? 1) * (1 - (plan.dodge?.chance ?? 0)) }
}
