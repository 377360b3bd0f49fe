import type { RosterEntry } from '@shared/api'
import type { ListedScene } from '@shared/api/scenes'
import { distinctNames } from '@shared/game/character/namesakes'
import { useRoster } from '../roster/roster'

/** In alphabetical order, without the archived and the deleted. Namesakes are numbered as they are at the table. */
export function castOf({ cast }: ListedScene): RosterEntry[] {
  const present = useRoster().active.filter(({ id, kind }) => kind === 'jk' || cast.includes(id))
  const names = distinctNames(present)
  return present
    .filter(({ id }) => cast.includes(id))
    .map((entry) => ({ ...entry, name: names.get(entry.id) ?? entry.name }))
}
