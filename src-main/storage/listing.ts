// What the roster shows. The first screen waits for this, so it imports no schema.
import type { Campaign, Listing, RosterEntry } from '@shared/api'
import type { Database } from './database'
import { sql } from './sql'

export type ListedRow = Omit<RosterEntry, 'tags' | 'archived' | 'deleted'> & {
  tags: string
  archived: number
  deleted: number
}

export function listCampaigns(db: Database): Campaign[] {
  return sql<{ id: string; name: string; deleted: number }>(
    db,
    'SELECT id, name, deleted FROM campaigns ORDER BY rowid',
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

export function listRoster(db: Database, campaignId: string): RosterEntry[] {
  return sql<ListedRow>(
    db,
    'SELECT id, name, kind, race, level, party, tags, archived, deleted FROM characters WHERE campaign_id = ?',
  )
    .all(campaignId)
    .map((row) => ({ ...row, tags: listedTags(row.tags), archived: row.archived === 1, deleted: row.deleted === 1 }))
}

/** Falls back to the first campaign when the one wanted is gone. */
export function listingOf(db: Database, wanted: string | undefined): Listing {
  const campaigns = listCampaigns(db)
  const living = campaigns.filter(({ deleted }) => !deleted)
  const campaignId = (living.find(({ id }) => id === wanted) ?? living[0])?.id ?? ''
  return { campaigns, campaignId, roster: listRoster(db, campaignId) }
}
