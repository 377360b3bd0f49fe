// Migration 0003's second half: each character's tree of whole states becomes actions and undos in the action log.
import { inflateSync } from 'node:zlib'
import type { PlacedCharacter } from '@shared/api/actions'
import { schemaFor } from '@shared/edition-schemas'
import type { Database } from './database'
import { addAction, markUndone } from './action-log'
import { readPicture } from './pictures'
import { sql } from './sql'

interface RevisionRow {
  id: number
  parent_id: number | null
  saved_at: string
  portrait_hash: string | null
  snapshot: Buffer
}

interface Owner {
  id: string
  name: string
  campaign_id: string
  deleted: number
  revision_id: number | null
}

function stateOf(db: Database, owner: Owner, row: RevisionRow): PlacedCharacter | undefined {
  try {
    const snapshot = JSON.parse(inflateSync(row.snapshot).toString())
    const character = schemaFor(snapshot).parse({ ...snapshot, portrait: readPicture(db, row.portrait_hash) })
    return { ...character, campaignId: owner.campaign_id, deleted: owner.deleted === 1 }
  } catch {
    // A state that the release could not open either.
    return undefined
  }
}

function carryOver(db: Database, owner: Owner): void {
  const key = { kind: 'character', id: owner.id } as const
  const heading = { campaignId: owner.campaign_id, name: owner.name, at: '' }
  // From the first state to the present one. A new revision's parent is always on it, since a redo followed the latest.
  const path: { id: number; state?: PlacedCharacter; actionId?: number }[] = []
  function undoUntil(id: number | null): void {
    while (path.length > 1 && path.at(-1)?.id !== id) {
      const [undone, after] = [path.pop(), path.at(-1)?.state]
      if (!undone?.actionId || !after) continue
      const undo = addAction(db, { ...heading, step: 'undo' }, [{ ...key, before: undone.state, after }])
      markUndone(db, undone.actionId, undo)
    }
  }
  for (const row of sql<RevisionRow>(db, 'SELECT * FROM revisions WHERE character_id = ? ORDER BY id').all(owner.id)) {
    heading.at = row.saved_at
    undoUntil(row.parent_id)
    const before = path.at(-1)?.state
    const after = stateOf(db, owner, row) ?? before
    path.push({ id: row.id, state: after, actionId: after && addAction(db, heading, [{ ...key, before, after }]) })
  }
  undoUntil(owner.revision_id)
}

export function carryOverRevisions(db: Database): void {
  for (const owner of db.prepare<[], Owner>('SELECT * FROM characters ORDER BY rowid').all()) carryOver(db, owner)
  db.exec('ALTER TABLE characters DROP COLUMN revision_id; DROP TABLE revisions')
}
