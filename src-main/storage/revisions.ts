// Each write gives its document a new revision. Callers hold the transaction.
import type { DocumentKey, DocumentRevision } from '@shared/api/actions'
import type { Database } from './database'
import { sql } from './sql'

export const revisionOf = (db: Database, { kind, id }: DocumentKey): number =>
  sql<{ revision: number }>(db, 'SELECT revision FROM document_revisions WHERE document_id = ? AND kind = ?').get(
    id,
    kind,
  )?.revision ?? 0

export const latestRevision = (db: Database): number =>
  sql<{ revision: number | null }>(db, 'SELECT max(revision) AS revision FROM document_revisions').get()?.revision ?? 0

export function raiseRevision(db: Database, { kind, id }: DocumentKey): void {
  sql(db, 'REPLACE INTO document_revisions VALUES (?, ?, ?)').run(latestRevision(db) + 1, kind, id)
}

export const writtenSince = (db: Database, revision: number): DocumentRevision[] =>
  sql<DocumentRevision>(
    db,
    'SELECT kind, document_id AS id, revision FROM document_revisions WHERE revision > ? ORDER BY revision',
  ).all(revision)
