// What follows from a dose's resistance, with the S4 check that its harm may call for.
import type { Roller } from '../../core/dice'
import type { CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import { fainted, rollFainting } from '../health/fainting'
import { afterResistance, harmBy, doseOutcomeOf, type PendingDose } from './dose'

export function faintingByDose(
  context: CharacterContext,
  pending: PendingDose,
  hasPassed: boolean,
  roll: Roller,
): ReturnType<typeof rollFainting> {
  const character = afterResistance(context, pending, hasPassed)
  return rollFainting({ ...context, character }, harmBy(doseOutcomeOf(pending, hasPassed)), roll)
}

export function afterDose(
  context: CharacterContext,
  pending: PendingDose,
  hasPassed: boolean,
  faints?: boolean,
): Character {
  const after = afterResistance(context, pending, hasPassed)
  return faints ? fainted(after) : after
}
