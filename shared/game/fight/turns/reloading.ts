// F41: reloading belongs to the crossbow. It waits while that is put away, and goes on when it is taken up again.
import { RELOADING } from '../catalog/condition-ids'
import type { Encounter, FighterState } from '../schema'

/** The first round whose Akció the fighter still has. */
const freeRound = ({ round, phase }: Encounter, { now }: FighterState): number =>
  Math.max(1, round) + (now.used > 0 || phase === 'round-over' ? 1 : 0)

/** Takes up a ranged weapon or a spell; without one, a melee weapon. */
export function readyWeapon(encounter: Encounter, state: FighterState, next: string | undefined): void {
  const { opensWith: last, now } = state
  if (next !== undefined && next === last) return
  const round = freeRound(encounter, state)
  const reloading = state.conditions.find(({ id }) => id === RELOADING)
  if (reloading) {
    // The shot was this round's Akció.
    if (now.used > 0) now.done = true
    const left = (reloading.until ?? 0) + 1 - round
    if (last && left > 0) state.unloaded = { ...state.unloaded, [last]: left }
    state.conditions = state.conditions.filter(({ id }) => id !== RELOADING)
  }
  state.opensWith = next
  const { [next ?? '']: rounds, ...others } = state.unloaded ?? {}
  if (!rounds) return
  state.unloaded = others
  state.conditions = [...state.conditions, { id: RELOADING, until: round + rounds - 1 }]
}
