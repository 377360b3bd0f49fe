// What an action writes its documents with.
import type { Documents, DocumentKey, DocumentKind } from '@shared/api/actions'
import type { Database } from './database'

/** What all clients share. A setup is one client's, and is in setups.ts. */
export type SharedKind = Exclude<DocumentKind, 'setup'>
export type SharedKey = DocumentKey & { kind: SharedKind }

/** Puts a whole document in the place of what is there. */
export interface Write {
  /** `held` is what is there, if the caller has just read it. Its unchanged lists are not written again. */
  <Each extends SharedKind>(kind: Each, id: string, value: Documents[Each], held?: Documents[Each]): void
  db: Database
  /** What the action has written so far. */
  changesOf<Each extends SharedKind>(kind: Each): { before?: Documents[Each]; after: Documents[Each] }[]
}
