import type { Database } from './database'
import { sql } from './sql'

/** The JKs who are neither archived nor deleted. */
export const partyIds = (db: Database, campaignId: string): string[] =>
  sql<{ id: string }>(
    db,
    "SELECT id FROM characters WHERE campaign_id = ? AND kind = 'jk' AND deleted = 0 AND archived = 0",
  )
    .all(campaignId)
    .map(({ id }) => id)
