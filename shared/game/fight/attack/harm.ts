// Marks what a fighter suffers or regains.
import type { Harm, Injury } from '../../health/damage'
import { afterRest } from '../../health/rest'
import { afterHealing, woundsAfter } from '../../health/wounds'
import { staysMounted, staysUp } from './checks'
import type { Dice } from '../state/dice'
import { boxesOf, isUp, markedBoxesOf, currentModifiers, type Combatant, type FightState } from '../state/fight-state'

const LAST_COLUMN = 4

export const woundColumnOf = ({ profile }: Combatant, marked: number): number =>
  profile.columnAt[Math.min(marked, profile.boxes)] ?? 0

/** 061_03: after a wound that leaves its victim standing in S4. */
const mayFaint = (victim: Combatant, { ep, fp }: Harm): boolean =>
  ep + fp > 0 &&
  woundColumnOf(victim, markedBoxesOf(victim)) === LAST_COLUMN &&
  isUp(victim) &&
  !currentModifiers(victim).combined.undead

export function markHarm(fight: FightState, victim: Combatant, harm: Injury): void {
  const { state } = victim
  const { tied, moment } = fight.encounter
  if (tied && state.before?.moment !== moment)
    state.before = { moment, marked: markedBoxesOf(victim), veLoss: state.wounds.veLoss, isUp: isUp(victim) }
  state.wounds = woundsAfter(state.wounds, boxesOf(victim), harm)
  if (harm.ep + harm.fp > 0) state.now.wounded = true
  if (harm.ep === 0) state.now.fatigue += harm.veLoss
}

/** Marks the harm and rolls the S4 check. Tells whether the victim has fallen by it. */
export function sufferHarm(fight: FightState, victim: Combatant, harm: Harm, dice: Dice): boolean {
  const wasUp = harm.ep + harm.fp > 0 && isUp(victim)
  markHarm(fight, victim, harm)
  if (!wasUp) return false
  const { state } = victim
  if (mayFaint(victim, harm) && !staysUp(victim, dice)) state.wounds = { ...state.wounds, state: 'unconscious' }
  return !isUp(victim)
}

export function unseat({ fights }: FightState, rider: Combatant): void {
  const { state } = rider
  const mounts = currentModifiers(rider).sources.flatMap(({ entry, on }) => (on.riding && entry ? [entry.id] : []))
  state.conditions = [...state.conditions.filter(({ id }) => !mounts.includes(id)), { id: 'foldon-fekve' }]
  state.tactics = state.tactics.filter(({ id }) => fights.tactics.get(id)?.lasts !== 'exchange')
}

/** 067_01: a wounded rider may fall off. */
export function keepSaddle(fight: FightState, rider: Combatant, { ep }: Harm, dice: Dice): 'kept' | 'lost' | 'asked' {
  const { state } = rider
  const skill = ep > 0 && state.conditions.length > 0 && isUp(rider) && currentModifiers(rider).combined.riding?.skill
  if (!skill) return 'kept'
  const { fights } = fight
  if (!fights.ridingTarget) return 'asked'
  const target = fights.ridingTarget(ep)
  if (target === undefined || staysMounted(rider, skill, target, dice)) return 'kept'
  unseat(fight, rider)
  return 'lost'
}

/** Whether this wound calls for the saddle check, for harm that comes with no dice to roll it. */
export function shakesRider({ fights }: FightState, rider: Combatant, { ep }: Harm): boolean {
  const rides = ep > 0 && isUp(rider) && currentModifiers(rider).combined.riding !== undefined
  return rides && (!fights.ridingTarget || fights.ridingTarget(ep) !== undefined)
}

/** Harm that no foe deals, with its checks and its lines in the story. Tells whether the victim has fallen by it. */
export function recordHarm(fight: FightState, victim: Combatant, harm: Harm, dice: Dice): boolean {
  const { id } = victim.state
  const fell = sufferHarm(fight, victim, harm, dice)
  const saddle = keepSaddle(fight, victim, harm, dice)
  fight.record?.({ kind: 'harmed', whom: id, harm, ...(saddle === 'asked' && { asks: ['riding'] }) })
  if (saddle === 'lost') fight.record?.({ kind: 'unhorsed', who: id })
  if (fell) fight.record?.({ kind: 'fell', who: id })
  return fell
}

/** The boxes that a frenzy added go with it. */
export function fitWounds({ state }: Combatant, boxes: number): void {
  const { ep, fp } = state.wounds
  if (ep + fp > boxes) state.wounds = { ...state.wounds, ep: Math.min(ep, boxes), fp: Math.max(0, boxes - ep) }
}

/** F1: fatigue returns first, and wound loss only `withWounds`. Gives what has returned. */
export function regainVe({ state }: Combatant, most: number, withWounds = false): number {
  const { wounds } = state
  if (wounds.veLoss === 0) return 0
  state.wounds = withWounds ? afterHealing(wounds, { veLoss: most }) : afterRest(wounds, most)
  return wounds.veLoss - state.wounds.veLoss
}

/** 064_02_09: the healed ÉP's share of the wound loss turns to fatigue. Tells whether there was a wound. */
export function regenerateEp({ state }: Combatant, most: number): boolean {
  const { ep, veLossFromWounds = 0 } = state.wounds
  if (ep === 0) return false
  const left = Math.max(0, ep - most)
  state.wounds = { ...state.wounds, ep: left, veLossFromWounds: Math.ceil((veLossFromWounds * left) / ep) || undefined }
  return true
}

export const isWorthyFoe = (victor: Combatant, foe: Combatant): boolean =>
  foe.profile.sheet.character.level >= victor.profile.sheet.character.level
