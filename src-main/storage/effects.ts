import { type Database } from './database'
import { sql } from './sql'

/** So that time can pass for everybody without the window reading every NJK. */
export const idsWithEffects = (db: Database, campaignId: string): string[] =>
  sql<{ id: string }>(
    db,
    `SELECT id FROM characters INDEXED BY characters_with_effects
     WHERE campaign_id = @campaignId AND deleted = 0 AND iif(json_valid(details), json_array_length(details, '$.effects'), 0) > 0`,
  )
    .all({ campaignId })
    .map(({ id }) => id)
