// Looks at a database file without writing to it.
import Sqlite from 'better-sqlite3'
import { Refusal } from '@shared/core/refusal'

/** "SZIL" */
export const APPLICATION_ID = 0x535a494c

export function withReadOnlyDatabase<Value>(file: string, read: (db: Sqlite.Database) => Value): Value {
  const db = new Sqlite(file, { readonly: true, fileMustExist: true })
  try {
    return read(db)
  } finally {
    db.close()
  }
}

/** How many migrations it has had; a foreign or newer one is refused. */
export function versionOf(db: Sqlite.Database, latest: number): number {
  const version = Number(db.pragma('user_version', { simple: true }))
  const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined
  if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new Refusal('foreign-database')
  if (version > latest) throw new Refusal('newer-database')
  return version
}

/** Judges the file's structure. One row with a bad value is that character's trouble, not the database's. */
export function verify(db: Sqlite.Database): void {
  db.pragma('ignore_check_constraints = ON')
  const verdict = String(db.pragma('integrity_check(1)', { simple: true }))
  if (verdict !== 'ok') throw new Refusal('damaged-database', { detail: verdict })
  const orphan = db.prepare<[], { table: string }>('PRAGMA foreign_key_check').get()
  if (orphan) throw new Refusal('damaged-database', { detail: `foreign key in ${orphan.table}` })
}
