// A character's history. Callers hold the transaction.
import { deflateSync, inflateSync } from 'node:zlib'
import type { Revision, Steps } from '@shared/api'
import { Refusal } from '@shared/core/refusal'
import { schemaFor } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import type { Database } from './database'
import { readPortrait, storePortrait } from './portraits'
import { sql } from './sql'

/** Typing in one field is one step for this long, so a long note is undone in pieces and never lost whole. */
const TYPING_STEP_MS = 3000
const PAGE_SIZE = 30

interface Head {
  id: number
  parent_id: number | null
  child_id: number | null
  saved_at: string
  typing_in: string | null
}

/** The current revision, and the latest one made from it. */
export const headOf = (db: Database, characterId: string): Head | undefined =>
  sql<Head>(
    db,
    `SELECT r.id, r.parent_id, r.saved_at, r.typing_in, (SELECT max(id) FROM revisions WHERE parent_id = r.id) AS child_id
     FROM characters c JOIN revisions r ON r.id = c.revision_id WHERE c.id = ?`,
  ).get(characterId)

export function stepsOf(db: Database, characterId: string): Steps {
  const head = headOf(db, characterId)
  return { canUndo: Boolean(head?.parent_id), canRedo: Boolean(head?.child_id) }
}

export function moveHead(db: Database, characterId: string, revisionId: number | bigint): void {
  sql(db, 'UPDATE characters SET revision_id = ? WHERE id = ?').run(revisionId, characterId)
}

export function recordRevision(db: Database, { portrait, ...character }: Character, typingIn?: string): void {
  const head = headOf(db, character.id)
  const content = [storePortrait(db, portrait), deflateSync(JSON.stringify(character))]
  const now = new Date()
  const isSameStep =
    head?.typing_in === typingIn &&
    head?.child_id === null &&
    Math.abs(+now - Date.parse(head.saved_at)) < TYPING_STEP_MS
  if (isSameStep) {
    sql(db, 'UPDATE revisions SET portrait_hash = ?, snapshot = ? WHERE id = ?').run(...content, head.id)
    return
  }
  const { lastInsertRowid } = sql(
    db,
    'INSERT INTO revisions (character_id, parent_id, saved_at, typing_in, portrait_hash, snapshot) VALUES (?, ?, ?, ?, ?, ?)',
  ).run(character.id, head?.id ?? null, now.toISOString(), typingIn ?? null, ...content)
  moveHead(db, character.id, lastInsertRowid)
}

export function readRevision(db: Database, id: number): Character {
  const row = sql<{ snapshot: Buffer; portrait_hash: string | null }>(
    db,
    'SELECT snapshot, portrait_hash FROM revisions WHERE id = ?',
  ).get(id)
  if (!row) throw new Refusal('not-found')
  const snapshot = JSON.parse(inflateSync(row.snapshot).toString())
  return schemaFor(snapshot).parse({ ...snapshot, portrait: readPortrait(db, row.portrait_hash) })
}

/** A page of them, the newest first. */
export function listRevisions(db: Database, characterId: string, before = Number.MAX_SAFE_INTEGER): Revision[] {
  const current = headOf(db, characterId)?.id
  return sql<Head>(
    db,
    'SELECT id, parent_id, saved_at FROM revisions WHERE character_id = ? AND id < ? ORDER BY id DESC LIMIT ?',
  )
    .all(characterId, before, PAGE_SIZE)
    .map(({ id, parent_id, saved_at }) => ({
      id,
      savedAt: saved_at,
      isCurrent: id === current,
      character: readRevision(db, id),
      parent: parent_id === null ? undefined : readRevision(db, parent_id),
    }))
}
