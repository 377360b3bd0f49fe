// 061_03: one who is at 0 ÉP checks Edzettség every two minutes, until it is stabilised or dead.
import { refusalOf } from './attack'
import { ban } from './bans'
import { staysAlive } from './checks'
import { STABILISED } from './condition-ids'
import type { Throws } from './dice'
import { combatantAt, fieldOf, type Arena, type Combatant, type Field } from './field'
import { nameOf, type Encounter, type FighterId } from './schema'
import { stepWithDice, type Rolling } from './steps'
import { conditionOf } from './view'

/** F25 */
const ROUNDS_BETWEEN = 12

const isSlipping = (combatant: Combatant): boolean =>
  conditionOf(combatant) === 'dying' &&
  !combatant.members &&
  !combatant.state.conditions.some(({ id }) => id === STABILISED)

/** A life hangs on the die, so the table is asked for it, and it is never rolled unseen. */
export function tellDyingChecks(field: Field): void {
  const { round } = field.encounter
  for (const combatant of field.combatants) {
    const { state } = combatant
    if (conditionOf(combatant) !== 'dying' && state.conditions.some(({ id }) => id === STABILISED))
      state.conditions = state.conditions.filter(({ id }) => id !== STABILISED)
    if (!isSlipping(combatant)) delete state.dyingCheck
    else if ((state.dyingCheck ?? 0) <= round) {
      state.dyingCheck = round + ROUNDS_BETWEEN
      field.tell?.({ kind: 'dying', who: state.id, asks: ['dying'] })
    }
  }
}

/** Tells whether it lives on. */
export const checkDying = (arena: Arena, encounter: Encounter, id: FighterId, throws: Throws): Rolling<boolean> =>
  stepWithDice(arena, encounter, throws, (field, dice) => {
    const combatant = combatantAt(field, id)
    if (!isSlipping(combatant)) throw refusalOf(ban('stable'))
    const { state } = combatant
    const lives = staysAlive(combatant, dice)
    if (!lives) state.wounds.state = 'dead'
    state.dyingCheck = encounter.round + ROUNDS_BETWEEN
    field.tell?.({ kind: lives ? 'survived' : 'died', who: id })
    return lives
  })

/** Those who have been asked for the check and have not yet made it. */
export function dyingChecksDue(
  arena: Arena,
  encounter: Encounter,
): { id: FighterId; name: string; isNjk: boolean; step(throws: Throws): Rolling<boolean> }[] {
  const isAsked = (id: FighterId): boolean =>
    encounter.story.findLast(({ who, kind }) => who === id && (kind === 'dying' || kind === 'survived'))?.kind ===
    'dying'
  const asked = encounter.fighters.filter(({ id, dyingCheck }) => dyingCheck !== undefined && isAsked(id))
  if (asked.length === 0) return []
  return fieldOf(arena, encounter)
    .combatants.filter((combatant) => asked.includes(combatant.state) && isSlipping(combatant))
    .map(({ state, profile }) => ({
      id: state.id,
      name: nameOf(state),
      isNjk: profile.sheet.character.kind === 'njk',
      step: (throws) => checkDying(arena, encounter, state.id, throws),
    }))
}
