// The steps that throw dice, as plain data, so that the roll log can keep how to take one again.
import type { Hazard, Victim } from '../health/hazards'
import type { Rolled } from '../table/die'
import { previewAttack, strike, type Attack } from './attack/attack'
import { tryManover } from './attack/manover'
import type { ManoverAttempt } from './attack/manover-plan'
import type { LoggedStep } from './logging'
import type { Encounter, FighterId } from './schema'
import type { FightContext } from './state/fight-state'
import { rerollOf, rerollOfLast, type DiceStep, type Reroll } from './throwing'
import { checkDying } from './turns/dying'
import { hazardInFight } from './turns/hazards'

export type DiceMove =
  | { kind: 'attack'; attack: Attack }
  | { kind: 'manover'; attempt: ManoverAttempt }
  | { kind: 'dying'; id: FighterId }
  | { kind: 'hazard'; hazard: Hazard; struck: Pick<Victim, 'id' | 'sfe'>[] }

export function stepOf(context: FightContext, encounter: Encounter, move: DiceMove): DiceStep {
  switch (move.kind) {
    case 'attack':
      return (throws) => strike(context, encounter, move.attack, throws)
    case 'manover':
      return (throws) => tryManover(context, encounter, move.attempt, throws)
    case 'dying':
      return (throws) => checkDying(context, encounter, move.id, throws)
    case 'hazard':
      return (throws) => hazardInFight(context, encounter, move.struck, move.hazard, throws)
  }
}

export const rerollOfMove = (
  context: FightContext,
  encounter: Encounter,
  move: DiceMove,
  thrown: Rolled[],
  by: FighterId,
): Reroll | undefined =>
  move.kind === 'hazard' ? rerollOfLast(thrown) : rerollOf(stepOf(context, encounter, move), thrown, by)

export function attackDieOf(context: FightContext, encounter: Encounter, move: DiceMove): LoggedStep['attackDie'] {
  if (move.kind !== 'attack') return undefined
  const { te, ve } = previewAttack(context, encounter, move.attack)
  return { terms: te.terms, target: ve.total, targetTerms: ve.terms }
}
