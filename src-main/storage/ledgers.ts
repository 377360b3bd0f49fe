// A character's ledger, which is long and seldom changes. Callers hold the transaction.
import type { z } from 'zod'
import type { Build } from '@shared/game/character/schema'
import { parseStrictly } from '@shared/game/file/parse'
import type { Database } from './database'
import { sql } from './sql'

/** Every edit reads it, and the same text as the last sound one is as sound. */
let last: { schema: z.ZodType; json: string; pages: Build[] } | undefined

export function readLedger(db: Database, id: string, schema: z.ZodType<Build[]>): Build[] {
  const row = sql<{ milestones: string }>(db, 'SELECT milestones FROM character_ledgers WHERE character_id = ?').get(id)
  if (!row) return []
  const json = row.milestones
  if (last?.schema !== schema || last.json !== json)
    last = { schema, json, pages: parseStrictly(schema, JSON.parse(json)) }
  return last.pages
}

export function writeLedger(db: Database, id: string, pages: Build[]): void {
  sql(db, 'REPLACE INTO character_ledgers VALUES (?, ?)').run(id, JSON.stringify(pages))
}
