// The encounters' rows.
import type { ListedEncounter, Replies } from '@shared/api'
import type { Documents } from '@shared/api/actions'
import { encounterSchema, type StoredEncounter } from '@shared/game/fight/schema'
import { parseStrictly } from '@shared/game/file/parse'
import type { Database } from './database'
import { sql } from './sql'

type EncounterRow = { campaign_id: string; deleted: number; details: string }

const encounterIn = ({ details }: EncounterRow): StoredEncounter => parseStrictly(encounterSchema, JSON.parse(details))

export function readEncounter(db: Database, id: string): Documents['encounter'] | undefined {
  const row = sql<EncounterRow>(db, 'SELECT * FROM encounters WHERE id = ?').get(id)
  return row && { ...encounterIn(row), campaignId: row.campaign_id, deleted: row.deleted === 1 }
}

/** Nothing for one that is deleted or damaged. */
export function readEncounterWithoutStory(db: Database, id: string): StoredEncounter | undefined {
  const row = sql<{ details: string }>(
    db,
    "SELECT json_remove(details, '$.story') AS details FROM encounters WHERE id = ? AND deleted = 0 AND json_valid(details)",
  ).get(id)
  return row && encounterSchema.safeParse(JSON.parse(row.details)).data
}

export function writeEncounter(
  db: Database,
  id: string,
  { campaignId, deleted, ...encounter }: Documents['encounter'],
): void {
  sql(
    db,
    `INSERT INTO encounters VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET deleted = excluded.deleted,
       name = excluded.name, phase = excluded.phase, round = excluded.round, details = excluded.details`,
  ).run(id, campaignId, Number(deleted), encounter.name, encounter.phase, encounter.round, JSON.stringify(encounter))
}

const OF_CAMPAIGN = 'FROM encounters WHERE campaign_id = @campaignId AND deleted = 0'

export const runningEncounterIds = (db: Database, campaignId: string): string[] =>
  sql<{ id: string }>(db, `SELECT id ${OF_CAMPAIGN} AND phase IN ('initiative', 'turns', 'round-over')`)
    .all({ campaignId })
    .map(({ id }) => id)

/** All that are not over, and the latest `limit` of those that are; the oldest first. */
export function listEncounters(db: Database, campaignId: string, limit: number): Replies['table.encounters'] {
  const listed = sql<ListedEncounter>(
    db,
    `SELECT substr(id, instr(id, '/') + 1) AS id, name, phase, round FROM encounters WHERE rowid IN (
       SELECT rowid ${OF_CAMPAIGN} AND phase IN ('prepared', 'initiative', 'turns', 'round-over')
       UNION ALL SELECT * FROM (SELECT rowid ${OF_CAMPAIGN} AND phase = 'ended' ORDER BY rowid DESC LIMIT @limit)
     ) ORDER BY rowid`,
  ).all({ campaignId, limit })
  const counted = sql<{ total: number }>(db, `SELECT count(*) AS total ${OF_CAMPAIGN}`).get({ campaignId })
  return { listed, total: counted?.total ?? 0 }
}

/** The oldest first. */
export const readEncounters = (db: Database, campaignId: string): StoredEncounter[] =>
  sql<EncounterRow>(db, `SELECT * ${OF_CAMPAIGN} ORDER BY rowid`).all({ campaignId }).map(encounterIn)

export const readRunningEncounters = (db: Database, campaignId: string): StoredEncounter[] =>
  runningEncounterIds(db, campaignId).flatMap((id) => readEncounter(db, id) ?? [])

export const encounterNames = (db: Database, campaignId: string): string[] =>
  sql<{ name: string }>(db, `SELECT name ${OF_CAMPAIGN}`)
    .all({ campaignId })
    .map(({ name }) => name)
