// What has left this database or come into it, and in which state. A state is stored once, however often it travels.
import { createHash } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Exchange } from '@shared/game/file/possible-bases'
import type { Database } from './database'
import { withPortraitHash, withPortraitData } from './action-log'
import { sql } from './sql'

export interface ExchangedState {
  documentId: string
  /** The id that it has on the other side, if that is another. */
  foreignId?: string
  state: object
}

/** An exchange of one document. */
export type StoredExchange = Exchange & { stateId: number }

type Run = [first: number, last: number]

/** Most of a campaign is as it was at the last export, so its states' ids make few runs. */
export function runsOf(ids: number[]): Run[] {
  const runs: Run[] = []
  for (const id of [...new Set(ids)].sort((first, other) => first - other)) {
    const last = runs.at(-1)
    if (last?.[1] === id - 1) last[1] = id
    else runs.push([id, id])
  }
  return runs
}

function storerOf(db: Database, { documentId, foreignId = documentId, state }: ExchangedState): () => number {
  const json = JSON.stringify(withPortraitHash(db, state))
  const hash = createHash('sha256').update(json).digest()
  const known = sql<{ id: number }>(
    db,
    'SELECT id FROM exchanged_states WHERE document_id = ? AND hash = ? AND foreign_id = ?',
  ).get(documentId, hash, foreignId)
  if (known) return () => known.id
  const packed = deflateRawSync(json)
  const insert = sql(db, 'INSERT INTO exchanged_states VALUES (NULL, ?, ?, ?, ?)')
  return () => Number(insert.run(documentId, foreignId, hash, packed).lastInsertRowid)
}

/** Does the slow part, which needs no transaction. What it returns stores them, and gives their ids. */
export function packStates(db: Database, states: ExchangedState[]): () => number[] {
  const storers = states.map((state) => storerOf(db, state))
  return () => storers.map((store) => store())
}

export const storeStates = (db: Database, states: ExchangedState[]): number[] => packStates(db, states)()

export type NewExchange = Pick<Exchange, 'uuid' | 'source' | 'isForPlayers'> &
  Partial<Pick<Exchange, 'isArrival' | 'partlyTaken' | 'forerunners' | 'withoutSecrets'>> & { actionId?: number }

/** Callers hold the transaction. */
export function recordExchange(db: Database, exchange: NewExchange, stateIds: number[]): void {
  const { uuid, source, isForPlayers, isArrival = false, actionId, partlyTaken = [], forerunners = [] } = exchange
  sql(db, 'INSERT INTO exchanges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)').run(
    uuid ?? null,
    source,
    Number(isForPlayers),
    Number(isArrival),
    actionId ?? null,
    JSON.stringify(partlyTaken),
    JSON.stringify(forerunners),
    JSON.stringify(exchange.withoutSecrets ?? []),
    JSON.stringify(runsOf(stateIds)),
  )
}

interface Row extends Pick<Exchange, 'id' | 'source'> {
  uuid: string | null
  is_for_players: number
  is_arrival: number
  partly_taken: string
  forerunners: string
  without_secrets: string
  states: string
}

/** The exchanges as they are now, read once. An import that was undone is none. */
export class Exchanges {
  private readonly holding = new Map<number, Exchange[]>()
  private readonly uuids = new Set<string | null>()

  constructor(private readonly db: Database) {
    const rows = sql<Row>(
      db,
      'SELECT e.* FROM exchanges e LEFT JOIN actions a ON a.id = action_id WHERE a.undone_by IS NULL ORDER BY e.id',
    )
    for (const row of rows.all()) {
      const exchange: Exchange = {
        id: row.id,
        uuid: row.uuid ?? undefined,
        source: row.source,
        isForPlayers: row.is_for_players === 1,
        isArrival: row.is_arrival === 1,
        partlyTaken: JSON.parse(row.partly_taken),
        forerunners: JSON.parse(row.forerunners),
        withoutSecrets: JSON.parse(row.without_secrets),
      }
      this.uuids.add(row.uuid)
      for (const [first, last] of JSON.parse(row.states) as Run[])
        for (let id = first; id <= last; id += 1)
          if (!this.holding.get(id)?.push(exchange)) this.holding.set(id, [exchange])
    }
  }

  has(uuid: string): boolean {
    return this.uuids.has(uuid)
  }

  private stateIdsOf(documentId: string): number[] {
    const ids = sql<{ id: number }>(this.db, 'SELECT id FROM exchanged_states WHERE document_id = ?')
    return ids.all(documentId).map(({ id }) => id)
  }

  /** The oldest first. */
  of(documentId: string): StoredExchange[] {
    return this.stateIdsOf(documentId)
      .flatMap((stateId) => (this.holding.get(stateId) ?? []).map((exchange) => ({ ...exchange, stateId })))
      .sort((first, other) => first.id - other.id)
  }

  /** Those that hold any of the documents, the oldest first. */
  ofAny(documentIds: string[]): Exchange[] {
    const found = new Set<Exchange>()
    for (const stateId of documentIds.flatMap((id) => this.stateIdsOf(id)))
      for (const exchange of this.holding.get(stateId) ?? []) found.add(exchange)
    return [...found].sort((first, other) => first.id - other.id)
  }

  state(stateId: number): unknown {
    const row = sql<{ state: Buffer }>(this.db, 'SELECT state FROM exchanged_states WHERE id = ?').get(stateId)
    return row && withPortraitData(this.db, JSON.parse(inflateRawSync(row.state).toString()))
  }
}

/** Those here that came from a file with this id, and got another because it was taken. */
export const idsArrivedAs = (db: Database, foreignId: string): string[] =>
  sql<{ document_id: string }>(db, 'SELECT document_id FROM exchanged_states WHERE foreign_id = ? ORDER BY id DESC')
    .all(foreignId)
    .map((row) => row.document_id)

/** Then nobody has deleted it: it has never been here. */
export const cameByUndoneImport = (db: Database, documentId: string): boolean =>
  sql(
    db,
    `SELECT 1 FROM changes c JOIN actions a ON a.id = c.action_id JOIN exchanges e ON e.action_id = a.id
     WHERE document_id = ? AND is_new AND undone_by NOT NULL`,
  ).get(documentId) !== undefined
