import { byName } from '@shared/core/names'

export interface Row<Entry> {
  entry: Entry
  /** Its place in the character's list. */
  index: number
}

/** By name alone, so that a row does not move while its subject is typed. */
export function rowsOf<Entry extends { name: string }>(entries: Entry[]): Row<Entry>[] {
  return entries.map((entry, index) => ({ entry, index })).sort((first, second) => byName(first.entry, second.entry))
}
