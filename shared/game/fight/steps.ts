// How the live fight takes a step: on a draft, so that the encounter that it is given stays as it is.
import { produce } from 'immer'
import { isAlike } from '../../core/patches'
import type { Die, Rolled } from '../table/die'
import { MissingDie, diceFrom, type Dice, type Throws } from './dice'
import { attacksLeft, fieldOf, mayAct, type Arena, type Field } from './field'
import { refuseSecondFight } from './running'
import type { Encounter, FightEvent } from './schema'
import { advance, placeLatecomers, releaseFromFallen } from './turns'

/** The turn moves only if its owner has had it, or can no longer take it. */
export function withTurnSettled(arena: Arena, before: Encounter): Encounter {
  if (before.phase !== 'turns' && before.phase !== 'round-over') return before
  // Moving the turn changes no fighter, so it needs no draft.
  const encounter: Encounter = { ...before, phase: 'turns' }
  const field = fieldOf(arena, encounter)
  const owner = field.byId.get(encounter.turn ?? 0)
  const isDue = owner && (owner.state.now.acted < encounter.pass || owner.state.now.cleaving)
  if (isDue && mayAct(field, owner) && attacksLeft(field, owner) > 0) return before
  advance(field)
  return isAlike(before, encounter) ? before : encounter
}

export function step(arena: Arena, encounter: Encounter, change: (field: Field) => void): Encounter {
  const changed = produce(encounter, (draft) => {
    const field = fieldOf(arena, draft)
    field.tell = (event) => void draft.story.push({ ...event, round: draft.round })
    change(field)
    releaseFromFallen(field)
    placeLatecomers(field)
  })
  refuseSecondFight(encounter, changed, arena.running ?? [])
  return withTurnSettled(arena, changed)
}

/** A step that needs dice either asks for the next one, and changes nothing, or is done. */
export type Rolling<Result> =
  | { asks: Die; thrown: Rolled[] }
  | { asks?: undefined; thrown: Rolled[]; encounter: Encounter; events: FightEvent[]; result: Result }

export function stepWithDice<Result>(
  arena: Arena,
  encounter: Encounter,
  throws: Throws,
  change: (field: Field, dice: Dice) => Result,
): Rolling<Result> {
  const thrown: Rolled[] = []
  try {
    let result!: Result
    const next = step(arena, encounter, (field) => {
      const { tell } = field
      let told = 0
      field.tell = (event) => {
        tell?.(told < thrown.length ? { ...event, dice: thrown.slice(told) } : event)
        told = thrown.length
      }
      result = change(field, diceFrom(throws, thrown))
    })
    return { thrown, encounter: next, events: next.story.slice(encounter.story.length), result }
  } catch (error) {
    if (error instanceof MissingDie) return { asks: error.die, thrown }
    throw error
  }
}
