import { linkSchema, type Link } from '@shared/k100/catalog/schema'
import type { Database } from './database'
import { sql, withoutNulls } from './sql'

export function readBookLinks(db: Database): Link[] {
  return sql<{ bonus: string | null }>(
    db,
    'SELECT skill_id AS skill, fortely_id AS fortely, kind, bonus, page FROM extension_links ORDER BY rowid',
  )
    .all()
    .map((row) => linkSchema.parse(withoutNulls({ ...row, bonus: row.bonus && JSON.parse(row.bonus) })))
}
