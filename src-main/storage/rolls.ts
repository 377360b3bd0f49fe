// The roll log's rows.
import type { Documents } from '@shared/api/actions'
import { pageOfLog, type LogPage, type RollSummary } from '@shared/game/table/log-entries'
import { logEntrySchema, storedRollSchema, type LogEntry, type StoredRoll } from '@shared/game/table/schema'
import type { Database } from './database'
import { sql } from './sql'

type RollRow = { campaign_id: string; rolled_at: string; deleted: number; details: string }

const entryOf = (row: RollRow): StoredRoll => storedRollSchema.parse({ ...JSON.parse(row.details), at: row.rolled_at })

export function readRoll(db: Database, id: string): Documents['roll'] | undefined {
  const row = sql<RollRow>(db, 'SELECT * FROM roll_log WHERE uuid = ?').get(id)
  return row && { ...entryOf(row), campaignId: row.campaign_id, deleted: row.deleted === 1 }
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

const OF_CAMPAIGN = 'FROM roll_log WHERE campaign_id = ? AND deleted = 0'
const NEWEST_FIRST = 'ORDER BY rolled_at DESC, roll_log.id DESC'

export const NEWEST_ROLLS = `
  SELECT uuid AS id, unixepoch(rolled_at) AS seconds,
    details ->> '$.partOf.id' AS partOf, details ->> '$.about.events[0].round' AS round
  ${OF_CAMPAIGN} ${NEWEST_FIRST}`

function* newestRolls(db: Database, campaignId: string): Generator<RollSummary> {
  type Row = { id: string; seconds: number; partOf: string | null; round: number | null }
  for (const { partOf, round, ...roll } of sql<Row>(db, NEWEST_ROLLS).iterate(campaignId))
    yield { ...roll, partOf: partOf ?? undefined, round: round ?? undefined }
}

export const newestEntries = (db: Database, campaignId: string, limit: number): LogPage =>
  pageOfLog(newestRolls(db, campaignId), limit)

/** The newest first. */
export const rollIds = (db: Database, campaignId: string): string[] =>
  sql<{ uuid: string }>(db, `SELECT uuid ${OF_CAMPAIGN} ${NEWEST_FIRST}`)
    .all(campaignId)
    .map(({ uuid }) => uuid)

/** The newest first. */
export const rollIdsSince = (db: Database, campaignId: string, since: Date, limit: number): string[] =>
  sql<{ uuid: string }>(db, `SELECT uuid ${OF_CAMPAIGN} AND rolled_at >= ? ${NEWEST_FIRST} LIMIT ?`)
    .all(campaignId, since.toISOString(), limit)
    .map(({ uuid }) => uuid)

/** So many are looked through at a time, so that a search of an old log holds no other request up. */
export const SEARCH_STEP = 500

/** One step of a search, back from the roll `before` or from the newest. `next` is where the following step starts. */
export function findRolls(
  db: Database,
  campaignId: string,
  isWanted: (entry: LogEntry) => boolean,
  before?: string,
): { ids: string[]; next?: string } {
  const older = before ? 'AND (rolled_at, id) < (SELECT rolled_at, id FROM roll_log WHERE uuid = ?)' : ''
  const rows = sql<RollRow & { uuid: string }>(
    db,
    `SELECT * ${OF_CAMPAIGN} ${older} ${NEWEST_FIRST} LIMIT ${SEARCH_STEP}`,
  ).all(campaignId, ...(before ? [before] : []))
  return {
    ids: rows.filter((row) => isWanted(entryOf(row))).map(({ uuid }) => uuid),
    next: rows[SEARCH_STEP - 1]?.uuid,
  }
}

/** The oldest first. */
export const readRollLog = (db: Database, campaignId: string): LogEntry[] =>
  rollIds(db, campaignId)
    .reverse()
    .map((id) => logEntrySchema.parse({ ...readRoll(db, id), uid: id }))
