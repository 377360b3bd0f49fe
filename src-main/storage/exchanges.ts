// The states in which a character or a campaign has left this database or come into it.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Source } from '@shared/game/file/character-update'
import type { Database } from './database'
import { journalled, restored } from './journal'
import { sql } from './sql'

/** A player may hold any of the latest few. */
const MOST_CANDIDATES = 12

export interface Exchange<State> {
  id?: number
  source: Source
  state: State
  /** A later arrival has taken its place. */
  isOutdated?: boolean
}

interface Arrival {
  source: Source
  actionId: number | undefined
  /** The exchange that it was made from. */
  baseId?: number
}

type Row = { id: number; source: Source; is_arrival: number; base_id: number | null; state: Buffer }

export function recordExchange(db: Database, documentId: string, state: object, arrival?: Arrival): void {
  const packed = deflateRawSync(JSON.stringify(journalled(db, state)))
  if (!arrival && candidates(db, documentId)[0]?.state.equals(packed)) return
  sql(db, 'INSERT INTO exchanges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)').run(
    documentId,
    'id' in state ? state.id : documentId,
    arrival?.source ?? 'own',
    Number(arrival !== undefined),
    arrival?.actionId ?? null,
    arrival?.baseId ?? null,
    packed,
  )
}

/** The last arrival that is not undone takes the place of what it was made from, and of all before that. */
function candidates(db: Database, documentId: string): Row[] {
  const arrival = sql<Row>(
    db,
    `SELECT e.* FROM exchanges e LEFT JOIN actions a ON a.id = action_id
     WHERE document_id = ? AND is_arrival AND a.undone_by IS NULL ORDER BY e.id DESC`,
  ).get(documentId)
  const departures = sql<Row>(
    db,
    'SELECT * FROM exchanges WHERE document_id = ? AND NOT is_arrival AND id > ? ORDER BY id DESC LIMIT ?',
  ).all(documentId, arrival?.base_id ?? 0, MOST_CANDIDATES)
  return [...departures, ...(arrival ? [arrival] : [])].sort((first, other) => other.id - first.id)
}

/** Those that the other side may have started from, the latest first, and then the latest that are outdated. */
export function exchangesOf<State>(db: Database, documentId: string): Exchange<State>[] {
  const current = candidates(db, documentId)
  const outdated = sql<Row>(
    db,
    'SELECT * FROM exchanges WHERE document_id = ? AND id < ? ORDER BY id DESC LIMIT ?',
  ).all(documentId, current.at(-1)?.id ?? 0, MOST_CANDIDATES)
  return [...current, ...outdated].map(({ id, source, state }, index) => ({
    id,
    source,
    state: restored(db, JSON.parse(inflateRawSync(state).toString())) as State,
    isOutdated: index >= current.length,
  }))
}

/** Those here that came from a file with this id, and got another because it was taken. */
export const idsArrivedAs = (db: Database, foreignId: string): string[] =>
  sql<{ document_id: string }>(db, 'SELECT document_id FROM exchanges WHERE foreign_id = ? ORDER BY id DESC')
    .all(foreignId)
    .map((row) => row.document_id)
