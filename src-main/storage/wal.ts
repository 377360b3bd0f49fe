// The size of the write-ahead log, which SQLite does not give back while the database is open.
import { statSync, truncateSync } from 'node:fs'
import type { Database } from './database'

/** About where SQLite would checkpoint by itself. */
const LONG_BYTES = 4 * 2 ** 20
/** From SQLite's file format. */
const HEADER_BYTES = { log: 32, frame: 24 }

const logOf = (db: Database): string => `${db.name}-wal`
const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0
const setting = (db: Database, name: string): number => Number(db.pragma(name, { simple: true }))

export const isWalLarge = (db: Database): boolean => sizeOf(logOf(db)) > LONG_BYTES

/** Moves the log into the database and empties it. It does not wait for a reader, such as a backup under way. */
export function checkpoint(db: Database): void {
  const timeout = setting(db, 'busy_timeout')
  db.pragma('busy_timeout = 0')
  try {
    db.pragma('wal_checkpoint(TRUNCATE)')
  } finally {
    db.pragma(`busy_timeout = ${timeout}`)
  }
}

/** Cuts off what follows the last commit. A checkpoint would too, but it needs room, which a full disk lacks. */
export function dropFailedWrite(db: Database): void {
  const version = setting(db, 'data_version')
  const frames = db.prepare<[], { log: number }>('PRAGMA wal_checkpoint(NOOP)').get()?.log ?? -1
  const committed = HEADER_BYTES.log + frames * (HEADER_BYTES.frame + setting(db, 'page_size'))
  if (frames < 0 || sizeOf(logOf(db)) <= committed) return
  db.transaction(() => {
    // Under the write lock, and only if no other program has committed since the count.
    if (setting(db, 'data_version') === version) truncateSync(logOf(db), committed)
  }).immediate()
}
