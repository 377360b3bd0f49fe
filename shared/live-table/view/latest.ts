// The order of the rolls that a device holds.
import type { PlayersView, SeenRoll } from '../view-types'

export const newestRolls = ({ rolls }: Pick<PlayersView, 'rolls'>): SeenRoll[] =>
  Object.values(rolls).sort((first, other) => other.at.localeCompare(first.at) || first.id.localeCompare(other.id))

/** The last thing that happened in the running fight. */
export const lastBlowIn = (view: Pick<PlayersView, 'rolls' | 'fight'>): SeenRoll | undefined =>
  newestRolls(view).find(
    ({ about }) => about.kind === 'fight' && about.fightId === view.fight?.id && about.events[0]?.kind !== 'initiative',
  )
