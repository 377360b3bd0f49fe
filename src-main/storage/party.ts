import { distinctNames } from '@shared/game/character/namesakes'
import type { Database } from './database'
import { OLDEST_FIRST } from './listing'
import { sql } from './sql'

const IN_PARTY = "campaign_id = ? AND kind = 'jk' AND deleted = 0 AND archived = 0"

/** The JKs who are neither archived nor deleted. */
export const partyIds = (db: Database, campaignId: string): string[] =>
  sql<{ id: string }>(db, `SELECT id FROM characters c WHERE ${IN_PARTY} ${OLDEST_FIRST}`)
    .all(campaignId)
    .map(({ id }) => id)

/** `partyIds` goes through all the campaign's NJKs, and this through none. */
export const isInStoredParty = (db: Database, campaignId: string, id: string): boolean =>
  sql(db, `SELECT 1 FROM characters WHERE id = ? AND ${IN_PARTY}`).get(id, campaignId) !== undefined

/** By id, with namesakes numbered as the players see them. The archived come after the party. */
export function jkNames(db: Database, campaignId: string): Map<string, string> {
  const jks = sql<{ id: string; name: string; kind: 'jk'; archived: number }>(
    db,
    `SELECT id, name, kind, archived FROM characters c WHERE campaign_id = ? AND kind = 'jk' AND deleted = 0 ${OLDEST_FIRST}`,
  ).all(campaignId)
  return distinctNames(jks.sort((first, other) => first.archived - other.archived))
}
