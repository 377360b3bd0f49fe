// A blow or a shot of the live fight: its odds beforehand, and the step that settles it.
import type { Odds } from '../../../core/dice'
import { Refusal } from '../../../core/refusal'
import type { DamageType } from '../../catalog/vocabulary'
import type { ShotResult } from '../../ranged/shot'
import { addUpAtLeast, type Breakdown } from '../../terms'
import { banWithReason, whyForbidden, type Ban } from '../state/bans'
import { meleePlan, parrierOf, resolveAttack, veLossOf, type HarmAftermath, type BlowOverrules } from './blow'
import type { DiceSource } from '../state/dice'
import {
  attacksLeft,
  attacksThisRound,
  combatantAt,
  fightStateOf,
  mayAct,
  currentModifiers,
  profileNow,
  type FightContext,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import type { AttackOutcome } from './outcome'
import { overruledTo } from './overruled'
import { type AttackPlan } from './plan'
import { oddsOf } from './hit-odds'
import type { Encounter, FighterId } from '../schema'
import { reload, shotPlan, type Shooting } from './shooting'
import { lastBlowTargets } from '../turns/last-blow'
import { applyStepWithDice, type DiceStepResult } from '../state/steps'

export interface Attack {
  attacker: FighterId
  defender: FighterId
  /** By default the weapon's first. */
  type?: DamageType
  /** Granted by the KM: it costs no attack, and the number of attacks does not weigh on it. */
  free?: boolean
  shot?: Shooting
  overrules?: BlowOverrules
}

export interface AttackPreview
  extends
    Odds,
    Pick<AttackPlan, 'ban' | 'kind' | 'faces' | 'advantage' | 'nth' | 'attacks' | 'damage' | 'reach' | 'dodge'> {
  /** A shot's CÉ. */
  te: Breakdown
  ve: Breakdown
  shot?: ShotResult
}

export function banOfActing(fight: FightState, actor: Combatant, free = false, foe?: Combatant): Ban | undefined {
  if (!mayAct(fight, actor)) return banWithReason('down')
  if (foe && lastBlowTargets(fight, actor)?.includes(foe) === false) return banWithReason('felled')
  if (!free && actor.state.now.done) return banWithReason('done')
  if (!free && attacksLeft(fight, actor) === 0) {
    const attacks = attacksThisRound(fight, actor)
    const name = currentModifiers(actor).sources.find(({ on }) => on.maxAttacks?.amount === attacks)?.term.name
    return name ? banWithReason('limited', { name, attacks }) : banWithReason('attacks', { attacks })
  }
  // What a status forces replaces the tactics declared before it.
  return whyForbidden(profileNow(actor), { ...actor.state, tactics: currentModifiers(actor).tactics, tried: [] })
}

export function planAttack(fight: FightState, attack: Attack, face?: number): AttackPlan & { shot?: ShotResult } {
  const attacker = combatantAt(fight, attack.attacker)
  const defender = combatantAt(fight, attack.defender)
  const { type, free, shot, overrules: { te, ve, advantage } = {} } = attack
  const plan = shot
    ? shotPlan(fight, attacker, defender, shot, face)
    : meleePlan(fight, attacker, defender, { type, free })
  const isMet = !free && attacker.state.now.met?.includes(attack.defender)
  return {
    ...plan,
    ban:
      banOfActing(fight, attacker, free, defender) ??
      (attacker === defender ? banWithReason('gone') : isMet ? banWithReason('met') : plan.ban),
    attacks: attacksThisRound(fight, attacker),
    te: overruledTo(plan.te, te),
    ve: overruledTo(plan.ve, ve),
    wearsDown: plan.wearsDown && ve === undefined,
    hits: te === undefined && ve === undefined ? plan.hits : undefined,
    advantage: advantage ?? plan.advantage,
  }
}

export function previewOf(
  fight: FightState,
  plan: AttackPlan & { shot?: ShotResult },
  defender: Combatant,
): AttackPreview {
  const { ban, kind, faces, advantage, nth, attacks, damage, reach, dodge, te, shot } = plan
  const lost = plan.wearsDown ? veLossOf(fight, parrierOf(fight, defender)) : 0
  const ve = addUpAtLeast(0, [...plan.ve.terms, lost > 0 && { source: 've-loss', amount: -lost }])
  return {
    ban,
    kind,
    faces,
    advantage,
    nth,
    attacks,
    damage,
    reach,
    dodge,
    te,
    ve,
    shot,
    ...oddsOf(fight.fights, plan, lost),
  }
}

export const previewAttack = (context: FightContext, encounter: Encounter, attack: Attack): AttackPreview =>
  previewIn(fightStateOf(context, encounter), attack)

/** For several attacks in one fight, whose fighters' modifiers are then worked out once. */
export function previewIn(fight: FightState, attack: Attack): AttackPreview {
  const preview = previewOf(fight, planAttack(fight, attack), combatantAt(fight, attack.defender))
  const hit = attack.overrules?.hit
  return hit === undefined || preview.ban ? preview : { ...preview, chance: Number(hit), needs: hit ? 1 : null }
}

export const refusalOf = ({ reason: [hu, en] }: Ban): Refusal => new Refusal('forbidden-move', { hu, en })

/** Remembers the target, marks all that follows, and moves the turn on if it was the attacker's. */
export function strike(
  context: FightContext,
  encounter: Encounter,
  attack: Attack,
  throws: DiceSource,
): DiceStepResult<AttackOutcome & HarmAftermath> {
  return applyStepWithDice(context, encounter, throws, (fight, dice) => {
    const plan = planAttack(fight, attack)
    if (plan.ban) throw refusalOf(plan.ban)
    const attacker = combatantAt(fight, attack.attacker)
    const { free, overrules, type, shot } = attack
    if (!free) attacker.state.target = attack.defender
    const replan = shot && ((face: number) => planAttack(fight, attack, face))
    const result = resolveAttack(fight, plan, attacker, combatantAt(fight, attack.defender), dice, {
      free,
      overrules,
      type,
      distance: shot?.distance,
      replan,
    })
    if (shot) reload(fight, attacker, shot.weapon)
    return result
  })
}
