// A new situation or effect ends the tactics that it rules out, and the story tells of both.
import type { ActiveEntry, FighterId } from '../schema'
import { whyForbidden } from '../state/bans'
import { profileNow, type Combatant, type FightState } from '../state/fight-state'

export function recordGainsAndLosses(
  fight: FightState,
  who: FighterId,
  list: 'tactics' | 'conditions',
  before: ActiveEntry[],
  after: ActiveEntry[],
): void {
  if (fight.encounter.phase === 'prepared') return
  const named = ({ id, grade }: ActiveEntry): string =>
    `${fight.fights[list].get(id)?.name ?? id}${grade === undefined ? '' : ` (${grade})`}`
  for (const choice of before)
    if (!after.some(({ id }) => id === choice.id)) fight.record?.({ kind: 'lost', who, what: named(choice) })
  for (const what of after.map(named))
    if (!before.map(named).includes(what)) fight.record?.({ kind: 'gained', who, what })
}

export function dropForbiddenTactics(fight: FightState, combatant: Combatant): void {
  const { state } = combatant
  if (!whyForbidden(profileNow(combatant), { ...state, tried: [] })) return
  recordGainsAndLosses(fight, state.id, 'tactics', state.tactics, [])
  state.tactics = []
}
