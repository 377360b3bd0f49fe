// Adding and removing a campaign's own skills, fortélyok and weapons. Characters know them by their ids.
import { sameSpelling, type Named } from '../core/names'
import { customId, freshCustomId } from './catalog/custom'
import type { WeaponKind } from './catalog/vocabulary'
import type { HouseRules } from './house-rules'
import type { Rulebook } from './rulebook'

export type EntryList = 'skills' | 'fortelyok' | 'weapons'
export type EntryIndex = 'skills' | 'fortelyok' | WeaponKind

/** Its links go with it. An id that its name would not give again is remembered. */
export function removeEntry(house: HouseRules, list: EntryList, place: number): void {
  const index = list === 'weapons' ? house.weapons[place]?.kind : list
  const [gone] = house[list].splice(place, 1)
  if (!gone || !index) return
  const { id, name } = gone
  if (list !== 'weapons')
    house.links = house.links.filter((link) => link[list === 'skills' ? 'skill' : 'fortely'] !== id)
  if (id === customId(name)) return
  const others = (house.removed ?? []).filter((entry) => entry.index !== index || entry.id !== id)
  house.removed = [...others, { index, id, name }]
}

/** One that comes back under its last name is the one that the characters still have. */
export function newEntry(rules: Rulebook, { removed = [] }: HouseRules, index: EntryIndex, name: string): Named {
  const isTaken = (id: string): boolean => rules[index].get(id) !== undefined
  const former = removed.findLast((gone) => gone.index === index && sameSpelling(gone.name, name) && !isTaken(gone.id))
  return { id: former?.id ?? freshCustomId(name, isTaken), name }
}
