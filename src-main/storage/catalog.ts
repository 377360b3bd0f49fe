import { isDeepStrictEqual } from 'node:util'
import { linkSchema, type Link } from '@shared/game/catalog/schema'
import { BOOK } from '@shared/k100/catalog/book'
import type { Database } from './database'
import { sql, withoutNulls } from './sql'

const BOOK_TABLES = {
  skills: BOOK.skills.all.map(({ id, name }) => [id, name]),
  fortelyok: BOOK.fortelyok.all.map(({ id, name }) => [id, name]),
  extension_links: BOOK.links.map(({ skill, fortely, kind, bonus, page }) => [
    skill,
    fortely,
    kind,
    bonus ? JSON.stringify(bonus) : null,
    page,
  ]),
}

/** Makes the book's rows those of the catalog. A start that finds them so writes nothing. */
export function syncCatalog(db: Database): void {
  for (const [table, rows] of Object.entries(BOOK_TABLES)) {
    if (isDeepStrictEqual(db.prepare(`SELECT * FROM ${table} ORDER BY rowid`).raw().all(), rows)) continue
    db.exec(`DELETE FROM ${table}`)
    for (const row of rows) sql(db, `INSERT INTO ${table} VALUES (${row.map(() => '?').join()})`).run(row)
  }
}

export function readBookLinks(db: Database): Link[] {
  return sql<{ bonus: string | null }>(
    db,
    'SELECT skill_id AS skill, fortely_id AS fortely, kind, bonus, page FROM extension_links ORDER BY rowid',
  )
    .all()
    .map((row) => linkSchema.parse(withoutNulls({ ...row, bonus: row.bonus && JSON.parse(row.bonus) })))
}
