import { logEntrySchema, tableStateSchema, type LogEntry, type TableState } from '@shared/game/table/schema'
import type { Database } from './database'
import { sql } from './sql'

export function readTableState(db: Database, campaignId: string): TableState {
  const row = sql<{ table_state: string }>(db, 'SELECT table_state FROM campaigns WHERE id = ?').get(campaignId)
  return tableStateSchema.parse(JSON.parse(row?.table_state ?? '{}'))
}

export function writeTableState(db: Database, campaignId: string, state: TableState): void {
  sql(db, 'UPDATE campaigns SET table_state = ? WHERE id = ?').run(JSON.stringify(state), campaignId)
}

export function appendToLog(db: Database, campaignId: string, entries: LogEntry[]): void {
  const insert = sql(db, 'INSERT INTO roll_log (campaign_id, rolled_at, details) VALUES (?, ?, ?)')
  db.transaction(() => {
    for (const { at, ...details } of entries) insert.run(campaignId, at, JSON.stringify(details))
  })()
}

/** The newest first; all of them without a limit. */
export function readLog(db: Database, campaignId: string, limit = -1): LogEntry[] {
  return sql<{ rolled_at: string; details: string }>(
    db,
    'SELECT rolled_at, details FROM roll_log WHERE campaign_id = ? ORDER BY id DESC LIMIT ?',
  )
    .all(campaignId, limit)
    .map(({ rolled_at, details }) => logEntrySchema.parse({ ...JSON.parse(details), at: rolled_at }))
}
