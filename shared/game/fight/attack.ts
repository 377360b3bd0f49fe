// A blow or a shot of the live fight: its odds beforehand, and the step that settles it.
import type { Odds } from '../../core/dice'
import { Refusal } from '../../core/refusal'
import type { DamageType } from '../catalog/vocabulary'
import { DAMAGE_DIE } from '../health/damage'
import { lifeOf } from '../health/life'
import { damageTypeOf, striking } from '../ranged/aftermath'
import { evaluateShot, type Shot, type ShotResult } from '../ranged/shot'
import { addUp, addUpAtLeast, advantageOf, type Breakdown } from '../terms'
import { ban, whyForbidden, type Ban } from './bans'
import { momentOf, parrierOf, strikeOn, veLossOf, type Aftermath, type BlowOverrules } from './blow'
import type { Throws } from './dice'
import {
  attacksLeft,
  attacksOf,
  combatantAt,
  fieldOf,
  mayAct,
  rangedAt,
  standNow,
  type Arena,
  type Combatant,
  type Field,
} from './field'
import type { Outcome } from './outcome'
import { oddsOf, planOf, targetOf, type Manner, type Plan } from './plan'
import { RELOADING } from './rules'
import type { Encounter, FighterId } from './schema'
import { stepWithDice, type Rolling } from './steps'

export interface Attack {
  attacker: FighterId
  defender: FighterId
  /** By default the weapon's first. */
  type?: DamageType
  /** Granted by the KM: it costs no attack, and the number of attacks does not weigh on it. */
  free?: boolean
  /** Makes it a shot with the ranged weapon of this `weaponKey`. */
  shot?: Shot & { weapon: string }
  overrules?: BlowOverrules
}

export interface Preview
  extends Odds, Pick<Plan, 'ban' | 'kind' | 'faces' | 'advantage' | 'nth' | 'attacks' | 'damage' | 'reach'> {
  /** A shot's CÉ. */
  te: Breakdown
  ve: Breakdown
  shot?: ShotResult
}

export function banOfActing(field: Field, actor: Combatant, free = false): Ban | undefined {
  if (!mayAct(field, actor)) return ban('down')
  if (!free && attacksLeft(field, actor) === 0) return ban('attacks', { attacks: attacksOf(field, actor) })
  // What a status forces replaces the tactics declared before it.
  return whyForbidden(actor.profile, { ...actor.state, tactics: standNow(actor).tactics, tried: [] })
}

export function meleePlan(field: Field, attacker: Combatant, defender: Combatant, manner: Manner): Plan {
  const parrier = parrierOf(field, defender)
  const guard = parrier === defender ? undefined : standNow(parrier)
  return planOf(standNow(attacker), standNow(defender), momentOf(field, attacker, defender), { ...manner, guard })
}

function shotPlan(
  field: Field,
  attacker: Combatant,
  defender: Combatant,
  shot: NonNullable<Attack['shot']>,
  face?: number,
): Plan & { shot: ShotResult } {
  const { rules } = attacker.profile.sheet
  const values = rangedAt(attacker.profile.sheet, shot.weapon)
  if (!values) throw new Refusal('not-found')
  const { ep, fp } = attacker.state.wounds
  const character = { ...attacker.profile.sheet.character, wounds: { ep, fp, veLoss: 0 } }
  const result = evaluateShot({ ...attacker.profile.sheet, character, life: lifeOf({ rules, character }) }, values, {
    ...shot,
    advantage: (shot.advantage ?? 0) + (standNow(attacker).all.ceSteps ?? 0),
  })
  const { sp } = striking({ rules, character, values }, shot, face).values
  const type = damageTypeOf(values)
  const foe = standNow(defender)
  const melee = meleePlan(field, attacker, defender, {})
  return {
    ...melee,
    shot: result,
    ban: result.obstacle && ban('shot'),
    kind: 'shot',
    faces: result.faces,
    te: result.ce,
    ve: result.ve,
    wearsDown: false,
    advantage: result.advantage,
    luck: result.luck,
    hits: result.hit.needs === null ? 0 : result.faces + 1 - result.hit.needs,
    doubled: foe.all.doubled === true,
    strains: false,
    offHand: undefined,
    damage: {
      weapon: values.weapon.name,
      type,
      atutes: values.atutes,
      doubleSfe: values.weapon.traits?.includes('double-sfe'),
      sp,
      // The edition's terms already hold what the face earns.
      steps: advantageOf(sp?.terms ?? []) - field.fights.damageSteps(face ?? 0),
      faces: DAMAGE_DIE,
      brawl: false,
      ...targetOf(foe, type, sp),
    },
  }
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
  const { ban, kind, faces, advantage, nth, attacks, damage, reach, te, shot } = plan
  const lost = plan.wearsDown ? veLossOf(field, parrierOf(field, defender)) : 0
  const ve = addUpAtLeast(0, [...plan.ve.terms, lost > 0 && { source: 've-loss', amount: -lost }])
  return { ban, kind, faces, advantage, nth, attacks, damage, reach, te, ve, shot, ...oddsOf(field.fights, plan, lost) }
}

export function previewAttack(arena: Arena, encounter: Encounter, attack: Attack): Preview {
  const field = fieldOf(arena, encounter)
  return previewOf(field, planAttack(field, attack), combatantAt(field, attack.defender))
}

export const refusalOf = ({ reason: [hu, en] }: Ban): Refusal => new Refusal('forbidden-move', { hu, en })

/** 068_01_09: a crossbow's shot is the round's Akció, and reloading takes those of the next ones. */
function reload(field: Field, { state, profile }: Combatant, key: string): void {
  const values = rangedAt(profile.sheet, key)
  if (!values?.weapon.reload || !values.reload) return
  const until = Math.max(1, field.encounter.round) + values.reload.total
  state.conditions = [...state.conditions.filter(({ id }) => id !== RELOADING), { id: RELOADING, until }]
}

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
    const { free, overrules, shot } = attack
    if (!free) attacker.state.target = attack.defender
    const replan = shot && ((face: number) => planAttack(field, attack, face))
    const result = strikeOn(field, plan, attacker, combatantAt(field, attack.defender), dice, {
      free,
      overrules,
      replan,
    })
    if (shot) reload(field, attacker, shot.weapon)
    return result
  })
}
