// One character whose rows cannot be read: the rest go on working, and this one can be rescued.
import { Refusal } from '@shared/core/refusal'
import { campaignOf } from './character-rows'
import { addCharacter } from './characters'
import type { Database } from './database'
import { readRevision } from './revisions'
import { sql } from './sql'

const TABLES = {
  characters: 'id',
  character_skills: 'character_id',
  character_fortelyok: 'character_id',
  character_weapons: 'character_id',
}

/** Its rows exactly as they are stored. */
export function rawRecord(db: Database, id: string): string {
  const tables = Object.entries(TABLES).map(([table, key]) => [
    table,
    sql(db, `SELECT * FROM ${table} WHERE ${key} = ?`).all(id),
  ])
  return `${JSON.stringify(Object.fromEntries(tables), null, 2)}\n`
}

/** Rewrites the rows from the current state of its history or, failing that, from the latest that can be read. */
export function repairFromHistory(db: Database, id: string): void {
  const revisions = sql<{ id: number }>(
    db,
    'SELECT r.id FROM revisions r JOIN characters c ON c.id = r.character_id WHERE c.id = ? ORDER BY r.id = c.revision_id DESC, r.id DESC',
  ).all(id)
  for (const revision of revisions) {
    const character = readableRevision(db, revision.id)
    if (character) return void addCharacter(db, campaignOf(db, id), character)
  }
  throw new Refusal('no-sound-history')
}

function readableRevision(db: Database, id: number): ReturnType<typeof readRevision> | undefined {
  try {
    return readRevision(db, id)
  } catch {
    return undefined
  }
}
