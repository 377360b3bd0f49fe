import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { RosterEntry } from '@shared/api'
import { byName, searchable } from '@shared/core/names'
import { ask } from '../app/bridge'

const searchTexts = new WeakMap<RosterEntry, string>()

export function searchTextOf(entry: RosterEntry): string {
  const text = searchTexts.get(entry) ?? searchable([entry.name, entry.raceName, entry.party, ...entry.tags].join(' '))
  searchTexts.set(entry, text)
  return text
}

export type Summary = Omit<RosterEntry, 'deleted'>

const distinct = (names: string[]): string[] =>
  [...new Set(names)].filter(Boolean).sort((first, second) => byName({ name: first }, { name: second }))

/** Who is in the open campaign, in Hungarian alphabetical order. */
export const useRoster = defineStore('roster', () => {
  const entries = shallowRef<RosterEntry[]>([])
  const active = computed(() => entries.value.filter(({ deleted, archived }) => !deleted && !archived))
  const parties = computed(() => distinct(active.value.map(({ party }) => party.trim())))
  const tags = computed(() => distinct(active.value.flatMap((entry) => entry.tags)))

  function show(listed: RosterEntry[]): void {
    entries.value = listed.toSorted(byName)
  }

  async function load(campaignId: string): Promise<void> {
    show(campaignId ? await ask('characters.list', { campaignId }) : [])
  }

  /** Most edits change nothing that the roster shows, and then cost it nothing. */
  function follow(before: Summary | undefined, after: Summary): void {
    if (JSON.stringify(before) === JSON.stringify(after)) return
    const index = entries.value.findIndex(({ id }) => id === after.id)
    const old = entries.value[index]
    if (!old) return
    const entry = { ...old, ...after }
    const others = entries.value.toSpliced(index, 1)
    const next = entry.name === old.name ? index : others.findIndex((other) => byName(other, entry) > 0)
    entries.value = others.toSpliced(next < 0 ? others.length : next, 0, entry)
  }

  return { entries, active, parties, tags, show, load, follow }
})
