// The index of the words in scenes and diary entries. A search reads only what it finds.
import type { Request } from '@shared/api'
import type { Placement } from '@shared/api/actions'
import type { FoundText } from '@shared/api/scenes'
import type { Database } from './database'
import { sql } from './sql'

const EXCERPT_WORDS = 12

export function indexText(
  db: Database,
  { kind, id, campaignId, deleted }: Placement & Pick<FoundText, 'kind' | 'id'>,
  title: string,
  text: string,
): void {
  sql(db, 'INSERT OR IGNORE INTO searched_documents VALUES (NULL, ?, ?, ?)').run(kind, id, campaignId)
  const ROW = '(SELECT id FROM searched_documents WHERE document_id = ? AND kind = ?)'
  sql(db, `DELETE FROM searched_texts WHERE rowid = ${ROW}`).run(id, kind)
  if (!deleted)
    sql(db, `INSERT INTO searched_texts (rowid, title, text) VALUES (${ROW}, ?, ?)`).run(id, kind, title, text)
}

export function searchTexts(db: Database, { campaignId, query, limit }: Request<'texts.search'>): FoundText[] {
  // Letters and digits alone, so that nothing typed is taken for the index's own syntax.
  const words = query.match(/[\p{L}\p{N}]+/gu) ?? []
  if (words.length === 0) return []
  return sql<FoundText>(
    db,
    `SELECT kind, substr(document_id, instr(document_id, '/') + 1) AS id, title,
       snippet(searched_texts, 1, '', '', '…', ${EXCERPT_WORDS}) AS excerpt
     FROM searched_texts CROSS JOIN searched_documents d ON d.id = searched_texts.rowid
     WHERE searched_texts MATCH ? AND campaign_id = ? ORDER BY searched_texts.rowid DESC LIMIT ?`,
  ).all(words.map((word) => `"${word}"*`).join(' '), campaignId, limit)
}
