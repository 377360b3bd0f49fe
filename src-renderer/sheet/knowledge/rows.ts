import { byName } from '@shared/core/names'
import type { Purchase } from '@shared/game/character/kp'

export interface KnowledgeRow<Entry> {
  entry: Entry
  /** Its place in the character's list. */
  index: number
  purchase?: Purchase
}

/** By name alone, so that a row does not move while its subject is typed. */
export function knowledgeRowsOf<Entry extends { name: string }>(
  entries: Entry[],
  purchases: Purchase[],
): KnowledgeRow<Entry>[] {
  return entries
    .map((entry, index) => ({ entry, index, purchase: purchases[index] }))
    .sort((first, second) => byName(first.entry, second.entry))
}
