// What the roster shows. The first screen waits for this, so it imports no schema.
import type { Campaign, Listing, RosterEntry } from '@shared/api'
import type { Database } from './database'
import { sql } from './sql'

type ListedRow = Omit<RosterEntry, 'tags' | 'archived' | 'deleted' | 'isCreature'> & {
  isCreature: number
  tags: string
  archived: number
  deleted: number
}

export function listCampaigns(db: Database): Campaign[] {
  return sql<Omit<Campaign, 'deleted'> & { deleted: number }>(
    db,
    'SELECT id, edition, name, deleted FROM campaigns ORDER BY rowid',
  )
    .all()
    .map((row) => ({ ...row, deleted: row.deleted === 1 }))
}

/** A damaged row is still listed. */
function listedTags(json: string): string[] {
  try {
    return JSON.parse(json).map(String)
  } catch {
    return []
  }
}

/** The plus keeps SQLite on the roster's index, where it reads no character's details. */
export const OLDEST_FIRST = 'ORDER BY +c.rowid'

/** Everybody in the campaign, or those of them who have these ids. */
export function listRoster(db: Database, campaignId: string, ids?: string[]): RosterEntry[] {
  return sql<ListedRow>(
    db,
    `SELECT c.id, c.name, player_name AS player, kind, coalesce(r.name, race) AS raceName, level, party, tags, archived,
       c.deleted, is_creature AS isCreature
     FROM campaigns JOIN characters c ON campaign_id = campaigns.id
     LEFT JOIN races r ON r.edition = campaigns.edition AND r.id = race WHERE campaigns.id = @campaignId ${ids ? 'AND c.id IN (SELECT value FROM json_each(@ids))' : ''}
     ${OLDEST_FIRST}`,
  )
    .all({ campaignId, ids: JSON.stringify(ids ?? []) })
    .map((row) => ({
      ...row,
      raceName: row.isCreature === 1 ? '' : row.raceName,
      isCreature: row.isCreature === 1,
      tags: listedTags(row.tags),
      archived: row.archived === 1,
      deleted: row.deleted === 1,
    }))
}

/** Falls back to the first campaign when the one wanted is gone. */
export function listingOf(db: Database, wanted: string | undefined): Listing {
  const campaigns = listCampaigns(db)
  const living = campaigns.filter(({ deleted }) => !deleted)
  const campaignId = (living.find(({ id }) => id === wanted) ?? living[0])?.id ?? ''
  return { campaigns, campaignId, roster: listRoster(db, campaignId) }
}
