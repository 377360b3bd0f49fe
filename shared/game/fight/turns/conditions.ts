// The steps that change what a fighter holds and has: its weapon, tactics and situations. A status becomes an effect.
import { Refusal } from '../../../core/refusal'
import { newStatus } from '../../effects/effects'
import { refusalOf } from '../attack/attack'
import { whyForbidden } from '../state/bans'
import { CHAINED, DISARMED } from '../catalog/condition-ids'
import type { FightEntry } from '../catalog/entry'
import {
  SPELL,
  attacksLeft,
  boxesOf,
  combatantAt,
  profileNow,
  type FightContext,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { fitWounds } from '../attack/harm'
import type { ActiveEntry, Encounter, FighterId, FighterState } from '../schema'
import { usualGrade } from '../state/active-modifiers'
import { applyStep } from '../state/steps'
import { gainEffect, loseEffects } from './effects'
import { dropForbiddenTactics, recordGainsAndLosses } from './forbidden-tactics'
import { clash } from './passing-on'
import { readyWeapon } from './reloading'
import { whyTooLate } from './tactic-changes'
import { giveUpPlace } from './turns'
import { costOfTactics, payForTactics, refundTactics } from './tactic-costs'

export type FighterSetup = Partial<Pick<FighterState, 'weapon' | 'opensWith' | 'target'>> & { late?: boolean }

/** A key that is present is set, even to nothing. */
export const setUpFighter = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  { late, ...rest }: FighterSetup,
): Encounter =>
  applyStep(context, encounter, (fight) => {
    const combatant = combatantAt(fight, id)
    const { state } = combatant
    if ('opensWith' in rest) readyWeapon(fight.encounter, state, rest.opensWith)
    else if ('weapon' in rest && !state.opensWith) readyWeapon(fight.encounter, state, undefined)
    Object.assign(state, rest)
    // To take another weapon it lets go of the one in the chain.
    if ('weapon' in rest || (rest.opensWith && rest.opensWith !== SPELL))
      for (const lost of [DISARMED, CHAINED]) loseCondition(fight, combatant, lost)
    if (late === undefined || late === state.now.late) return
    state.now.late = late
    giveUpPlace(fight, combatant)
  })

/** Replaces the fighter's tactics. They hold from round to round, but for a charge. */
export const setTactics = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  tactics: ActiveEntry[],
): Encounter =>
  applyStep(context, encounter, (fight) => {
    const combatant = combatantAt(fight, id)
    const { state } = combatant
    const why = whyTooLate(fight, combatant, tactics) ?? whyForbidden(profileNow(combatant), { ...state, tactics })
    if (why) throw refusalOf(why)
    recordGainsAndLosses(fight, id, 'tactics', state.tactics, tactics)
    const cost = costOfTactics(combatant)
    state.tactics = tactics.map((choice) => ({ ...choice }))
    if (!costOfTactics(combatant)) refundTactics(combatant, cost)
    if (encounter.phase === 'turns' || encounter.phase === 'round-over') payForTactics(combatant)
  })

/** The tactics that they rule out end. */
function setConditions(fight: FightState, combatant: Combatant, conditions: ActiveEntry[]): void {
  const { state } = combatant
  recordGainsAndLosses(fight, state.id, 'conditions', state.conditions, conditions)
  state.conditions = conditions
  fitWounds(combatant, boxesOf(combatant))
  dropForbiddenTactics(fight, combatant)
}

/** F41: what lasts for one blow ends with the first round in which that blow could be struck. */
export function lastRoundOf(
  { round }: Encounter,
  { lasts, grades }: FightEntry,
  grade: number | undefined,
  isRoundSpent: boolean,
): number | undefined {
  const timed = Array.isArray(lasts) ? lasts[(grade ?? 1) - (grades?.min ?? 1)] : undefined
  const rounds = lasts === 'blow' ? Number(isRoundSpent) : timed
  return rounds === undefined ? undefined : Math.max(1, round) + rounds
}

/** What it excludes ends. */
export function gainCondition(fight: FightState, combatant: Combatant, choice: ActiveEntry, isEcho = false): void {
  const { fights, encounter } = fight
  const { state } = combatant
  const entry = fights.conditions.get(choice.id)
  if (!entry) throw new Refusal('not-found')
  const grade = choice.grade ?? usualGrade(entry)
  if (entry.kind === 'status')
    return gainEffect(fight, combatant, newStatus(combatant.profile.sheet.rules, entry.id, { grade }))
  const { phase } = encounter
  const isRoundSpent =
    entry.lasts === 'blow' && (phase === 'round-over' || (phase === 'turns' && attacksLeft(fight, combatant) === 0))
  const until = choice.until ?? lastRoundOf(encounter, entry, grade, isRoundSpent)
  const kept = state.conditions.filter(({ id }) => !clash(fights, id, entry.id))
  setConditions(fight, combatant, [...kept, { ...choice, grade, until, shared: undefined }])
  if (entry.other === 'mutual') state.target = choice.other ?? state.target
  if (entry.id === DISARMED && state.opensWith !== SPELL) readyWeapon(encounter, state, undefined)
  const partner = entry.other === 'mutual' && !isEcho && fight.byId.get(choice.other ?? 0)
  if (partner) gainCondition(fight, partner, { id: entry.id, other: state.id }, true)
}

export function loseCondition(fight: FightState, combatant: Combatant, id: string): void {
  const { state } = combatant
  loseEffects(fight, combatant, (effect) => effect.kind === 'status' && effect.id === id)
  const choice = state.conditions.find((held) => held.id === id)
  if (!choice) return
  setConditions(
    fight,
    combatant,
    state.conditions.filter((held) => held.id !== id),
  )
  const partner = fight.fights.conditions.get(id)?.other === 'mutual' && fight.byId.get(choice.other ?? 0)
  if (partner) loseCondition(fight, partner, id)
}

/** Adds a status or a situation, or changes a situation's grade. One that cannot go with the others is refused. */
export const addCondition = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  choice: ActiveEntry,
): Encounter =>
  applyStep(context, encounter, (fight) => {
    const combatant = combatantAt(fight, id)
    const conditions = [...combatant.state.conditions.filter((held) => held.id !== choice.id), choice]
    const why = whyForbidden(profileNow(combatant), { tactics: [], conditions })
    if (why) throw refusalOf(why)
    gainCondition(fight, combatant, choice)
  })

export const removeCondition = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  condition: string,
): Encounter => applyStep(context, encounter, (fight) => loseCondition(fight, combatantAt(fight, id), condition))
