// The rows that say what each action changed. Callers hold the transaction.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { UndoDirection, ActionInfo, DocumentKey } from '@shared/api/actions'
import { isDeepEqual, patched, patchesBetween, reversed, type Patch } from '@shared/core/patches'
import { isObject } from '@shared/core/json'
import type { Database } from './database'
import { readPicture, storePicture } from './pictures'
import { sql } from './sql'
import type { SharedKey } from './write'

/** The client that the desktop window is. */
export const KM = 'km'

export interface NewAction extends ActionInfo {
  /** The id of the client that did it; by default the KM's. */
  author?: string
  step?: UndoDirection
  /** By default, now. */
  at?: string
}

export interface ActionRow {
  id: number
  campaign_id: string
  done_at: string
  name: string
  author: string
  screen: ActionInfo['screen'] | null
  typing: string | null
  step: UndoDirection | null
  undone_by: number | null
  message_id: string | null
}

export interface DocumentChange extends SharedKey {
  /** None for a new document. */
  before?: object
  after: object
}

// Portraits are stored by content, so that the action log does not repeat a picture.
const withPortrait = (state: unknown, swap: (portrait: string) => unknown): unknown =>
  isObject(state) && typeof state.portrait === 'string' ? { ...state, portrait: swap(state.portrait) } : state
export const withPortraitHash = (db: Database, state: unknown): unknown =>
  withPortrait(state, (url) => storePicture(db, url))
export const withPortraitData = (db: Database, state: unknown): unknown =>
  withPortrait(state, (hash) => readPicture(db, hash))

const patchesIn = (row: { patches: Buffer }): Patch[] => JSON.parse(inflateRawSync(row.patches).toString())

/** Nothing if the changes come to nothing. */
export function addAction(
  db: Database,
  { campaignId, name, author = KM, screen, typing, step, at, messageId }: NewAction,
  changes: DocumentChange[],
): number | undefined {
  const real = changes.filter(({ before, after }) => !isDeepEqual(before, after))
  if (real.length === 0 && !step) return undefined
  const { lastInsertRowid } = sql(
    db,
    'INSERT INTO actions (campaign_id, done_at, name, author, screen, typing, step, message_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
  ).run(
    campaignId,
    at ?? new Date().toISOString(),
    name,
    author,
    screen ?? null,
    typing ?? null,
    step ?? null,
    messageId ?? null,
  )
  for (const { kind, id, before, after } of real) {
    const patches = deflateRawSync(
      JSON.stringify(patchesBetween(withPortraitHash(db, before), withPortraitHash(db, after))),
    )
    sql(db, 'INSERT INTO changes VALUES (?, ?, ?, ?, ?)').run(lastInsertRowid, kind, id, Number(!before), patches)
  }
  return Number(lastInsertRowid)
}

export function markUndone(db: Database, id: number, by: number | undefined): void {
  sql(db, 'UPDATE actions SET undone_by = ? WHERE id = ?').run(by ?? null, id)
}

export const keysTouched = (db: Database, actionId: number): SharedKey[] =>
  sql<SharedKey>(db, 'SELECT kind, document_id AS id FROM changes WHERE action_id = ?').all(actionId)

/** A document's actions, the latest first, each with the states around it. Their portraits are yet to be `restored`. */
export function* walkBack(
  db: Database,
  { kind, id }: DocumentKey,
  now: object,
): Generator<{ action: ActionRow; before: unknown; after: unknown }> {
  const earlier = sql<ActionRow & { patches: Buffer }>(
    db,
    `SELECT a.*, patches FROM changes JOIN actions a ON a.id = action_id
     WHERE document_id = ? AND kind = ? AND action_id < ? ORDER BY action_id DESC LIMIT 1`,
  )
  let after = withPortraitHash(db, now)
  for (let row = earlier.get(id, kind, Number.MAX_SAFE_INTEGER); row; row = earlier.get(id, kind, row.id)) {
    const before = patched(after, reversed(patchesIn(row)))
    yield { action: row, before, after }
    after = before
  }
}

/** A document as the action log alone has it. */
export function replayed(db: Database, { kind, id }: DocumentKey): unknown {
  const rows = sql<{ patches: Buffer }>(
    db,
    'SELECT patches FROM changes WHERE document_id = ? AND kind = ? ORDER BY action_id',
  ).all(id, kind)
  return withPortraitData(db, patched(undefined, rows.flatMap(patchesIn)))
}

/** Takes the latest action out if it is the same run of typing, and gives the changes as they are with it. */
export function joinedWithTyping(
  db: Database,
  { typing, author = KM }: NewAction,
  changes: DocumentChange[],
): DocumentChange[] {
  if (!typing) return changes
  const last = sql<ActionRow>(db, 'SELECT * FROM actions ORDER BY id DESC LIMIT 1').get()
  if (!last || last.typing !== typing || last.author !== author) return changes
  const isOf = (key: DocumentKey) => (change: DocumentKey) => change.kind === key.kind && change.id === key.id
  const keys = keysTouched(db, last.id)
  if (!keys.every((key) => changes.some(isOf(key)))) return changes
  const joined = changes.map((change) => {
    const [step] = change.before && keys.some(isOf(change)) ? walkBack(db, change, change.before) : []
    return step ? { ...change, before: withPortraitData(db, step.before) as object | undefined } : change
  })
  sql(db, 'DELETE FROM changes WHERE action_id = ?').run(last.id)
  sql(db, 'DELETE FROM actions WHERE id = ?').run(last.id)
  return joined
}
