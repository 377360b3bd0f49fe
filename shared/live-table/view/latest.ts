// The order of the rolls that a device holds.
import type { PlayersView, SeenCall, SeenRoll } from '../view-types'

export const newestRolls = ({ rolls }: Pick<PlayersView, 'rolls'>): SeenRoll[] =>
  Object.values(rolls).sort((first, other) => other.at.localeCompare(first.at) || first.id.localeCompare(other.id))

const isBlow = ({ about }: SeenRoll): boolean => about.kind === 'fight' && about.events[0]?.kind !== 'initiative'

/** The last thing that happened in the running fight. */
export const lastBlowIn = (view: Pick<PlayersView, 'rolls' | 'fight'>): SeenRoll | undefined =>
  newestRolls(view).find((roll) => isBlow(roll) && 'fightId' in roll.about && roll.about.fightId === view.fight?.id)

/** While a call is on the screen, only a roll since it was made that is no answer to it. */
export function lastRollOnScreen(view: Pick<PlayersView, 'call' | 'rolls'>): SeenRoll | undefined {
  const call = callOnScreen(view)
  const isNews = ({ id, at }: SeenRoll): boolean =>
    !call || (at > (call.at ?? '') && !call.rows.some(({ rollId }) => rollId === id))
  return newestRolls(view).find(isNews)
}

/** It gives way to a blow since it was made or last answered, and once all have answered, to any later roll. */
export function callOnScreen({ call, rolls }: Pick<PlayersView, 'call' | 'rolls'>): SeenCall | undefined {
  const isAnswered = call?.rows.every(({ outcome }) => outcome)
  const later = newestRolls({ rolls }).find((roll) => isAnswered || isBlow(roll))
  const times = [call?.at, ...(call?.rows.map(({ rollId = '' }) => rolls[rollId]?.at) ?? [])]
  return !later || times.some((at) => at && at >= later.at) ? call : undefined
}
