// A blow or a shot of the live fight: its odds beforehand, and the step that settles it.
import type { Odds } from '../../core/dice'
import { Refusal } from '../../core/refusal'
import type { DamageType } from '../catalog/vocabulary'
import type { ShotResult } from '../ranged/shot'
import { addUp, addUpAtLeast, type Breakdown } from '../terms'
import { ban, whyForbidden, type Ban } from './bans'
import { meleePlan, parrierOf, strikeOn, veLossOf, type Aftermath, type BlowOverrules } from './blow'
import type { Throws } from './dice'
import {
  attacksLeft,
  attacksOf,
  combatantAt,
  fieldOf,
  mayAct,
  standNow,
  type Arena,
  type Combatant,
  type Field,
} from './field'
import type { Outcome } from './outcome'
import { oddsOf, type Plan } from './plan'
import type { Encounter, FighterId } from './schema'
import { reload, shotPlan, type Shooting } from './shooting'
import { stepWithDice, type Rolling } from './steps'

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

export interface Preview
  extends Odds, Pick<Plan, 'ban' | 'kind' | 'faces' | 'advantage' | 'nth' | 'attacks' | 'damage' | 'reach' | 'dodge'> {
  /** A shot's CÉ. */
  te: Breakdown
  ve: Breakdown
  shot?: ShotResult
}

export function banOfActing(field: Field, actor: Combatant, free = false): Ban | undefined {
  if (!mayAct(field, actor)) return ban('down')
  if (!free && attacksLeft(field, actor) === 0) {
    const attacks = attacksOf(field, actor)
    const name = standNow(actor).parts.find(({ effect }) => effect.mostAttacks === attacks)?.term.name
    return name ? ban('limited', { name, attacks }) : ban('attacks', { attacks })
  }
  // What a status forces replaces the tactics declared before it.
  return whyForbidden(actor.profile, { ...actor.state, tactics: standNow(actor).tactics, tried: [] })
}

const setTo = (value: Breakdown, final: number): Breakdown =>
  addUp([...value.terms, { source: 'overruled', amount: final - value.total }])

function planAttack(field: Field, attack: Attack, face?: number): Plan & { shot?: ShotResult } {
  const attacker = combatantAt(field, attack.attacker)
  const defender = combatantAt(field, attack.defender)
  const { type, free, shot, overrules: { te, ve, advantage } = {} } = attack
  const plan = shot
    ? shotPlan(field, attacker, defender, shot, face)
    : meleePlan(field, attacker, defender, { type, free })
  const isMet = !free && attacker.state.now.met?.includes(attack.defender)
  return {
    ...plan,
    ban: banOfActing(field, attacker, free) ?? (attacker === defender ? ban('gone') : isMet ? ban('met') : plan.ban),
    attacks: attacksOf(field, attacker),
    te: te === undefined ? plan.te : setTo(plan.te, te),
    ve: ve === undefined ? plan.ve : setTo(plan.ve, ve),
    wearsDown: plan.wearsDown && ve === undefined,
    hits: te === undefined && ve === undefined ? plan.hits : undefined,
    advantage: advantage ?? plan.advantage,
  }
}

export function previewOf(field: Field, plan: Plan & { shot?: ShotResult }, defender: Combatant): Preview {
  const { ban, kind, faces, advantage, nth, attacks, damage, reach, dodge, te, shot } = plan
  const lost = plan.wearsDown ? veLossOf(field, parrierOf(field, defender)) : 0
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
    ...oddsOf(field.fights, plan, lost),
  }
}

export function previewAttack(arena: Arena, encounter: Encounter, attack: Attack): Preview {
  const field = fieldOf(arena, encounter)
  return previewOf(field, planAttack(field, attack), combatantAt(field, attack.defender))
}

export const refusalOf = ({ reason: [hu, en] }: Ban): Refusal => new Refusal('forbidden-move', { hu, en })

/** Remembers the target, marks all that follows, and moves the turn on if it was the attacker's. */
export function strike(
  arena: Arena,
  encounter: Encounter,
  attack: Attack,
  throws: Throws,
): Rolling<Outcome & Aftermath> {
  return stepWithDice(arena, encounter, throws, (field, dice) => {
    const plan = planAttack(field, attack)
    if (plan.ban) throw refusalOf(plan.ban)
    const attacker = combatantAt(field, attack.attacker)
    const { free, overrules, type, shot } = attack
    if (!free) attacker.state.target = attack.defender
    const replan = shot && ((face: number) => planAttack(field, attack, face))
    const result = strikeOn(field, plan, attacker, combatantAt(field, attack.defender), dice, {
      free,
      overrules,
      type,
      replan,
    })
    if (shot) reload(field, attacker, shot.weapon)
    return result
  })
}
