// How the live fight takes a step: on a draft, so that the encounter that it is given stays as it is.
import { produce } from 'immer'
import { isDeepEqual } from '../../../core/patches'
import type { Die, Rolled } from '../../table/die'
import { MissingDie, diceFrom, type Dice, type DiceSource } from './dice'
import { attacksLeft, fightStateOf, mayAct, type FightContext, type FightState } from './fight-state'
import { isRunning, refuseSecondFight } from './running'
import type { Encounter, FightEvent } from '../schema'
import { beginPendingEffects } from '../turns/effect-start'
import { passOnSituations } from '../turns/passing-on'
import { advanceTurn, placeLatecomers } from '../turns/turns'
import { releaseFromFallen } from '../turns/charges'

/** The turn moves only if its owner has had it, or can no longer take it. */
export function withTurnSettled(context: FightContext, before: Encounter): Encounter {
  if (before.phase !== 'turns' && before.phase !== 'round-over') return before
  // Moving the turn changes no fighter, so it needs no draft.
  const encounter: Encounter = { ...before, phase: 'turns' }
  const fight = fightStateOf(context, encounter)
  const owner = fight.byId.get(encounter.turn ?? 0)
  const isDue = owner && (owner.state.now.acted < encounter.pass || owner.state.now.cleaving)
  if (isDue && mayAct(fight, owner) && attacksLeft(fight, owner) > 0) return before
  advanceTurn(fight)
  return isDeepEqual(before, encounter) ? before : encounter
}

export function applyStep(context: FightContext, encounter: Encounter, change: (fight: FightState) => void): Encounter {
  const changed = produce(encounter, (draft) => {
    const fight = fightStateOf(context, draft)
    fight.record = (event) => void draft.story.push({ ...event, round: draft.round })
    change(fight)
    passOnSituations(context, fight)
    if (isRunning(draft)) beginPendingEffects(fight)
    releaseFromFallen(fight)
    placeLatecomers(fight)
  })
  refuseSecondFight(encounter, changed, context.running ?? [])
  return withTurnSettled(context, changed)
}

/** A step that needs dice either asks for the next one, and changes nothing, or is done. */
export type DiceStepResult<Result> =
  | { asks: Die; thrown: Rolled[] }
  | { asks?: undefined; thrown: Rolled[]; encounter: Encounter; events: FightEvent[]; result: Result }

export function applyStepWithDice<Result>(
  context: FightContext,
  encounter: Encounter,
  throws: DiceSource,
  change: (fight: FightState, dice: Dice) => Result,
): DiceStepResult<Result> {
  const thrown: Rolled[] = []
  try {
    let result!: Result
    const next = applyStep(context, encounter, (fight) => {
      const { record: tell } = fight
      let told = 0
      fight.record = (event) => {
        tell?.(told < thrown.length ? { ...event, dice: thrown.slice(told) } : event)
        told = thrown.length
      }
      result = change(fight, diceFrom(throws, thrown))
    })
    return { thrown, encounter: next, events: next.story.slice(encounter.story.length), result }
  } catch (error) {
    if (error instanceof MissingDie) return { asks: error.die, thrown }
    throw error
  }
}
