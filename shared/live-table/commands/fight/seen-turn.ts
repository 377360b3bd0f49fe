// While a hidden fighter is on turn, the player who is shown the turn may take it, ahead of that fighter.
import { isHidden } from '../../../game/fight/for-players'
import type { Encounter } from '../../../game/fight/schema'
import type { FightContext } from '../../../game/fight/state/fight-state'
import { withTurnSettled } from '../../../game/fight/state/steps'
import { withoutHidden } from '../../view/fight'
import { seenNames } from '../../view/names'

const withTurnOf = ({ phase, pass, turn, moment, tied }: Encounter, encounter: Encounter): Encounter => ({
  ...encounter,
  phase,
  pass,
  turn,
  moment,
  tied,
})

/** The whole fight, with its turn where the players see it. */
export function withSeenTurn(context: FightContext, whole: Encounter): Encounter {
  const owner = whole.fighters.find(({ id }) => id === whole.turn)
  if (whole.phase !== 'turns' || !owner || !isHidden(whole, owner)) return whole
  const names = seenNames((id) => context.sheetOf(id)?.character, whole)
  return names.has(owner.id) ? whole : withTurnOf(withoutHidden(context, whole, names), whole)
}

/** Takes a step on the turn that the players see, and gives the hidden fighter its own back. */
export function onSeenTurn<Result extends object>(
  context: FightContext,
  whole: Encounter,
  step: (encounter: Encounter) => Result & { encounter?: Encounter },
): Result {
  const seen = withSeenTurn(context, whole)
  const result = step(seen)
  const { encounter: after } = result
  // A tie or a Kaszabolás that has begun is finished first, as it is before a latecomer.
  if (!after || seen === whole || seen.tied || after.moment === seen.moment) return result
  return { ...result, encounter: withTurnSettled(context, withTurnOf(whole, after)) }
}
