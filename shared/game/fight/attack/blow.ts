// One attack, from its plan to its marks. The live fight and the simulator both strike with this.
import type { DamageType } from '../../catalog/vocabulary'
import type { Harm } from '../../health/damage'
import { afterHealing } from '../../health/wounds'
import { addUp } from '../../terms'
import { BEHIND } from '../catalog/condition-ids'
import type { Dice } from '../state/dice'
import {
  foesOf,
  formationSizeOf,
  isUp,
  markedBoxesOf,
  mayAct,
  currentModifiers,
  stateBeforeTiedBlows,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { woundColumnOf, isWorthyFoe, keepSaddle, markHarm, sufferHarm } from './harm'
import { attackRoll, attackOutcomeOf, type AttackOutcome, type HitDamage } from './outcome'
import { attackPlanOf, type AttackPlan } from './plan'
import { veAgainst } from './hit-odds'
import { type AttackModifiers, type AttackContext } from './context'
import { questionsOfNote, woundSelf } from './weapon-aftermath'
import type { FightEvent } from '../schema'
import { spendAttack } from '../turns/turns'
import { endChargeIfAnswered, keepOnly } from '../turns/charges'
import { initiativeValueOf } from '../turns/initiative-value'

/** What the KM sets of a blow, before or after its die. `te`, `ve` and `sp` are final values. */
export type BlowOverrules = Partial<Record<'te' | 've' | 'advantage' | 'sp' | keyof Harm, number>> & { hit?: boolean }

const isCharger = (fight: FightState, { state }: Combatant): boolean =>
  state.tactics.length > 0 && state.tactics.some(({ id }) => fight.fights.tactics.get(id)?.lasts === 'exchange')

/** 065_02: Kiváró waits for one foe only. */
const isBeset = (fight: FightState, attacker: Combatant, defender: Combatant): boolean =>
  attacker.state.tactics.length > 0 &&
  foesOf(fight, attacker).some((foe) => foe !== defender && foe.state.target === attacker.state.id)

/** 065_02: only an initiative that was won can be given up. */
function hasLostInitiative(attacker: Combatant, defender: Combatant): boolean {
  const [own, foe] = [attacker.state.now.roll, defender.state.now.roll]
  if (attacker.state.tactics.length === 0 || own === undefined || foe === undefined) return false
  return initiativeValueOf(attacker).ke.total + own <= initiativeValueOf(defender).ke.total + foe
}

/** F4: a charge's exchange is with the one whom it has struck at, or until then with its target. */
function isChargedBy(fight: FightState, attacker: Combatant, { state }: Combatant): boolean {
  const partner = fight.byId.get(state.now.chargedAt ?? state.target ?? 0)
  return !partner || partner === attacker || !mayAct(fight, partner)
}

export function attackContextOf(fight: FightState, attacker: Combatant, defender: Combatant): AttackContext {
  const { now, conditions } = attacker.state
  const foe = defender.state.now
  const before = stateBeforeTiedBlows(fight, attacker)
  const marked = markedBoxesOf(attacker)
  const isOpen = !foe.answered && isCharger(fight, defender)
  const isReply = isOpen && isChargedBy(fight, attacker, defender)
  return {
    // F36: a Kaszabolás takes its place among the round's attacks.
    nth: now.used + now.cleaves + (now.cleaving ? 0 : 1),
    column: woundColumnOf(attacker, before?.marked ?? marked),
    hindered: now.wounded || isBeset(fight, attacker, defender) || hasLostInitiative(attacker, defender),
    turned:
      conditions.length > 0 &&
      conditions.some(({ id, other }) => id === BEHIND && other && other !== defender.state.id),
    charging: !now.charged,
    answers: isReply ? (foe.charged === 'landed' ? 'landed' : 'open') : undefined,
    exposed: isOpen && foe.charged !== 'landed',
    helpless: !(stateBeforeTiedBlows(fight, defender)?.isUp ?? isUp(defender)),
    heads: formationSizeOf(attacker),
    foeHeads: formationSizeOf(defender),
  }
}

/** Whose VÉ a blow at this fighter meets. */
export function parrierOf(fight: FightState, defender: Combatant): Combatant {
  const guard = fight.guards.size > 0 && fight.guards.get(defender.state.id)
  return guard && isUp(guard) ? guard : defender
}

export function meleePlan(
  fight: FightState,
  attacker: Combatant,
  defender: Combatant,
  attackModifiers: AttackModifiers,
): AttackPlan {
  const parrier = parrierOf(fight, defender)
  const guard = parrier === defender ? undefined : currentModifiers(parrier)
  return attackPlanOf(
    currentModifiers(attacker),
    currentModifiers(defender),
    attackContextOf(fight, attacker, defender),
    { ...attackModifiers, guard },
  )
}

export const veLossOf = (fight: FightState, parrier: Combatant): number =>
  stateBeforeTiedBlows(fight, parrier)?.veLoss ?? parrier.state.wounds.veLoss

/** Ends what lasted only for this attack. A shot is no part of a charge's exchange. */
export function afterAttack(
  fight: FightState,
  attacker: Combatant,
  defender: Combatant,
  how: 'landed' | 'missed' | 'shot',
): void {
  const { state } = attacker
  if (state.conditions.length > 0)
    state.conditions = keepOnly(
      state.conditions,
      ({ id, once }) => !once && fight.fights.conditions.get(id)?.lasts !== 'blow',
    )
  if (attacker.members) state.now.met = [...(state.now.met ?? []), defender.state.id]
  if (how === 'shot') return
  if (!state.now.charged && isCharger(fight, attacker)) {
    state.now.charged = how
    state.now.chargedAt = defender.state.id
    endChargeIfAnswered(fight, attacker)
  }
  if (isCharger(fight, defender) && isChargedBy(fight, attacker, defender)) {
    defender.state.now.answered = true
    endChargeIfAnswered(fight, defender)
  }
}

/** The sums of a wound, as the story keeps them. */
export function damageFiguresOf(
  { sp, marginSp, addedSp }: HitDamage,
  margin: number,
): Pick<FightEvent, 'addedSp' | 'margin' | 'spTerms' | 'armour' | 'sp'> {
  const armourAt = sp?.terms.findIndex(({ source }) => source === 'sfe') ?? -1
  const met = armourAt < 0 ? sp?.terms : sp?.terms.slice(0, armourAt)
  return {
    addedSp,
    spTerms: met && met.length > 1 ? met.slice(1) : undefined,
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

export interface HarmAftermath {
  fell: boolean
  saddle: ReturnType<typeof keepSaddle>
}

export function inflictHarm(fight: FightState, victim: Combatant, harm: Harm, dice: Dice): HarmAftermath {
  const fell = sufferHarm(fight, victim, harm, dice)
  return { fell, saddle: keepSaddle(fight, victim, harm, dice) }
}

/** Tells an event with what followed from it. */
export function recordWithAftermath(
  fight: FightState,
  event: Omit<FightEvent, 'round'>,
  victor: Combatant,
  victim: Combatant,
  { fell, saddle }: HarmAftermath,
): void {
  const asks = [...(event.asks ?? [])]
  if (fell && isWorthyFoe(victor, victim) && victor.state.wounds.veLoss > 0) asks.push('victory')
  if (saddle === 'asked') asks.push('riding')
  fight.record?.({ ...event, asks: asks.length > 0 ? asks : undefined })
  if (saddle === 'lost') fight.record?.({ kind: 'unhorsed', who: victim.state.id })
  if (fell) fight.record?.({ kind: 'fell', who: victim.state.id })
}

interface StrikeOptions {
  /** It costs no attack. */
  free?: boolean
  overrules?: BlowOverrules
  /** Where the KM chose it. */
  type?: DamageType
  distance?: number
  /** Where the die changes the damage. */
  replan?(face: number): AttackPlan
}

export function resolveAttack(
  fight: FightState,
  plan: AttackPlan,
  attacker: Combatant,
  defender: Combatant,
  dice: Dice,
  { free, overrules: given, type, distance, replan }: StrikeOptions = {},
): AttackOutcome & HarmAftermath {
  const { fights } = fight
  const parrier = plan.kind === 'shot' ? defender : parrierOf(fight, defender)
  const veLoss = veLossOf(fight, parrier)
  const rolled = attackRoll(fights, plan, attacker.state.id, veLoss, dice)
  const roll = given ? { ...rolled, hit: given.hit ?? rolled.hit, sp: given.sp } : rolled
  // The damage that the KM has set is that of a hit.
  const overrules =
    given && !roll.hit && plan.kind !== 'tire' ? { ...given, sp: undefined, ep: undefined, fp: undefined } : given
  const outcome = attackOutcomeOf(fights, replan?.(roll.face) ?? plan, attacker, defender, roll, dice)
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
  const { fell, saddle } = inflictHarm(fight, victim, harm, dice)
  if (ownVeLoss > 0) markHarm(fight, attacker, { ep: 0, fp: 0, veLoss: ownVeLoss })
  if (plan.lifeDrain > 0 && harm.ep > 0)
    attacker.state.wounds = afterHealing(attacker.state.wounds, { ep: Math.min(plan.lifeDrain, harm.ep) })
  const { now } = attacker.state
  if (!free) spendAttack(fight, attacker)
  if (
    fell &&
    plan.kind === 'blow' &&
    isUp(attacker) &&
    now.cleaves < (currentModifiers(attacker).combined.attacksAfterFelling?.amount ?? 0) &&
    !attacker.members
  ) {
    now.cleaves += 1
    now.cleaving = true
  }
  const hasLanded = hit && (!fights.extremes || harm.ep + harm.fp > 0)
  afterAttack(fight, attacker, defender, plan.kind === 'shot' ? 'shot' : hasLanded ? 'landed' : 'missed')
  if (fight.record) {
    const event: Omit<FightEvent, 'round'> = {
      kind: plan.kind === 'shot' ? 'shot' : plan.kind === 'tire' ? 'tired' : 'blow',
      who: attacker.state.id,
      whom: victim.state.id,
      what: plan.damage.weapon,
      te: plan.te.total,
      ve: veAgainst(plan, veLoss),
      distance,
      success: hit,
      dodged: (roll.dodged && !hit) || undefined,
      free: free || undefined,
      type,
      ...damageFiguresOf(outcome, roll.margin),
      harm: { ep: harm.ep, fp: harm.fp, veLoss: harm.veLoss },
      overruled: overruledOf(overrules ?? {}),
      ...questionsOfNote(outcome.note, harm),
      ...(fights.extremes && face === 1 && plan.kind !== 'shot' && { asks: ['mishap' as const] }),
    }
    recordWithAftermath(fight, event, attacker, victim, { fell, saddle })
  }
  woundSelf(fight, plan, attacker, face, dice)
  return { hit, face, harm, sp, ownVeLoss, fell, saddle }
}
