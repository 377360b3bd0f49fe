// The lines of the party table: each camp under its heading, in the order that the KM has asked for.
import { computed, type ComputedRef } from 'vue'
import { CAMPS, type Camp } from '@shared/game/table/camps'
import { useCharacters } from '../../roster/characters'
import { useRoster } from '../../roster/roster'
import { useCheck } from '../check'
import { useParty } from '../party'
import { valueOf, type Column } from './columns'

export type OverviewLine = { key: string; camp: Camp; ids?: string[] }

/** A camp's heading has its members' ids; the key of any other line is a character's id. By name, nobody needs to be loaded. */
export function useLines(columns: ComputedRef<Column[]>): ComputedRef<OverviewLine[]> {
  const party = useParty()
  const check = useCheck()
  const roster = useRoster()
  const { sheetOf, damaged } = useCharacters()
  const sortedBy = computed(() => party.seating.sortedBy)

  const ranks = computed(() => {
    if (sortedBy.value === 'chance') return new Map([...check.alone].map(([id, { chance }]) => [id, chance]))
    const column = columns.value.find(({ key }) => key === sortedBy.value)
    return column && new Map(party.members.map((member) => [member.id, valueOf(column.of(sheetOf(member))[0])]))
  })

  return computed(() => {
    const entries = new Map(roster.entries.map((entry) => [entry.id, entry]))
    const rankOf = (id: string): number => ranks.value?.get(id) ?? -Number.MAX_VALUE
    const ids = ranks.value ? party.ids.toSorted((first, other) => rankOf(other) - rankOf(first)) : party.ids
    const seated = (party.seating.isReversed ? ids.toReversed() : ids)
      .flatMap((id) => (damaged.has(id) ? [] : (entries.get(id) ?? [])))
      .map((entry) => ({ key: entry.id, camp: party.campOf(entry) }))
    return CAMPS.flatMap((camp): OverviewLine[] => {
      const own = seated.filter((line) => line.camp === camp)
      return own.length > 0 ? [{ key: camp, camp, ids: own.map(({ key }) => key) }, ...own] : []
    })
  })
}
