// 066: everything about a Manőver that is known before its dice are thrown.
import { odds, type Odds } from '../../../core/dice'
import { Refusal } from '../../../core/refusal'
import { fortelyTerm, skillLevel } from '../../character/knowledge'
import { SKILL_DIE, rollsOf } from '../../checks/rolls'
import { amountOn, banOn, combineAll, termsOn, type Combined } from '../../effects/resolve'
import { meleeValues } from '../../melee/weapon'
import { addUp, givenTerms, type Breakdown, type Term, type Terms } from '../../terms'
import { DISARMED } from '../catalog/condition-ids'
import type { Manover, ManoverRule, ManoverSetting, ManoverVariant } from '../catalog/entry'
import { hasCrushingWeapon } from '../catalog/manover-needs'
import type { Encounter, FighterId } from '../schema'
import { banWithReason, type Ban } from '../state/bans'
import type { StrikingWeapon } from '../state/combat-profile'
import {
  attacksThisRound,
  combatantAt,
  currentModifiers,
  fightStateOf,
  foesOf,
  isUp,
  type Combatant,
  type FightContext,
  type FightState,
} from '../state/fight-state'
import { pointsOf } from '../view/view'
import { banOfActing, previewOf } from './attack'
import { attackContextOf, meleePlan } from './blow'
import { attackingParts, type AttackPlan } from './plan'
import { replacesFoeVe } from './defence'

export interface ManoverAttempt {
  actor: FighterId
  foe: FighterId
  manover: string
  /** By default the first that can be tried. */
  variant?: string
  points?: number
  counterPoints?: number
  /** In place of the usual Nehézség. */
  difficulty?: number
  /** On the target. */
  modifier?: number
  /** The further foes, of a Manőver against several; by default those whose target is the actor. */
  others?: FighterId[]
  /** By default anyone is but a creature. */
  isHumanoid?: boolean
}

/** `needs` and `chance` are of whoever rolls it. */
interface ManoverPhase extends Odds {
  phase: Manover['phases'][number]
  value: Breakdown
  target: Breakdown
  faces: number
  advantage: number
  plan?: AttackPlan
}

interface ManoverPreview {
  ban?: Ban
  chance: number
  phases: ManoverPhase[]
  mostPoints: number
  mostCounter: number
  /** Before what the fighters add to it. */
  difficulty: number
  /** Those that can be tried, and the one that is. */
  variants: ManoverVariant[]
  variant?: string
  others: FighterId[]
  /** Only where it can matter. */
  isHumanoid?: boolean
}

/** An attempt with its fighters and its variant looked up. */
export interface PlannedManover {
  attempt: ManoverAttempt
  /** With what its variant has differently. */
  manover: Manover
  variants: ManoverVariant[]
  variant?: ManoverVariant
  actor: Combatant
  foe: Combatant
  foes: Combatant[]
  setting: ManoverSetting
  /** What the actor has against this foe. */
  own: Combined
  apply<Result>(rule?: ManoverRule<Result>): Result | undefined
}

const LEAST_HARCMODOR = 3
const POMMEL = 'markolatgomb'

const isGrappling = ({ group }: Manover): boolean => group === 'grappling'

function furtherFoes(fight: FightState, actor: Combatant, { foe, others }: ManoverAttempt): Combatant[] {
  return foesOf(fight, actor).filter(
    ({ state }) => state.id !== foe && (others ? others.includes(state.id) : state.target === actor.state.id),
  )
}

