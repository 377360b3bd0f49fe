import type Sqlite from 'better-sqlite3'
import type { Database } from './database'

type SqlRow = Record<string, unknown>

const prepared = new WeakMap<Database, Map<string, Sqlite.Statement>>()

/** A statement, prepared once for each connection. */
export function sql<Result = SqlRow>(db: Database, text: string): Sqlite.Statement<unknown[], Result> {
  const statements = prepared.get(db) ?? new Map<string, Sqlite.Statement>()
  const statement = statements.get(text) ?? db.prepare(text)
  prepared.set(db, statements.set(text, statement))
  return statement as Sqlite.Statement<unknown[], Result>
}

/** A list of objects that belongs to one row of another table. */
export interface ChildTable {
  name: string
  owner: string
  /** The column of each key that has one; the other keys go to `details`. */
  columns: Record<string, string>
}

export function writeChildren(db: Database, table: ChildTable, ownerId: string, entries: object[]): void {
  const keys = Object.keys(table.columns)
  const columns = [table.owner, 'position', ...Object.values(table.columns), 'details']
  const insert = sql(db, `INSERT INTO ${table.name} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`)
  sql(db, `DELETE FROM ${table.name} WHERE ${table.owner} = ?`).run(ownerId)
  entries.forEach((entry, position) => {
    const details = Object.fromEntries(Object.entries(entry).filter(([key]) => !keys.includes(key)))
    insert.run(ownerId, position, ...keys.map((key) => Reflect.get(entry, key) ?? null), JSON.stringify(details))
  })
}

export function readChildren(db: Database, table: ChildTable, ownerId: string): SqlRow[] {
  const columns = Object.entries(table.columns).map(([key, column]) => `${column} AS "${key}"`)
  return sql<SqlRow & { details: string }>(
    db,
    `SELECT ${columns.join()}, details FROM ${table.name} WHERE ${table.owner} = ? ORDER BY position`,
  )
    .all(ownerId)
    .map(({ details, ...row }) => ({ ...JSON.parse(details), ...withoutNulls(row) }))
}

export const withoutNulls = (row: SqlRow): SqlRow =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null))
