import { isDeepStrictEqual } from 'node:util'
import type { Named } from '@shared/core/names'
import { EDITIONS } from '@shared/editions'
import { linkSchema, type Link } from '@shared/game/catalog/schema'
import type { Edition } from '@shared/game/edition'
import type { Database } from './database'
import { sql, withoutNulls } from './sql'

function bookTables({ id: edition, catalog }: Edition): Record<string, unknown[][]> {
  const named = ({ all }: { all: Named[] }): unknown[][] => all.map(({ id, name }) => [edition, id, name])
  return {
    races: named(catalog.races),
    skills: named(catalog.skills),
    fortelyok: named(catalog.fortelyok),
    extension_links: catalog.links.map(({ skill, fortely, kind, bonus, page = null }) => [
      edition,
      skill,
      fortely,
      kind,
      bonus ? JSON.stringify(bonus) : null,
      page,
    ]),
  }
}

/** Makes each edition's rows those of its catalog. A start that finds them so writes nothing. */
export function syncCatalog(db: Database): void {
  for (const edition of EDITIONS) {
    for (const [table, rows] of Object.entries(bookTables(edition))) {
      const stored = db.prepare(`SELECT * FROM ${table} WHERE edition = ? ORDER BY rowid`).raw().all(edition.id)
      if (isDeepStrictEqual(stored, rows)) continue
      db.prepare(`DELETE FROM ${table} WHERE edition = ?`).run(edition.id)
      for (const row of rows) sql(db, `INSERT INTO ${table} VALUES (${row.map(() => '?').join()})`).run(row)
    }
  }
}

export function readBookLinks(db: Database, edition: Edition): Link[] {
  return sql<{ bonus: string | null }>(
    db,
    'SELECT skill_id AS skill, fortely_id AS fortely, kind, bonus, page FROM extension_links WHERE edition = ? ORDER BY rowid',
  )
    .all(edition.id)
    .map((row) => linkSchema.parse(withoutNulls({ ...row, bonus: row.bonus && JSON.parse(row.bonus) })))
}
