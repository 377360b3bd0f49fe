// What one client has set up at a campaign's table. No other client edits it, so it has no revision and no history.
import { edited } from '@shared/api/edits'
import type { Edit } from '@shared/api/actions'
import { parseStrictly } from '@shared/game/file/parse'
import { tableSetupSchema, type TableSetup } from '@shared/game/table/setup'
import type { Database } from './database'
import { sql } from './sql'

export function readSetup(db: Database, campaignId: string, client: string): TableSetup {
  const row = sql<{ details: string }>(
    db,
    'SELECT details FROM setups WHERE campaign_id = ? AND client = ? AND json_valid(details)',
  ).get(campaignId, client)
  // A setup that cannot be read is worth less than the table that it would block.
  return tableSetupSchema.safeParse(JSON.parse(row?.details ?? '{}')).data ?? tableSetupSchema.parse({})
}

export function editSetup(db: Database, client: string, edit: Edit): void {
  const setup = parseStrictly(tableSetupSchema, edited(readSetup(db, edit.id, client), edit))
  sql(db, 'INSERT INTO setups VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET details = excluded.details').run(
    edit.id,
    client,
    JSON.stringify(setup),
  )
}
