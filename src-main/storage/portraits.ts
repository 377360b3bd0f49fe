import { createHash } from 'node:crypto'
import type { Database } from './database'
import { sql } from './sql'

export function storePortrait(db: Database, dataUrl: string | undefined): string | null {
  if (dataUrl === undefined) return null
  const hash = createHash('sha256').update(dataUrl).digest('hex')
  sql(db, 'INSERT OR IGNORE INTO portraits VALUES (?, ?)').run(hash, dataUrl)
  return hash
}

export const readPortrait = (db: Database, hash: string | null): string | undefined =>
  hash === null
    ? undefined
    : sql<{ data_url: string }>(db, 'SELECT data_url FROM portraits WHERE hash = ?').get(hash)?.data_url

export const characterPortrait = (db: Database, id: string): string | undefined =>
  sql<{ data_url: string }>(
    db,
    'SELECT data_url FROM portraits JOIN characters ON hash = portrait_hash WHERE id = ?',
  ).get(id)?.data_url
