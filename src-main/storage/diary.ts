// The rows of the diary's entries.
import type { Documents } from '@shared/api/actions'
import { diaryEntrySchema, type DiaryEntry } from '@shared/game/evening/diary'
import { parseStrictly } from '@shared/game/file/parse'
import type { Database } from './database'
import { indexText } from './search'
import { sql } from './sql'

type EntryRow = { id: string; campaign_id: string; deleted: number; details: string }

const entryIn = ({ details }: EntryRow): DiaryEntry => parseStrictly(diaryEntrySchema, JSON.parse(details))

export function readDiaryEntry(db: Database, id: string): Documents['diaryEntry'] | undefined {
  const row = sql<EntryRow>(db, 'SELECT * FROM diary_entries WHERE id = ?').get(id)
  return row && { ...entryIn(row), campaignId: row.campaign_id, deleted: row.deleted === 1 }
}

export function writeDiaryEntry(
  db: Database,
  id: string,
  { campaignId, deleted, ...entry }: Documents['diaryEntry'],
): void {
  sql(
    db,
    `INSERT INTO diary_entries VALUES (?, ?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET deleted = excluded.deleted, date = excluded.date, details = excluded.details`,
  ).run(id, campaignId, Number(deleted), entry.date, JSON.stringify(entry))
  indexText(db, { kind: 'diaryEntry', id, campaignId, deleted }, entry.title, entry.text)
}

const OF_CAMPAIGN = 'FROM diary_entries WHERE campaign_id = ? AND deleted = 0'

/** The newest first; all of them without a limit. */
export const diaryIds = (db: Database, campaignId: string, limit = -1): string[] =>
  sql<{ id: string }>(db, `SELECT id ${OF_CAMPAIGN} ORDER BY date DESC, rowid DESC LIMIT ?`)
    .all(campaignId, limit)
    .map(({ id }) => id)

/** Those that the players may read, the newest first. */
export const shownDiaryIds = (db: Database, campaignId: string, limit: number): string[] =>
  sql<{ id: string }>(
    db,
    `SELECT id ${OF_CAMPAIGN} AND json_valid(details) AND details ->> 'shown' ORDER BY date DESC, rowid DESC LIMIT ?`,
  )
    .all(campaignId, limit)
    .map(({ id }) => id)

/** In the order in which they were written. */
export const readDiary = (db: Database, campaignId: string): DiaryEntry[] =>
  sql<EntryRow>(db, `SELECT * ${OF_CAMPAIGN} ORDER BY rowid`).all(campaignId).map(entryIn)
