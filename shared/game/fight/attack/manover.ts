// 066: a Manőver through its phases, of which the first that fails ends it (F8).
import { odds, type Odds } from '../../../core/dice'
import { Refusal } from '../../../core/refusal'
import { fortelyTerm, skillLevel } from '../../character/knowledge'
import { SKILL_DIE, rollsOf } from '../../checks/rolls'
import { banOn, termsOn } from '../../effects/resolve'
import { addUp, givenTerms, type Breakdown, type Term, type Terms } from '../../terms'
import { banOfActing, previewOf, refusalOf } from './attack'
import { ban, type Ban } from '../state/bans'
import {
  afterAttack,
  damageFiguresOf,
  inflictHarm,
  meleePlan,
  overruledOf,
  recordWithAftermath,
  veLossOf,
} from './blow'
import { harcmodorOf } from '../catalog/define'
import { bearsPain } from './checks'
import { DISARMED, SHIELD_DAMAGE } from '../catalog/condition-ids'
import type { Dice, DiceSource } from '../state/dice'
import { gainCondition, loseCondition } from '../turns/conditions'
import type { Manover } from '../catalog/entry'
import {
  boxesOf,
  combatantAt,
  fightStateOf,
  isUp,
  currentModifiers,
  type FightContext,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { NO_HARM, attackRoll, missHarm, veLossWithoutWound, damageOfHit, type LandedHit } from './outcome'
import { replacesFoeVe, type AttackPlan } from './plan'
import type { Encounter, FightEvent, FighterId } from '../schema'
import { applyStepWithDice, type DiceStepResult } from '../state/steps'
import { loseAttack, spendAttack } from '../turns/turns'
import { pointsOf } from '../view/view'

export interface ManoverAttempt {
  actor: FighterId
  foe: FighterId
  manover: string
  points?: number
  counterPoints?: number
  /** In place of the usual Nehézség. */
  difficulty?: number
  /** On the target. */
  modifier?: number
  /** The further foes that a sweep reaches. */
  others?: FighterId[]
}

/** `needs` and `chance` are of whoever rolls it. */
export interface ManoverPhase extends Odds {
  phase: Manover['phases'][number]
  value: Breakdown
  target: Breakdown
  faces: number
  advantage: number
  plan?: AttackPlan
}

export interface ManoverPreview {
  ban?: Ban
  chance: number
  phases: ManoverPhase[]
  mostPoints: number
  mostCounter: number
}

const LEAST_HARCMODOR = 3

const isGrappling = ({ group }: Manover): boolean => group === 'grappling'

function partiesOf(fight: FightState, attempt: ManoverAttempt): { actor: Combatant; foe: Combatant; manover: Manover } {
  const manover = fight.fights.manovers.get(attempt.manover)
  if (!manover) throw new Refusal('not-found')
  return { actor: combatantAt(fight, attempt.actor), foe: combatantAt(fight, attempt.foe), manover }
}

function contestOf(fight: FightState, attempt: ManoverAttempt): ManoverPhase {
  const { actor, foe, manover } = partiesOf(fight, attempt)
  const rules = fight.fights.manover
  const [own, other] = [currentModifiers(actor), currentModifiers(foe)]
  const sideOf = ({ profile: { sheet } }: Combatant, points = 0): Terms => [
    { source: 'manover-base', amount: sheet.manover.base.total },
    points > 0 && { source: 'manover-points', value: points, amount: points * rules.perPoint },
    isGrappling(manover) && fortelyTerm(sheet, rules.belharc, (fok) => 2 * fok),
  ]
  const larger = isGrappling(manover) ? actor.profile.size - foe.profile.size : 0
  const value = addUp([
    ...sideOf(actor, attempt.points),
    !!manover.helpedBy &&
      fortelyTerm(actor.profile.sheet, manover.helpedBy, (fok) => 2 * (fok + 1 - (manover.helpedFrom ?? 1))),
    larger > 0 && { source: 'size-edge', amount: 3 * larger },
    ...termsOn(own.sources, 'manover'),
  ])
  const allies = fight.combatants.filter((ally) => ally !== actor && ally.state.target === foe.state.id && isUp(ally))
  const harder =
    manover.harder?.(own.owner, other.owner, { odds: allies.length + 1, foes: 1 + (attempt.others?.length ?? 0) }) ?? 0
  const surprised = own.combined.surprising && !replacesFoeVe(own.combined) ? rules.surprisedDifficulty : 0
  const target = addUp([
    ...sideOf(foe, attempt.counterPoints),
    { source: 'difficulty', amount: (attempt.difficulty ?? manover.difficulty) + harder },
    surprised !== 0 && { source: 'fight-entry', name: 'Meglepetés', amount: surprised },
    actor.state.tried.includes(`${manover.id}/${attempt.foe}`) && { source: 'manover-repeat', amount: 2 },
    manover.meets?.(own.owner, other.owner) === false && { source: 'manover-unmet', amount: 3 },
    ...givenTerms({ modifier: attempt.modifier }),
  ])
  const [{ advantage, needs, chance }] = rollsOf(SKILL_DIE, [{ base: value, target }]).rolls
  return { phase: 'E', value, target, faces: SKILL_DIE, advantage, needs, chance }
}

function ownPlan(fight: FightState, attempt: ManoverAttempt): AttackPlan {
  const { actor, foe, manover } = partiesOf(fight, attempt)
  const { damage } = manover.result ?? {}
  const term = (amount: number): Term | false => amount !== 0 && { source: 'fight-entry', name: manover.name, amount }
  return meleePlan(fight, actor, foe, {
    te: [!manover.plain && term(fight.fights.manover.te)],
    sp: [
      damage === 'aimed' && term(fight.fights.manover.aimedSp(currentModifiers(actor).owner)),
      // It is k20 + 0, without the bare hand's penalty.
      damage === 'fist' && term(-(actor.profile.fist.weapon.sp ?? 0)),
    ],
    aimed: damage === 'aimed' || damage === 'shield',
    pastShield: damage === 'shield',
    striker: damage === 'fist' ? actor.profile.fist : undefined,
  })
}

function previewOn(fight: FightState, attempt: ManoverAttempt): ManoverPreview {
  const { actor, foe, manover } = partiesOf(fight, attempt)
  const rules = fight.fights.manover
  const { combined, tactics, owner, profile } = currentModifiers(actor)
  const isUnopposed = combined.foeVeUnarmed || (manover.pounces && combined.foeVeFixed)
  const skipped = isUnopposed ? 'MOV' : combined.surprising || !isUp(foe) ? 'M' : ''
  const phases = manover.phases
    .filter((phase) => !skipped.includes(phase))
    .map((phase): ManoverPhase => {
      if (phase === 'E') return contestOf(fight, attempt)
      const plan: AttackPlan = {
        ...(phase === 'M' ? meleePlan(fight, foe, actor, { free: true }) : ownPlan(fight, attempt)),
        kind: 'blow',
        ban: undefined,
        faces: fight.fights.faces,
      }
      const { te, ve, faces, advantage, needs, chance } = previewOf(fight, plan, phase === 'M' ? actor : foe)
      return { phase, value: te, target: ve, faces, advantage, needs, chance, plan }
    })
  const mostPoints = Math.min(rules.mostPoints, pointsOf(fight, actor))
  const mostCounter = combined.surprising ? 0 : Math.min(rules.mostCounter, pointsOf(fight, foe))
  const partners = [...rules.tactics, ...(manover.tactics ?? [])]
  const clash = tactics.find(({ id }) => !partners.includes(id))
  const nameOf = (id: string): string => fight.fights.tactics.get(id)?.name ?? id
  const isUntrained =
    !profile.sheet.character.creature && skillLevel(profile.sheet, harcmodorOf(owner)) < LEAST_HARCMODOR
  const barred = manover.bars?.(owner, currentModifiers(foe).owner)
  const grip = manover.result?.foeGains?.includes(DISARMED) && banOn(currentModifiers(foe).sources, 'beingDisarmed')
  const why = [
    clash && ban('pair', { name: manover.name, other: nameOf(clash.id), partners: partners.map(nameOf).join(', ') }),
    // Teljes védekezés leaves no attack, yet some Manőverek go with it.
    banOfActing(fight, actor, combined.veLossMinimal !== undefined),
    barred && ban('barred', { name: manover.name }, barred),
    grip && ban('held', { name: grip.name ?? '' }),
    (actor.members ?? foe.members) && ban('formation', { name: manover.name }),
    actor.state.now.manovered && ban('manovered'),
    isUntrained && ban('untrained'),
    isGrappling(manover) && !manover.forcedBy && !combined.grappling && ban('grapple'),
    isGrappling(manover) && profile.size < foe.profile.size && ban('smaller'),
    (attempt.points ?? 0) > mostPoints && ban('points', { most: mostPoints }),
    (attempt.counterPoints ?? 0) > mostCounter && ban('points', { most: mostCounter }),
  ].find((found): found is Ban => !!found)
  const plain = phases.reduce((product, { phase, chance }) => product * (phase === 'M' ? 1 - chance : chance), 1)
  const [stop, contest] = phases
  const forced =
    manover.forcedBy && stop && contest
      ? stop.chance *
        odds(contest.value.total, contest.target.total + manover.forcedBy, SKILL_DIE, contest.advantage).chance
      : 0
  return { ban: why, chance: why ? 0 : plain + forced, phases, mostPoints, mostCounter }
}

export const previewManover = (context: FightContext, encounter: Encounter, attempt: ManoverAttempt): ManoverPreview =>
  previewOn(fightStateOf(context, encounter), attempt)

function eventOf({ name }: Manover, attempt: ManoverAttempt, success: boolean): Omit<FightEvent, 'round'> {
  const { actor, foe, points = 0, counterPoints = 0, difficulty, modifier } = attempt
  return {
    kind: 'manover',
    who: actor,
    whom: foe,
    what: name,
    success,
    points: points + counterPoints > 0 ? [points, counterPoints] : undefined,
    overruled: overruledOf({ difficulty, modifier }),
  }
}

function succeed(fight: FightState, attempt: ManoverAttempt, victim: Combatant, landing: LandedHit, dice: Dice): void {
  const { actor, manover } = partiesOf(fight, attempt)
  const {
    loses = [],
    foeGains = [],
    foeLoses = [],
    holds,
    ep = 0,
    kills,
    damage,
    stalls,
    severs,
    painTarget,
  } = manover.result ?? {}
  const { sheet } = victim.profile
  const boxes = boxesOf(victim)
  const { id: whom } = victim.state
  const planned = ownPlan(fight, { ...attempt, foe: whom })
  const { brawl, protection } = planned.damage
  const plan = {
    ...planned,
    damage: { ...planned.damage, brawl: brawl || damage === 'knockout', severs },
  }
  const dealt = damage
    ? damageOfHit(plan, actor, sheet, landing, dice, whom)
    : { harm: { ...NO_HARM, ep: kills ? boxes : ep }, sp: undefined }
  const harm = damage === 'shield' ? NO_HARM : damage === 'sweep' ? { ...dealt.harm, veLoss: 0 } : dealt.harm
  const marked = harm.ep + harm.fp
  const aftermath = inflictHarm(fight, victim, harm, dice)
  const isOut = kills || (damage === 'knockout' && marked >= Math.floor(boxes / 4))
  if (isOut) victim.state.wounds.state = kills ? 'dead' : (victim.state.wounds.state ?? 'unconscious')
  const feels = painTarget && isUp(victim) && !protection.undead
  const asks = [
    ...(severs && marked >= Math.ceil(boxes / 3) ? ['severed' as const] : []),
    ...(feels && !bearsPain(victim, painTarget(currentModifiers(actor).owner), dice) ? ['tormented' as const] : []),
  ]
  const event = { ...eventOf(manover, attempt, true), whom, harm, ...damageFiguresOf(dealt, landing.margin), asks }
  recordWithAftermath(fight, event, actor, victim, { ...aftermath, fell: aftermath.fell || isOut })
  if (damage === 'knockout' && !isOut) gainCondition(fight, victim, fight.fights.manover.dazed)
  const dent = damage === 'shield' ? fight.fights.manover.shieldLoss(dealt.sp?.total ?? 0, plan.damage.type) : 0
  const dented = victim.state.conditions.find(({ id }) => id === SHIELD_DAMAGE)?.grade ?? 0
  if (dent > 0) gainCondition(fight, victim, { id: SHIELD_DAMAGE, grade: Math.min(99, dented + dent) })
  if (stalls !== undefined && marked >= stalls) loseAttack(fight, victim)
  for (const id of loses) loseCondition(fight, actor, id)
  for (const id of foeLoses) loseCondition(fight, victim, id)
  for (const id of foeGains) gainCondition(fight, victim, { id, other: holds ? attempt.actor : undefined })
}

export function tryManover(
  context: FightContext,
  encounter: Encounter,
  attempt: ManoverAttempt,
  throws: DiceSource,
): DiceStepResult<{ success: boolean }> {
  return applyStepWithDice(context, encounter, throws, (fight, dice) => {
    const { fights } = fight
    const { actor, foe, manover } = partiesOf(fight, attempt)
    const { ban: why, phases } = previewOn(fight, attempt)
    if (why) throw refusalOf(why)
    const { state } = actor
    state.target = attempt.foe
    state.pointsSpent += attempt.points ?? 0
    foe.state.pointsSpent += attempt.counterPoints ?? 0
    let landing: LandedHit = { face: 0, margin: 0 }
    let success = true
    let surplus = 0
    for (const { phase, plan, advantage, needs, value, target } of phases) {
      if (!success) break
      if (!plan) {
        success = value.total + dice('manover', state.id, SKILL_DIE, advantage, needs) >= target.total + surplus
        continue
      }
      const [by, at] = phase === 'M' ? [foe, actor] : [actor, foe]
      const roll = attackRoll(fights, plan, by.state.id, veLossOf(fight, at), dice)
      if (phase !== 'M') [landing, success] = [roll, roll.hit]
      else if (roll.hit) {
        const dealt = damageOfHit(plan, foe, actor.profile.sheet, roll, dice, state.id)
        const event = {
          kind: 'blow' as const,
          who: attempt.foe,
          whom: state.id,
          what: 'Megakasztás',
          success: true,
          harm: dealt.harm,
          ...damageFiguresOf(dealt, roll.margin),
        }
        recordWithAftermath(fight, event, foe, actor, inflictHarm(fight, actor, dealt.harm, dice))
        surplus = manover.forcedBy ?? 0
        success = surplus > 0 && isUp(actor)
      }
    }
    if (success)
      for (const id of [attempt.foe, ...(attempt.others ?? [])])
        succeed(fight, attempt, combatantAt(fight, id), landing, dice)
    else {
      const plan = ownPlan(fight, attempt)
      const loss =
        landing.face > 0
          ? missHarm(fights, plan, landing.face).veLoss
          : veLossWithoutWound(plan, fights.manover.failureLoss(plan.reach))
      const harm = { ...NO_HARM, veLoss: manover.result?.damage === 'sweep' ? 0 : loss }
      const asks = manover.result?.provokes ? ['free-attacks' as const] : []
      recordWithAftermath(
        fight,
        { ...eventOf(manover, attempt, false), harm, asks },
        actor,
        foe,
        inflictHarm(fight, foe, harm, dice),
      )
    }
    state.tried = [...new Set([...state.tried, `${manover.id}/${attempt.foe}`])]
    state.now.manovered = true
    spendAttack(fight, actor)
    afterAttack(fight, actor, foe, success ? 'landed' : 'missed')
    // After the Manőver's own attack, which must not use them up.
    const { gains = [], once } = manover.result ?? {}
    if (success) for (const id of gains) gainCondition(fight, actor, { id, other: attempt.foe, once })
    return { success }
  })
}
