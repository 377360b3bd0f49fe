import type { RosterEntry } from '@shared/api'
import type { ListedScene } from '@shared/api/scenes'
import { useRoster } from '../roster/roster'

/** In alphabetical order, without the archived and the deleted. */
export const castOf = ({ cast }: ListedScene): RosterEntry[] => useRoster().active.filter(({ id }) => cast.includes(id))
