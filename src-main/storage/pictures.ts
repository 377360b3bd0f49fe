// Portraits and scenes' pictures, as data URLs. Each is stored once, and named by the hash of its content.
import { createHash } from 'node:crypto'
import type { Database } from './database'
import { sql } from './sql'

export const pictureHash = (dataUrl: string): string => createHash('sha256').update(dataUrl).digest('hex')

export function storePicture(db: Database, dataUrl: string): string {
  const hash = pictureHash(dataUrl)
  sql(db, 'INSERT OR IGNORE INTO pictures VALUES (?, ?)').run(hash, dataUrl)
  return hash
}

export const readPicture = (db: Database, hash: string | null): string | undefined =>
  sql<{ data_url: string }>(db, 'SELECT data_url FROM pictures WHERE hash = ?').get(hash)?.data_url

/** Without reading it; nothing if it is not stored. */
export const pictureSize = (db: Database, hash: string): number | undefined =>
  sql<{ size: number }>(db, 'SELECT octet_length(data_url) AS size FROM pictures WHERE hash = ?').get(hash)?.size

export const characterPortrait = (db: Database, id: string): string | undefined =>
  sql<{ data_url: string }>(
    db,
    'SELECT data_url FROM pictures JOIN characters ON hash = portrait_hash WHERE id = ?',
  ).get(id)?.data_url

export const portraitHashOf = (db: Database, id: string): string | undefined =>
  sql<{ hash: string | null }>(db, 'SELECT portrait_hash AS hash FROM characters WHERE id = ?').get(id)?.hash ??
  undefined
