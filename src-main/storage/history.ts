// The states that a character has been in. Those that were undone are among them.
import type { HistoryEntry } from '@shared/api/actions'
import { schemaFor } from '@shared/edition-schemas'
import type { Character } from '@shared/game/character/schema'
import type { Database } from './database'
import { requireDocument } from './documents'
import { withPortraitData, walkBack } from './action-log'

const PAGE_SIZE = 30

/** A page of them, the newest first. */
export function listRevisions(db: Database, id: string, olderThan = Infinity): HistoryEntry[] {
  const now = requireDocument(db, 'character', id)
  const characterOf = (state: unknown): Character => schemaFor(now).parse(withPortraitData(db, state))
  const page: HistoryEntry[] = []
  for (const { action, before, after } of walkBack(db, { kind: 'character', id }, now)) {
    if (action.id >= olderThan) continue
    page.push({
      id: action.id,
      savedAt: action.done_at,
      name: action.name,
      author: action.author,
      step: action.step ?? undefined,
      isCurrent: page.length === 0 && olderThan === Infinity,
      character: characterOf(after),
      parent: before === undefined ? undefined : characterOf(before),
    })
    if (page.length === PAGE_SIZE) break
  }
  return page
}
