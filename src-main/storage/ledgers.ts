// A character's ledger, which is long and seldom changes. Callers hold the transaction.
import type { z } from 'zod'
import type { Build } from '@shared/game/character/schema'
import { parseStrictly } from '@shared/game/file/parse'
import type { Database } from './database'
import { sql } from './sql'

export function readLedger(db: Database, id: string, schema: z.ZodType<Build[]>): Build[] {
  const row = sql<{ milestones: string }>(db, 'SELECT milestones FROM character_ledgers WHERE character_id = ?').get(id)
  return row ? parseStrictly(schema, JSON.parse(row.milestones)) : []
}

export function writeLedger(db: Database, id: string, pages: Build[]): void {
  sql(db, 'REPLACE INTO character_ledgers VALUES (?, ?)').run(id, JSON.stringify(pages))
}
