// One character whose rows cannot be read: the rest go on working, and this one can be rescued.
import type { PlacedCharacter } from '@shared/api/actions'
import { Refusal } from '@shared/core/refusal'
import { schemaFor } from '@shared/edition-schemas'
import type { Database } from './database'
import { writeDocument } from './documents'
import { replayed } from './action-log'
import { sql } from './sql'

const TABLES = {
  characters: 'id',
  character_skills: 'character_id',
  character_fortelyok: 'character_id',
  character_weapons: 'character_id',
  character_ledgers: 'character_id',
}

/** Its rows exactly as they are stored. */
export function rawRecord(db: Database, id: string): string {
  const tables = Object.entries(TABLES).map(([table, key]) => [
    table,
    sql(db, `SELECT * FROM ${table} WHERE ${key} = ?`).all(id),
  ])
  return `${JSON.stringify(Object.fromEntries(tables), null, 2)}\n`
}

function fromActionLog(db: Database, id: string): PlacedCharacter {
  try {
    const state = replayed(db, { kind: 'character', id }) as PlacedCharacter
    return { ...state, ...schemaFor(state).parse(state) }
  } catch {
    throw new Refusal('no-sound-history')
  }
}

/** The rows become what the action log says that they are, so this is no new action. */
export function repairFromHistory(db: Database, id: string): void {
  db.transaction(() => writeDocument(db, 'character', id, fromActionLog(db, id)))()
}
