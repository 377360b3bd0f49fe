// 066: a Manőver through its phases, of which the first that fails ends it (F8).
import { openAdvantageOf } from '../../terms'
import { SKILL_DIE } from '../../checks/rolls'
import { PINNED, SHIELD_DAMAGE } from '../catalog/condition-ids'
import type { Encounter, FightEvent } from '../schema'
import type { Dice, DiceSource } from '../state/dice'
import {
  boxesOf,
  currentModifiers,
  isUp,
  type Combatant,
  type FightContext,
  type FightState,
} from '../state/fight-state'
import { applyStepWithDice, type DiceStepResult } from '../state/steps'
import { gainCondition, loseCondition } from '../turns/conditions'
import { endureHold } from '../turns/holds'
import { loseAttack, spendAttack } from '../turns/turns'
import { refusalOf } from './attack'
import {
  afterAttack,
  damageFiguresOf,
  inflictHarm,
  overruledOf,
  parrierOf,
  recordWithAftermath,
  veLossOf,
} from './blow'
import { bearsPain } from './checks'
import {
  canInterrupt,
  megakasztasPlan,
  ownPlan,
  planManover,
  previewPlanned,
  type ManoverAttempt,
  type PlannedManover,
} from './manover-plan'
import { NO_HARM, attackRoll, damageOfHit, veLossWithoutWound, type HitDamage, type LandedHit } from './outcome'
import type { DamageType } from '../../catalog/vocabulary'

function eventOf({ manover, attempt }: PlannedManover, success: boolean): Omit<FightEvent, 'round'> {
  const { actor, foe, points = 0, counterPoints = 0, difficulty, modifier } = attempt
  return {
    kind: 'manover',
    who: actor,
    whom: foe,
    what: manover.name,
    success,
    points: points + counterPoints > 0 ? [points, counterPoints] : undefined,
    overruled: overruledOf({ difficulty, modifier }),
  }
}

/** By the blow's own SP: what its bearer wears does not matter to a shield. */
function dentShield(fight: FightState, victim: Combatant, { sp }: HitDamage, type: DamageType): void {
  const struck = sp?.terms.find(({ source }) => source === 'damage-roll')?.amount ?? 0
  const dent = fight.fights.manover.shieldLoss(struck, type)
  const dented = victim.state.conditions.find(({ id }) => id === SHIELD_DAMAGE)?.grade ?? 0
  if (dent > 0) gainCondition(fight, victim, { id: SHIELD_DAMAGE, grade: Math.min(99, dented + dent) })
}

function succeed(fight: FightState, planned: PlannedManover, victim: Combatant, landing: LandedHit, dice: Dice): void {
  const { manover, actor, setting } = planned
  const { result = {} } = manover
  const { ep = 0, damage, stalls, seversFrom, painTarget } = result
  const kills = result.kills === true && setting.isHumanoid
  const boxes = boxesOf(victim)
  const { id: whom } = victim.state
  const usual = ownPlan(fight, planned, victim)
  const { brawl, protection, type } = usual.damage
  const plan = {
    ...usual,
    damage: { ...usual.damage, brawl: brawl || damage === 'knockout', severs: seversFrom !== undefined },
    // The weapon that the Manőver was allowed for is the one that strikes.
    offHand: undefined,
  }
  const dealt = damage
    ? damageOfHit(plan, actor, currentModifiers(victim).profile.sheet, landing, dice, whom)
    : { harm: { ...NO_HARM, ep: kills ? boxes : ep }, sp: undefined }
  const harm = damage === 'shield' ? NO_HARM : result.takesNoVe ? { ...dealt.harm, veLoss: 0 } : dealt.harm
  const marked = harm.ep + harm.fp
  const aftermath = inflictHarm(fight, victim, harm, dice)
  const isOut = kills || (damage === 'knockout' && marked >= Math.floor(boxes / 4))
  if (isOut) victim.state.wounds.state = kills ? 'dead' : (victim.state.wounds.state ?? 'unconscious')
  const feels = painTarget && isUp(victim) && !protection.undead
  const asks = [
    ...(seversFrom && marked >= Math.ceil(boxes / seversFrom) ? ['severed' as const] : []),
    ...(feels && !bearsPain(victim, painTarget(currentModifiers(actor).owner), dice) ? ['tormented' as const] : []),
  ]
  const event = { ...eventOf(planned, true), whom, harm, ...damageFiguresOf(dealt, landing.margin), asks }
  recordWithAftermath(fight, event, actor, victim, { ...aftermath, fell: aftermath.fell || isOut })
  if (damage === 'knockout' && !isOut) gainCondition(fight, victim, fight.fights.manover.dazed)
  if (damage === 'shield') dentShield(fight, victim, dealt, type)
  if (stalls !== undefined && marked >= stalls) loseAttack(fight, victim)
  const { loses = [], foeLoses = [], foeGains = [], holds } = result
  for (const id of loses) loseCondition(fight, actor, id)
  for (const id of foeLoses) loseCondition(fight, victim, id)
  for (const id of foeGains) gainCondition(fight, victim, { id, other: holds ? actor.state.id : undefined })
  if (foeGains.includes(PINNED)) endureHold(fight, victim, dice)
}

