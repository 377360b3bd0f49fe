// The order in which a fight's screen lists the fighters.
import type { Encounter } from '../schema'
import { isRunning } from '../state/running'
import type { FighterRowView } from './view'

/**
 * By turn while the fight runs. One who falls keeps the place for the round, so that no row moves under the pointer.
 * Those without a place come last, and before and after the fight everybody is listed by side.
 */
export function inTurnOrder(encounter: Encounter, rows: FighterRowView[]): FighterRowView[] {
  const bySide = rows.toSorted((first, other) => first.state.side - other.state.side)
  if (!isRunning(encounter)) return bySide
  const placed = rows
    .filter(({ rank }) => rank !== undefined)
    .sort((first, other) => (other.rank ?? 0) - (first.rank ?? 0))
  const unplaced = bySide.filter(({ rank }) => rank === undefined)
  const [standing, fallen] = [unplaced.filter(({ isUp }) => isUp), unplaced.filter(({ isUp }) => !isUp)]
  // The players' dice are typed first, so whoever waits for one is on top.
  return encounter.phase === 'initiative' ? [...standing, ...placed, ...fallen] : [...placed, ...standing, ...fallen]
}
