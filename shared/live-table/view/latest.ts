// The order of the rolls that a device holds.
import type { PlayersView, SeenCall, SeenRoll } from '../view-types'

export const newestRolls = ({ rolls }: Pick<PlayersView, 'rolls'>): SeenRoll[] =>
  Object.values(rolls).sort((first, other) => other.at.localeCompare(first.at) || first.id.localeCompare(other.id))

const isBlow = ({ about }: SeenRoll): boolean => about.kind === 'fight' && about.events[0]?.kind !== 'initiative'

/** The last thing that happened in the running fight. */
export const lastBlowIn = (view: Pick<PlayersView, 'rolls' | 'fight'>): SeenRoll | undefined =>
  newestRolls(view).find((roll) => isBlow(roll) && 'fightId' in roll.about && roll.about.fightId === view.fight?.id)

/** It gives way to what has happened in a fight since it was made or last answered. */
export function callOnScreen({ call, rolls }: Pick<PlayersView, 'call' | 'rolls'>): SeenCall | undefined {
  const blow = newestRolls({ rolls }).find(isBlow)
  const times = [call?.at, ...(call?.rows.map(({ rollId = '' }) => rolls[rollId]?.at) ?? [])]
  return !blow || times.some((at) => at && at >= blow.at) ? call : undefined
}
