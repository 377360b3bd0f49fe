// The roll log's rows.
import type { Documents } from '@shared/api/actions'
import { logEntrySchema, type LogEntry } from '@shared/game/table/schema'
import type { Database } from './database'
import { sql } from './sql'

type RollRow = { campaign_id: string; rolled_at: string; deleted: number; details: string }

export function readRoll(db: Database, id: string): Documents['roll'] | undefined {
  const row = sql<RollRow>(db, 'SELECT * FROM roll_log WHERE uuid = ?').get(id)
  if (!row) return undefined
  const entry = logEntrySchema.parse({ ...JSON.parse(row.details), at: row.rolled_at })
  return { ...entry, campaignId: row.campaign_id, deleted: row.deleted === 1 }
}

export function writeRoll(
  db: Database,
  id: string,
  { campaignId, deleted, at, uid, ...details }: Documents['roll'],
): void {
  sql(
    db,
    `INSERT INTO roll_log (uuid, campaign_id, rolled_at, deleted, details) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT (uuid) DO UPDATE SET deleted = excluded.deleted, details = excluded.details`,
  ).run(id, campaignId, at, Number(deleted), JSON.stringify(details))
}

export const NEWEST_ROLLS =
  'SELECT uuid FROM roll_log WHERE campaign_id = ? AND deleted = 0 ORDER BY rolled_at DESC, id DESC LIMIT ?'

/** The newest first; all of them without a limit. */
export const rollIds = (db: Database, campaignId: string, limit = -1): string[] =>
  sql<{ uuid: string }>(db, NEWEST_ROLLS)
    .all(campaignId, limit)
    .map(({ uuid }) => uuid)

/** The oldest first. */
export const readRollLog = (db: Database, campaignId: string): LogEntry[] =>
  rollIds(db, campaignId)
    .reverse()
    .map((id) => logEntrySchema.parse({ ...readRoll(db, id), uid: id }))