export function planManover(fight: FightState, attempt: ManoverAttempt): PlannedManover {
  const usual = fight.fights.manovers.get(attempt.manover)
  if (!usual) throw new Refusal('not-found')
  const [actor, foe] = [combatantAt(fight, attempt.actor), combatantAt(fight, attempt.foe)]
  const foes = [foe, ...(usual.against ? furtherFoes(fight, actor, attempt) : [])]
  const isAlly = (other: Combatant): boolean =>
    other !== actor &&
    other.state.side === actor.state.side &&
    isUp(other) &&
    foes.some(({ state }) => state.id === other.state.target)
  const setting: ManoverSetting = {
    foes: foes.map((one) => currentModifiers(one).owner),
    allies: fight.combatants.filter(isAlly).length,
    gap: Math.min(...foes.map((one) => meleePlan(fight, actor, one, {}).reach.gap)),
    isHumanoid: attempt.isHumanoid ?? !foe.profile.sheet.character.creature,
  }
  const [own, other] = [currentModifiers(actor), currentModifiers(foe)]
  const apply = <Result>(rule?: ManoverRule<Result>): Result | undefined => rule?.(own.owner, other.owner, setting)
  const variants = usual.variants?.filter(({ bars }) => !apply(bars)) ?? []
  const variant = usual.variants?.find(({ id }) => id === attempt.variant) ?? variants[0]
  const manover: Manover = {
    ...usual,
    difficulty: apply(variant?.difficulty) ?? usual.difficulty,
    phases: variant?.phases ?? usual.phases,
    harder: variant?.harder ?? usual.harder,
    foeTe: variant?.foeTe,
    result: variant?.result ?? usual.result,
  }
  const inPlay = combineAll(attackingParts(own, other, attackContextOf(fight, actor, foe)))
  return { attempt, manover, variants, variant, actor, foe, foes, setting, own: inPlay, apply }
}

function contestOf(fight: FightState, planned: PlannedManover): ManoverPhase {
  const { attempt, manover, actor, foe, foes, own, apply } = planned
  const rules = fight.fights.manover
  const baseOf = ({ profile }: Combatant): number => profile.sheet.manover.base.total
  const sideOf = ({ profile: { sheet } }: Combatant, base: number, points = 0): Terms => [
    { source: 'manover-base', amount: base },
    points > 0 && { source: 'manover-points', value: points, amount: points * rules.perPoint },
    isGrappling(manover) && fortelyTerm(sheet, rules.belharc, (fok) => 2 * fok),
  ]
  const larger = isGrappling(manover) ? actor.profile.size - foe.profile.size : 0
  const { helpedBy } = manover
  const help = apply(helpedBy?.amount) ?? 0
  const value = addUp([
    ...sideOf(actor, baseOf(actor), attempt.points),
    helpedBy && help > 0 && fortelyTerm(actor.profile.sheet, helpedBy.fortely, () => help),
    larger > 0 && { source: 'size-edge', amount: 3 * larger },
    ...termsOn(currentModifiers(actor).sources, 'manover'),
  ])
  const surprised = own.surprising && !replacesFoeVe(own) ? rules.surprisedDifficulty : 0
  const target = addUp([
    ...sideOf(foe, Math.max(...foes.map(baseOf)), attempt.counterPoints),
    { source: 'difficulty', amount: (attempt.difficulty ?? manover.difficulty) + (apply(manover.harder) ?? 0) },
    surprised !== 0 && { source: 'fight-entry', name: 'Meglepetés', amount: surprised },
    actor.state.tried.includes(`${manover.id}/${attempt.foe}`) && { source: 'manover-repeat', amount: 2 },
    apply(manover.meets) === false && { source: 'manover-unmet', amount: 3 },
    ...givenTerms({ modifier: attempt.modifier }),
  ])
  const [{ advantage, needs, chance }] = rollsOf(SKILL_DIE, [{ base: value, target }]).rolls
  return { phase: 'E', value, target, faces: SKILL_DIE, advantage, needs, chance }
}

/** What wounds in place of the weapon in hand: a fist, or the pommel of a weapon that does not crush. */
function strikerOf({ manover, actor }: PlannedManover): StrikingWeapon | undefined {
  const { profile, owner } = currentModifiers(actor)
  if (manover.result?.damage === 'fist') return profile.fist
  if (manover.result?.damage !== 'knockout' || hasCrushingWeapon(owner) || owner.character.creature) return undefined
  return meleeValues(profile.sheet, { id: POMMEL, name: '', kind: 'melee', mesterfegyver: 0, quality: 0 })
}

