// What the KM has settled that the players get of a fighter.
import type { FighterId, ForPlayers, StoredEncounter, StoredFighter } from './schema'
import { isRunning } from './state/running'

export type ForPlayersChange = Omit<ForPlayers, 'appeared'>

/** A formation is hidden with any of its members. */
export const isHidden = ({ fighters }: StoredEncounter, { forPlayers, members }: StoredFighter): boolean =>
  Boolean(
    forPlayers?.hidden || (members && fighters.some((each) => members.includes(each.id) && each.forPlayers?.hidden)),
  )

export const placeOfAppearing = ({ id, forPlayers }: StoredFighter): number => forPlayers?.appeared ?? id

/** So small that whoever joins later, with the next id, still comes after them all. */
const APPEARING_STEP = 1 / 1024

function withoutBlanks(all: ForPlayers): ForPlayers | undefined {
  const set = Object.entries(all).filter(([, value]) => value)
  return set.length > 0 ? Object.fromEntries(set) : undefined
}

/** A formation's members change with it, so that they stay as hidden when it breaks up. */
export function withForPlayers<Own extends StoredEncounter>(
  encounter: Own,
  ids: FighterId[],
  change: ForPlayersChange,
): Own {
  const appeared = Math.max(...encounter.fighters.map(placeOfAppearing)) + APPEARING_STEP
  const fighters = encounter.fighters.map((fighter) => {
    if (!ids.includes(fighter.id) && !ids.includes(fighter.within ?? 0)) return fighter
    const appears = change.hidden === false && isRunning(encounter) && isHidden(encounter, fighter)
    return { ...fighter, forPlayers: withoutBlanks({ ...fighter.forPlayers, ...change, ...(appears && { appeared }) }) }
  })
  return { ...encounter, fighters }
}

/** One who came out of hiding is hidden again. */
export const asAtStart = ({ appeared, ...rest }: ForPlayers = {}): ForPlayers | undefined =>
  withoutBlanks({ ...rest, hidden: rest.hidden ?? appeared !== undefined })
