// Everything about a blow that is known before its die is thrown.
import type { Odds } from '../../../core/dice'
import { amountOn, combineAll, sourceOf, termsOn } from '../../effects/resolve'
import type { Change } from '../../effects/vocabulary'
import { addUp, advantageOf, type Breakdown } from '../../terms'
import { banWithReason, type Ban } from '../state/bans'
import type { CombatProfile } from '../state/combat-profile'
import type { FighterId } from '../schema'
import type { FightRules, MassBattle, Reach } from '../catalog/rules'
import { modifiersAgainst, type ModifierSource, type ActiveModifiers } from '../state/active-modifiers'
import type { AttackContext, AttackModifiers } from './context'
import { sourcesInPlay, voidWeaponTerms, woundTerm } from './own-terms'
import { replacesFoeVe, veInstead, veOf } from './defence'
import { damageOf, typeChange, type DamagePlan } from './damage-plan'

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
