// One attack on the field, from its plan to its marks. The live fight and the simulator both strike with this.
import type { DamageType } from '../catalog/vocabulary'
import type { Harm } from '../health/damage'
import { addUp } from '../terms'
import { BEHIND } from './condition-ids'
import type { Dice } from './dice'
import { foesOf, headsOf, isUp, markedOf, standNow, stateBefore, type Combatant, type Field } from './field'
import { columnOf, isWorthyFoe, keepSaddle, mark, suffer } from './harm'
import { attackRoll, outcomeOf, type Outcome, type Wounding } from './outcome'
import { planOf, veAgainst, type Manner, type Moment, type Plan } from './plan'
import type { FightEvent } from './schema'
import { closeExchange, keepOnly, spendAttack } from './turns'

/** What the KM sets of a blow, before or after its die. `te`, `ve` and `sp` are final values. */
export type BlowOverrules = Partial<Record<'te' | 've' | 'advantage' | 'sp' | keyof Harm, number>> & { hit?: boolean }

const isCharger = (field: Field, { state }: Combatant): boolean =>
  state.tactics.length > 0 && state.tactics.some(({ id }) => field.fights.tactics.get(id)?.lasts === 'exchange')

/** 065_02: Kiváró waits for one foe only. */
const isBeset = (field: Field, attacker: Combatant, defender: Combatant): boolean =>
  attacker.state.tactics.length > 0 &&
  foesOf(field, attacker).some((foe) => foe !== defender && foe.state.target === attacker.state.id)

export function momentOf(field: Field, attacker: Combatant, defender: Combatant): Moment {
  const { now, conditions } = attacker.state
  const foe = defender.state.now
  const before = stateBefore(field, attacker)
  const marked = markedOf(attacker)
  const isReply = !foe.answered && isCharger(field, defender)
  return {
    // F36: a Kaszabolás takes its place among the round's attacks.
    nth: now.used + now.cleaves + (now.cleaving ? 0 : 1),
    column: columnOf(attacker, before?.marked ?? marked),
    hindered: now.wounded || isBeset(field, attacker, defender),
    turned:
      conditions.length > 0 &&
      conditions.some(({ id, other }) => id === BEHIND && other && other !== defender.state.id),
    charging: !now.charged,
    answers: isReply ? (foe.charged === 'landed' ? 'landed' : 'open') : undefined,
    heads: headsOf(attacker),
    foeHeads: headsOf(defender),
  }
}

/** Whose VÉ a blow at this fighter meets. */
export function parrierOf(field: Field, defender: Combatant): Combatant {
  const guard = field.guards.size > 0 && field.guards.get(defender.state.id)
  return guard && isUp(guard) ? guard : defender
}

export function meleePlan(field: Field, attacker: Combatant, defender: Combatant, manner: Manner): Plan {
  const parrier = parrierOf(field, defender)
  const guard = parrier === defender ? undefined : standNow(parrier)
  return planOf(standNow(attacker), standNow(defender), momentOf(field, attacker, defender), { ...manner, guard })
}

export const veLossOf = (field: Field, parrier: Combatant): number =>
  stateBefore(field, parrier)?.veLoss ?? parrier.state.wounds.veLoss

/** Ends what lasted only for this attack. A shot is no part of a charge's exchange. */
export function afterAttack(
  field: Field,
  attacker: Combatant,
  defender: Combatant,
  how: 'landed' | 'missed' | 'shot',
): void {
  const { state } = attacker
  if (state.conditions.length > 0)
    state.conditions = keepOnly(
      state.conditions,
      ({ id, once }) => !once && field.fights.conditions.get(id)?.lasts !== 'blow',
    )
  if (attacker.members) state.now.met = [...(state.now.met ?? []), defender.state.id]
  if (how === 'shot') return
  if (!state.now.charged && isCharger(field, attacker)) {
    state.now.charged = how
    state.now.chargedAt = defender.state.id
    closeExchange(field, attacker)
  }
  if (isCharger(field, defender)) {
    defender.state.now.answered = true
    closeExchange(field, defender)
  }
}

/** The sums of a wound, as the story keeps them. */
export function figuresOf(
  { sp, marginSp, addedSp }: Wounding,
  margin: number,
): Pick<FightEvent, 'addedSp' | 'margin' | 'armour' | 'sp'> {
  const armourAt = sp?.terms.findIndex(({ source }) => source === 'sfe') ?? -1
  return {
    addedSp,
    margin: marginSp === undefined ? undefined : { by: margin, sp: marginSp },
    armour: sp && armourAt >= 0 ? Math.max(0, addUp(sp.terms.slice(0, armourAt)).total - sp.total) : undefined,
    sp: sp?.total,
  }
}

