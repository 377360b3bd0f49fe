// The steps that give the fighters their initiative rolls.
import type { Roller } from '../../core/dice'
import { initiativeScale } from '../table/initiative'
import { checkedFace, faceShown } from './dice'
import { combatantAt, isUp, type Arena } from './field'
import type { Encounter, FighterId } from './schema'
import { step } from './steps'
import { isNjk, throwInitiative } from './turns'

/** Only for those without a roll; by default for every NJK. */
export const rollInitiative = (arena: Arena, encounter: Encounter, roll: Roller, ids?: FighterId[]): Encounter =>
  step(arena, encounter, (field) => {
    for (const combatant of field.combatants) {
      const { id, now } = combatant.state
      if ((ids ? ids.includes(id) : isNjk(combatant)) && isUp(combatant))
        now.roll ??= throwInitiative(field, combatant, roll)
    }
  })

/** While the round waits for initiative, the NJKs throw again in the new way. */
export function shareDie(
  arena: Arena,
  encounter: Encounter,
  sharedDie: Encounter['sharedDie'],
  roll: Roller,
): Encounter {
  if (encounter.phase !== 'initiative') return { ...encounter, sharedDie }
  const cleared = step(arena, { ...encounter, sharedDie }, ({ combatants }) => {
    for (const { state } of combatants.filter(isNjk)) state.now.roll = undefined
  })
  return rollInitiative(arena, cleared, roll)
}

/** A real die; 0 is a ten. Nothing takes the roll back. */
export const typeInitiative = (arena: Arena, encounter: Encounter, id: FighterId, shown?: number): Encounter =>
  step(arena, encounter, (field) => {
    const { edition } = arena.rules
    const face = shown === undefined ? undefined : faceShown(shown, edition.initiative.faces)
    const { now } = combatantAt(field, id).state
    now.roll = face === undefined ? face : checkedFace(face, initiativeScale(edition).max, 'KÉ')
    now.rank = undefined
  })
