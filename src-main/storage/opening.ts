// Opens the database, and brings its schema and catalog up to date.
import { existsSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { Refusal } from '@shared/core/refusal'
import { detailOf } from '../files/write'
import { syncCatalog } from './catalog'
import type { Database } from './database'
import { asStorageRefusal } from './errors'
import { APPLICATION_ID, withReadOnlyDatabase, versionOf } from './inspect'
import { MIGRATIONS } from './migrations'
import { carryOverRevisions } from './upgrade-0003'
import { splitIntoDocuments } from './upgrade-0005'
import { makeScenesOfNames } from './upgrade-0006'

/** The whole app waits while the database is locked, so it gives up soon and the edit is tried again. */
const BUSY_TIMEOUT_MS = 1000

/** What a migration, by its number, does besides its file. This is today's code, so it runs after all the files. */
const BEYOND_SQL: Partial<Record<number, (db: Database) => void>> = {
  3: carryOverRevisions,
  5: splitIntoDocuments,
  6: makeScenesOfNames,
}

/** All of the pending migrations or none. */
function migrate(db: Database, migrations: string[], version: number): void {
  // A new column has SQLite check every row, and one damaged character must not keep the others from opening.
  db.pragma('ignore_check_constraints = ON')
  try {
    db.transaction(() => {
      for (const sql of migrations.slice(version)) db.exec(sql)
      for (let number = version + 1; number <= migrations.length; number += 1) BEYOND_SQL[number]?.(db)
      db.pragma(`application_id = ${APPLICATION_ID}`)
      db.pragma(`user_version = ${migrations.length}`)
    })()
  } catch (error) {
    throw asStorageRefusal(error) === error ? new Refusal('migration-failed', { detail: detailOf(error) }) : error
  }
  db.pragma('ignore_check_constraints = OFF')
}

function makeDurable(db: Database): void {
  // better-sqlite3 defaults to NORMAL under WAL, which can lose the last edits in a power cut.
  db.pragma('synchronous = FULL')
  db.pragma('fullfsync = ON')
}

/** A worker's own connection to the database that is open. */
export function connectTo(file: string): Database {
  const db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS, fileMustExist: true })
  makeDurable(db)
  db.pragma('wal_autocheckpoint = 0')
  return db
}

/** `beforeMigrating` runs when a database with data in it is about to be upgraded; if it throws, nothing is changed. */
export function openDatabase(file: string, migrations = MIGRATIONS, beforeMigrating?: () => void): Database {
  const version = existsSync(file) ? withReadOnlyDatabase(file, (db) => versionOf(db, migrations.length)) : 0
  if (version > 0 && version < migrations.length) beforeMigrating?.()
  const db = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS })
  try {
    db.pragma('journal_mode = WAL')
    makeDurable(db)
    if (version < migrations.length) migrate(db, migrations, version)
    // Past 64 KB a savepoint would write its pages to a temporary file too, which doubles what an undo writes.
    db.pragma('temp_store = MEMORY')
    db.transaction(() => syncCatalog(db))()
    return db
  } catch (error) {
    db.close()
    throw error
  }
}
