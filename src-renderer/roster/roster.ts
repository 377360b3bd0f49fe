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

  function show(listed: RosterEntry[]): void {
    entries.value = listed.toSorted(byName)
  }

  /** Those of the ids that have no entry leave the list. */
  function replace(ids: string[], listed: RosterEntry[]): void {
    const replaced = new Set(ids)
    const before = entries.value.filter(({ id }) => replaced.has(id))
    if (!isDeepEqual(before, listed.toSorted(byName)))
      show([...entries.value.filter(({ id }) => !replaced.has(id)), ...listed])
  }

  /** Without an entry, the character leaves the list. */
  function follow(id: string, entry?: RosterEntry): void {
    const others = entries.value.filter((other) => other.id !== id)
    const index = entries.value.findIndex((other) => other.id === id && other.name === entry?.name)
    const next = index >= 0 || !entry ? index : others.findIndex((other) => byName(other, entry) > 0)
    entries.value = entry ? others.toSpliced(next < 0 ? others.length : next, 0, entry) : others
  }

  return { entries, active, parties, tags, show, replace, follow }
})