/** The numbers that the KM has set, if any. */
export function overruledOf(numbers: Record<string, number | boolean | undefined>): FightEvent['overruled'] {
  const set = Object.entries(numbers).flatMap(([key, value]) => (value === undefined ? [] : [[key, Number(value)]]))
  return set.length > 0 ? Object.fromEntries(set) : undefined
}

export interface Aftermath {
  fell: boolean
  saddle: ReturnType<typeof keepSaddle>
}

export function inflict(field: Field, victim: Combatant, harm: Harm, dice: Dice): Aftermath {
  const fell = suffer(field, victim, harm, dice)
  return { fell, saddle: keepSaddle(field, victim, harm, dice) }
}

/** Tells an event with what followed from it. */
export function tellWith(
  field: Field,
  event: Omit<FightEvent, 'round'>,
  victor: Combatant,
  victim: Combatant,
  { fell, saddle }: Aftermath,
): void {
  const asks = [...(event.asks ?? [])]
  if (fell && isWorthyFoe(victor, victim) && victor.state.wounds.veLoss > 0) asks.push('victory')
  if (saddle === 'asked') asks.push('riding')
  field.tell?.({ ...event, asks: asks.length > 0 ? asks : undefined })
  if (saddle === 'lost') field.tell?.({ kind: 'unhorsed', who: victim.state.id })
  if (fell) field.tell?.({ kind: 'fell', who: victim.state.id })
}

export interface Striking {
  /** It costs no attack. */
  free?: boolean
  overrules?: BlowOverrules
  /** Where the KM chose it. */
  type?: DamageType
  /** Where the die changes the damage. */
  replan?(face: number): Plan
}

export function strikeOn(
  field: Field,
  plan: Plan,
  attacker: Combatant,
  defender: Combatant,
  dice: Dice,
  { free, overrules, type, replan }: Striking = {},
): Outcome & Aftermath {
  const { fights } = field
  const parrier = plan.kind === 'shot' ? defender : parrierOf(field, defender)
  const veLoss = veLossOf(field, parrier)
  const rolled = attackRoll(fights, plan, attacker.state.id, veLoss, dice)
  const roll = overrules ? { ...rolled, hit: overrules.hit ?? rolled.hit, sp: overrules.sp } : rolled
  const outcome = outcomeOf(fights, replan?.(roll.face) ?? plan, attacker, defender, roll, dice)
  const { hit, face, sp, ownVeLoss } = outcome
  const { ep, fp, veLoss: lost } = outcome.harm
  const harm = overrules
    ? {
        ...(overrules.ep === undefined ? outcome.harm : {}),
        ep: overrules.ep ?? ep,
        fp: overrules.fp ?? fp,
        veLoss: overrules.veLoss ?? lost,
      }
    : outcome.harm
  const victim = hit && plan.kind !== 'tire' ? defender : parrier
  const { fell, saddle } = inflict(field, victim, harm, dice)
  if (ownVeLoss > 0) mark(field, attacker, { ep: 0, fp: 0, veLoss: ownVeLoss })
  const { now } = attacker.state
  if (!free) spendAttack(field, attacker)
  if (
    fell &&
    plan.kind === 'blow' &&
    isUp(attacker) &&
    now.cleaves < (standNow(attacker).all.cleaves ?? 0) &&
    !attacker.members
  ) {
    now.cleaves += 1
    now.cleaving = true
  }
  const hasLanded = hit && (!fights.extremes || harm.ep + harm.fp > 0)
  afterAttack(field, attacker, defender, plan.kind === 'shot' ? 'shot' : hasLanded ? 'landed' : 'missed')
  if (field.tell) {
    const event: Omit<FightEvent, 'round'> = {
      kind: plan.kind === 'shot' ? 'shot' : plan.kind === 'tire' ? 'tired' : 'blow',
      who: attacker.state.id,
      whom: victim.state.id,
      what: plan.damage.weapon,
      te: plan.te.total,
      ve: veAgainst(plan, veLoss),
      success: hit,
      dodged: (roll.dodged && !hit) || undefined,
      free: free || undefined,
      type,
      ...figuresOf(outcome, roll.margin),
      harm: { ep: harm.ep, fp: harm.fp, veLoss: harm.veLoss },
      overruled: overruledOf(overrules ?? {}),
      asks: fights.extremes && face === 1 && plan.kind !== 'shot' ? ['mishap'] : undefined,
    }
    tellWith(field, event, attacker, victim, { fell, saddle })
  }
  return { hit, face, harm, sp, ownVeLoss, fell, saddle }
}
