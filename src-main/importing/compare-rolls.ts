// The roll log only grows: a merge adds the rolls that are not here, and strikes out those that they have.
import type { LogEntry } from '@shared/game/table/schema'
import type { Database } from '../storage/database'
import { cameByUndoneImport } from '../storage/exchanges'
import { sql } from '../storage/sql'
import { rollKey } from './campaign-states'

export interface RollToTake {
  /** Of the roll here whose place it takes. */
  id?: string
  entry: LogEntry
}

type Known = { id: string; isStruck: boolean; isDeleted: boolean }

function rollsHere(db: Database, campaignId: string): Map<string, Known[]> {
  const rows = sql<{ uuid: string; rolled_at: string; deleted: number; details: string }>(
    db,
    'SELECT uuid, rolled_at, deleted, details FROM roll_log WHERE campaign_id = ? ORDER BY deleted, id',
  )
  const here = new Map<string, Known[]>()
  for (const { uuid, rolled_at, deleted, details } of rows.iterate(campaignId)) {
    const entry: LogEntry = { dice: [], ...JSON.parse(details), at: rolled_at }
    const known = { id: uuid, isStruck: entry.struck === true, isDeleted: deleted === 1 }
    here.set(rollKey(entry), [...(here.get(rollKey(entry)) ?? []), known])
  }
  return here
}

/** `struckBefore` are the keys of those that they may have received struck out. */
export function rollsToTake(
  db: Database,
  campaignId: string,
  log: LogEntry[],
  struckBefore: Set<string>,
): RollToTake[] {
  const here = rollsHere(db, campaignId)
  return log.flatMap((entry): RollToTake[] => {
    const key = rollKey(entry)
    const known = here.get(key)?.shift()
    if (!known) return [{ entry }]
    const isTaken = known.isDeleted
      ? cameByUndoneImport(db, known.id)
      : entry.struck && !known.isStruck && !struckBefore.has(key)
    return isTaken ? [{ id: known.id, entry }] : []
  })
}
