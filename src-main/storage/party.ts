import type { Database } from './database'
import { sql } from './sql'

const IN_PARTY = "campaign_id = ? AND kind = 'jk' AND deleted = 0 AND archived = 0"

/** The JKs who are neither archived nor deleted. */
export const partyIds = (db: Database, campaignId: string): string[] =>
  sql<{ id: string }>(db, `SELECT id FROM characters WHERE ${IN_PARTY}`)
    .all(campaignId)
    .map(({ id }) => id)

/** `partyIds` goes through all the campaign's NJKs, and this through none. */
export const isInStoredParty = (db: Database, campaignId: string, id: string): boolean =>
  sql(db, `SELECT 1 FROM characters WHERE id = ? AND ${IN_PARTY}`).get(id, campaignId) !== undefined