const termOf = ({ name }: Manover, amount = 0): Term | false => amount !== 0 && { source: 'fight-entry', name, amount }

/** The actor's own attack at one of the foes. */
export function ownPlan(fight: FightState, planned: PlannedManover, victim: Combatant): AttackPlan {
  const { manover, actor, apply } = planned
  const { damage, type, avoidsArmour, bareSp } = manover.result ?? {}
  const isBare = avoidsArmour?.(currentModifiers(victim).owner) === true
  const striker = strikerOf(planned)
  const grapple = currentModifiers(actor).sources.find(({ on }) => on.grappling)
  const plan = meleePlan(fight, actor, victim, {
    te: [!manover.plain && termOf(manover, fight.fights.manover.te)],
    sp: [
      isBare && termOf(manover, apply(bareSp)),
      // It is k20 + 0: without the bare hand's penalty, and without what a grapple does to the weapon in hand.
      striker && termOf(manover, -(striker.weapon.sp ?? 0) - amountOn(grapple?.on ?? {}, 'sp')),
    ],
    aimed: isBare || damage === 'shield',
    pastShield: damage === 'shield',
    type,
    striker,
  })
  return { ...plan, kind: 'blow', faces: fight.fights.faces }
}

export function megakasztasPlan(fight: FightState, { manover, actor }: PlannedManover, foe: Combatant): AttackPlan {
  const plan = meleePlan(fight, foe, actor, { free: true, te: [termOf(manover, manover.foeTe)] })
  return { ...plan, kind: plan.kind === 'touch' ? 'touch' : 'blow', ban: undefined, faces: fight.fights.faces }
}

/** One who has no attack at all this round, as in Teljes védekezés, has no Megakasztás either. */
export const canInterrupt = (fight: FightState, foe: Combatant): boolean =>
  isUp(foe) && attacksThisRound(fight, foe) > 0

function phasesOf(fight: FightState, planned: PlannedManover): ManoverPhase[] {
  const { manover, actor, foe, foes, own } = planned
  const isUnopposed = own.foeVeUnarmed ?? (manover.pounces && own.foeVeFixed)
  const isUnseen = own.surprising ?? (manover.needsToBeSeen && own.behindFoe)
  const skipped = isUnopposed ? 'MOV' : isUnseen || !canInterrupt(fight, foe) ? 'M' : ''
  const attack = (phase: ManoverPhase['phase'], plan: AttackPlan, at: Combatant): ManoverPhase => {
    const { te, ve, faces, advantage, needs, chance } = previewOf(fight, plan, at)
    return { phase, value: te, target: ve, faces, advantage, needs, chance, plan }
  }
  return manover.phases
    .filter((phase) => !skipped.includes(phase))
    .map((phase) => {
      if (phase === 'E') return contestOf(fight, planned)
      if (phase === 'M') return attack(phase, megakasztasPlan(fight, planned, foe), actor)
      return (manover.against === 'best' ? foes : [foe])
        .map((one) => attack(phase, ownPlan(fight, planned, one), one))
        .reduce((best, next) => (next.target.total > best.target.total ? next : best))
    })
}

/** What rules it out because of who and where the fighters are, whatever the round and the tactics. */
export function whyUnfit({ manover, variant, actor, foe, foes, apply }: PlannedManover): Ban | undefined {
  const { name } = manover
  if ([actor, ...foes].some(({ members }) => members)) return banWithReason('formation', { name })
  const barred = apply(manover.bars) || apply(variant?.bars)
  if (barred) return banWithReason('barred', { name }, barred)
  const { combined, owner, profile } = currentModifiers(actor)
  // One who has been parted from its weapon keeps its training, or it could never get free.
  const level = Math.max(
    ...[profile, actor.profile].map(({ sheet, held }) => skillLevel(sheet, held[0].weapon.harcmodor)),
  )
  if (!owner.character.creature && level < LEAST_HARCMODOR) return banWithReason('untrained')
  if (!isGrappling(manover)) return undefined
  const isGrappled = combined.grappling && currentModifiers(foe).combined.grappling
  if (!manover.forcedBy && !isGrappled) return banWithReason('grapple')
  return profile.size < foe.profile.size ? banWithReason('smaller') : undefined
}