/** A foe's Megakasztás, which can wound but whose miss costs nothing. Tells whether it hit. */
function interrupt(fight: FightState, planned: PlannedManover, foe: Combatant, dice: Dice): boolean {
  const { actor } = planned
  const plan = megakasztasPlan(fight, planned, foe)
  const roll = attackRoll(fight.fights, plan, foe.state.id, veLossOf(fight, parrierOf(fight, actor)), dice)
  if (!roll.hit) return false
  const dealt = damageOfHit(plan, foe, currentModifiers(actor).profile.sheet, roll, dice, actor.state.id)
  const event = {
    kind: 'blow' as const,
    who: foe.state.id,
    whom: actor.state.id,
    what: 'Megakasztás',
    success: true,
    harm: dealt.harm,
    ...damageFiguresOf(dealt, roll.margin),
  }
  recordWithAftermath(fight, event, foe, actor, inflictHarm(fight, actor, dealt.harm, dice))
  return true
}

/** `face` is that of the Végrehajtás, or 0. */
function fail(fight: FightState, planned: PlannedManover, face: number, dice: Dice): void {
  const { fights } = fight
  const { manover, actor, foe, foes } = planned
  const plan = ownPlan(fight, planned, foe)
  const loss = face > 0 ? fights.missLoss(face, plan.reach) : fights.manover.failureLoss(plan.reach)
  const harm = { ...NO_HARM, veLoss: manover.result?.takesNoVe ? 0 : veLossWithoutWound(plan, loss) }
  recordWithAftermath(fight, { ...eventOf(planned, false), harm }, actor, foe, inflictHarm(fight, foe, harm, dice))
  if (!manover.result?.provokes) return
  for (const one of foes) if (isUp(actor) && canInterrupt(fight, one)) interrupt(fight, planned, one, dice)
}

function throwPhases(fight: FightState, planned: PlannedManover, dice: Dice): boolean {
  const { manover, actor, foe, foes } = planned
  let landing: LandedHit = { face: 0, margin: 0 }
  let success = true
  let surplus = 0
  for (const { phase, plan, advantage, needs, value, target } of previewPlanned(fight, planned).phases) {
    if (!success) break
    if (!plan) {
      const face = dice('manover', actor.state.id, SKILL_DIE, advantage, needs, () => openAdvantageOf(value.terms))
      success = value.total + face >= target.total + surplus
    } else if (phase !== 'M') {
      // The target holds what its defender has lost.
      const roll = attackRoll(fight.fights, { ...plan, ve: target }, actor.state.id, 0, dice)
      landing = roll
      success = roll.hit
    } else if (interrupt(fight, planned, foe, dice)) {
      surplus = manover.forcedBy ?? 0
      success = surplus > 0 && isUp(actor)
    }
  }
  if (!success) fail(fight, planned, landing.face, dice)
  else for (const victim of manover.result?.damage ? foes : [foe]) succeed(fight, planned, victim, landing, dice)
  return success
}

export function tryManover(
  context: FightContext,
  encounter: Encounter,
  attempt: ManoverAttempt,
  throws: DiceSource,
): DiceStepResult<{ success: boolean }> {
  return applyStepWithDice(context, encounter, throws, (fight, dice) => {
    const planned = planManover(fight, attempt)
    const { manover, actor, foe, foes } = planned
    const { ban } = previewPlanned(fight, planned)
    if (ban) throw refusalOf(ban)
    const { state } = actor
    const parts =
      manover.against === 'each'
        ? foes.map((one) => planManover(fight, { ...attempt, foe: one.state.id, others: [] }))
        : [planned]
    const success = parts.map((part) => throwPhases(fight, part, dice)).includes(true)
    state.target = attempt.foe
    state.pointsSpent += attempt.points ?? 0
    foe.state.pointsSpent += attempt.counterPoints ?? 0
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
