import { type Database } from './database'
import { sql } from './sql'

/** So that time can pass for everybody without the window reading every NJK. */
export const idsWithEffects = (db: Database, campaignId: string, onlyDosed = false): string[] =>
  sql<{ id: string }>(
    db,
    `SELECT id FROM characters INDEXED BY characters_with_effects
     WHERE campaign_id = @campaignId AND deleted = 0 AND iif(json_valid(details), json_array_length(details, '$.effects'), 0) > 0
       AND (NOT @onlyDosed OR EXISTS (SELECT 1 FROM json_each(details, '$.effects') WHERE value ->> '$.dose' IS NOT NULL))`,
  )
    .all({ campaignId, onlyDosed: Number(onlyDosed) })
    .map(({ id }) => id)
