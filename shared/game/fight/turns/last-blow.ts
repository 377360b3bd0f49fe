// F40: blows of equal initiative arrive at once only between two who fight each other (064_02_01).
import { isUp, mayAct, type Combatant, type FightState } from '../state/fight-state'

/** Whom one who was felled in this very moment may still strike. Nothing for anyone else. */
export function lastBlowTargets(fight: FightState, felled: Combatant): Combatant[] | undefined {
  if (!fight.encounter.tied || isUp(felled) || !mayAct(fight, felled)) return undefined
  const { id, now } = felled.state
  const tied = fight.order.filter(
    ({ state }) => state.now.rank === now.rank && state.now.acted === fight.encounter.pass,
  )
  const attackers = tied.filter(({ state }) => state.target === id || state.now.met?.includes(id))
  // A spell leaves no target behind.
  return attackers.length > 0 ? attackers : tied
}