function banOf(fight: FightState, planned: PlannedManover): Ban | undefined {
  const { manover, actor, foe } = planned
  const { name } = manover
  const rules = fight.fights.manover
  const { combined, sources, tactics } = currentModifiers(actor)
  const partners = manover.tactics === 'none' ? [] : [...rules.tactics, ...(manover.tactics ?? [])]
  const clash = tactics.find(({ id }) => !partners.includes(id))
  const nameOf = (id: string): string => fight.fights.tactics.get(id)?.name ?? id
  const grip = manover.result?.foeGains?.includes(DISARMED) && banOn(currentModifiers(foe).sources, 'beingDisarmed')
  const hindrance = banOn(sources, 'manover')
  // Teljes védekezés leaves no attack, yet one Manőver of a few goes with it.
  const isGuarded = combined.veLossMinimal !== undefined
  return [
    clash &&
      banWithReason(partners.length > 0 ? 'pair' : 'alone', {
        name,
        other: nameOf(clash.id),
        partners: partners.map(nameOf).join(', '),
      }),
    hindrance && banWithReason('unable', { name: hindrance.name ?? '' }),
    banOfActing(fight, actor, isGuarded, foe),
    grip && banWithReason('held', { name: grip.name ?? '' }),
    whyUnfit(planned),
    actor.state.now.manovered && (rules.oncePerRound || isGuarded) && banWithReason('manovered'),
  ].find((found): found is Ban => !!found)
}

export function previewPlanned(fight: FightState, planned: PlannedManover): ManoverPreview {
  const { attempt, manover, variants, variant, actor, foe, foes, setting, own } = planned
  const rules = fight.fights.manover
  const phases = phasesOf(fight, planned)
  const mostPoints = Math.min(rules.mostPoints, pointsOf(fight, actor))
  const mayCounter = !own.surprising || (rules.surprisedCounters && !replacesFoeVe(own))
  const mostCounter = mayCounter ? Math.min(rules.mostCounter, pointsOf(fight, foe)) : 0
  const why =
    banOf(fight, planned) ??
    phases.find(({ phase }) => phase === 'V')?.plan?.ban ??
    ((attempt.points ?? 0) > mostPoints ? banWithReason('points', { most: mostPoints }) : undefined) ??
    ((attempt.counterPoints ?? 0) > mostCounter ? banWithReason('points', { most: mostCounter }) : undefined)
  const plain = phases.reduce((product, { phase, chance }) => product * (phase === 'M' ? 1 - chance : chance), 1)
  const [stop, contest] = phases
  const forced =
    manover.forcedBy && stop && contest
      ? stop.chance *
        odds(contest.value.total, contest.target.total + manover.forcedBy, SKILL_DIE, contest.advantage).chance
      : 0
  const anatomyMatters = foe.profile.sheet.character.creature ?? currentModifiers(actor).owner.fok('harci-anatomia')
  return {
    ban: why,
    chance: why ? 0 : plain + forced,
    phases,
    mostPoints,
    mostCounter,
    difficulty: manover.difficulty,
    variants,
    variant: variant?.id,
    others: foes.slice(1).map(({ state }) => state.id),
    isHumanoid: manover.anatomical && anatomyMatters ? setting.isHumanoid : undefined,
  }
}

export function previewManover(context: FightContext, encounter: Encounter, attempt: ManoverAttempt): ManoverPreview {
  const fight = fightStateOf(context, encounter)
  return previewPlanned(fight, planManover(fight, attempt))
}
