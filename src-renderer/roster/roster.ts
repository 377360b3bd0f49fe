import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { RosterEntry } from '@shared/api'
import { byName, caseless, searchable } from '@shared/core/names'
import { isDeepEqual } from '@shared/core/patches'

const searchTexts = new WeakMap<RosterEntry, string>()

export function searchTextOf(entry: RosterEntry): string {
  const text =
    searchTexts.get(entry) ??
    searchable([entry.name, entry.player, entry.raceName, entry.party, ...entry.tags].join(' '))
  searchTexts.set(entry, text)
  return text
}

/** Of spellings that differ only in case, one with capitals stands for all. */
const distinct = (names: string[]): string[] =>
  [
    ...new Map(
      [...new Set(names)]
        .sort()
        .reverse()
        .map((name) => [caseless(name), name]),
    ).values(),
  ]
    .filter(Boolean)
    .sort((first, second) => byName({ name: first }, { name: second }))

/** Who is in the open campaign, in Hungarian alphabetical order. */
export const useRoster = defineStore('roster', () => {
  const entries = shallowRef<RosterEntry[]>([])
  const active = computed(() => entries.value.filter(({ deleted, archived }) => !deleted && !archived))
  const parties = computed(() => distinct(active.value.map(({ party }) => party.trim())))
  const tags = computed(() => distinct(active.value.flatMap((entry) => entry.tags)))

  /** Of namesakes the oldest comes first, as that is the order in which they are numbered. */
  const arrivals = new Map<string, number>()
  const noteArrival = ({ id }: RosterEntry): unknown => arrivals.has(id) || arrivals.set(id, arrivals.size)
  const inOrder = (first: RosterEntry, other: RosterEntry): number =>
    byName(first, other) || (arrivals.get(first.id) ?? 0) - (arrivals.get(other.id) ?? 0)

  function show(listed: RosterEntry[]): void {
    arrivals.clear()
    listed.forEach(noteArrival)
    entries.value = listed.toSorted(inOrder)
  }

  /** Those of the ids that have no entry leave the list. */
  function replace(ids: string[], listed: RosterEntry[]): void {
    const replaced = new Set(ids)
    const before = entries.value.filter(({ id }) => replaced.has(id))
    listed.forEach(noteArrival)
    if (!isDeepEqual(before, listed.toSorted(inOrder)))
      entries.value = [...entries.value.filter(({ id }) => !replaced.has(id)), ...listed].sort(inOrder)
  }

  /** Without an entry, the character leaves the list. */
  function follow(id: string, entry?: RosterEntry): void {
    if (entry) noteArrival(entry)
    const others = entries.value.filter((other) => other.id !== id)
    const index = entries.value.findIndex((other) => other.id === id && other.name === entry?.name)
    const next = index >= 0 || !entry ? index : others.findIndex((other) => inOrder(other, entry) > 0)
    entries.value = entry ? others.toSpliced(next < 0 ? others.length : next, 0, entry) : others
  }

  return { entries, active, parties, tags, show, replace, follow }
})
