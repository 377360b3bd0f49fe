import Sqlite from 'better-sqlite3'
import { Refusal } from '@shared/refusal'
import { syncCatalog } from './catalog'
import { MIGRATIONS } from './migrations'

export type Database = Sqlite.Database

/** "SZIL" */
const APPLICATION_ID = 0x535a494c

function versionOf(db: Database, latest: number): number {
  const version = Number(db.pragma('user_version', { simple: true }))
  const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined
  if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new Refusal('foreign-database')
  if (version > latest) throw new Refusal('newer-database')
  return version
}

export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  const db = new Sqlite(file)
  try {
    const version = versionOf(db, migrations.length)
    db.pragma('journal_mode = WAL')
    // better-sqlite3 defaults to NORMAL under WAL, which can lose the last edits in a power cut.
    db.pragma('synchronous = FULL')
    db.pragma('fullfsync = ON')
    db.transaction(() => {
      if (version < migrations.length) {
        for (const sql of migrations.slice(version)) db.exec(sql)
        db.pragma(`application_id = ${APPLICATION_ID}`)
        db.pragma(`user_version = ${migrations.length}`)
      }
      syncCatalog(db)
    })()
    return db
  } catch (error) {
    db.close()
    throw error
  }
}
