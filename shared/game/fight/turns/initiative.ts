// The steps that give the fighters their initiative rolls.
import type { Roller } from '../../../core/dice'
import { initiativeScale } from '../../table/initiative'
import { checkedFace, faceShown } from '../state/dice'
import { combatantAt, isUp, type FightContext } from '../state/fight-state'
import type { Encounter, FighterId } from '../schema'
import { applyStep } from '../state/steps'
import { giveUpPlace } from './turns'
import { isNjk, throwInitiative } from './initiative-value'

/** Only for those without a roll; by default for every NJK. */
export const rollInitiative = (
  context: FightContext,
  encounter: Encounter,
  roll: Roller,
  ids?: FighterId[],
): Encounter =>
  applyStep(context, encounter, (fight) => {
    for (const combatant of fight.combatants) {
      const { id, now } = combatant.state
      if ((ids ? ids.includes(id) : isNjk(combatant)) && isUp(combatant))
        now.roll ??= throwInitiative(fight, combatant, roll)
    }
  })

/** While the round waits for initiative, the NJKs throw again in the new way. */
export function shareDie(
  context: FightContext,
  encounter: Encounter,
  sharedDie: Encounter['sharedDie'],
  roll: Roller,
): Encounter {
  if (encounter.phase !== 'initiative') return { ...encounter, sharedDie }
  const cleared = applyStep(context, { ...encounter, sharedDie }, ({ combatants }) => {
    for (const { state } of combatants.filter(isNjk)) state.now.roll = undefined
  })
  return rollInitiative(context, cleared, roll)
}

/** A real die; 0 is a ten. Nothing takes the roll back. */
export const typeInitiative = (context: FightContext, encounter: Encounter, id: FighterId, shown?: number): Encounter =>
  applyStep(context, encounter, (fight) => {
    const { edition } = context.rules
    const face = shown === undefined ? undefined : faceShown(shown, edition.initiative.faces)
    const combatant = combatantAt(fight, id)
    const { now } = combatant.state
    now.roll = face === undefined ? face : checkedFace(face, initiativeScale(edition).max, 'KÉ')
    delete now.seenRoll
    giveUpPlace(fight, combatant)
  })
