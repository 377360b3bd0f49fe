// What a player's Undo would take back.
import type { DocumentKey, UndoScreen } from '@shared/api/actions'
import { memoize } from '@shared/core/memoize'
import { authorFor } from '@shared/live-table/authors'
import type { SeatView } from '@shared/live-table/view-types'
import { keysTouched } from '../storage/action-log'
import type { Database } from '../storage/database'
import { lastActionBy } from '../storage/player-actions'
import { revisionOf } from '../storage/revisions'
import { wouldUndo } from '../storage/undo'

/** Only edits are filed under it, so it tells them from what came with a roll. */
export const screenOfEdits = (characterId: string): UndoScreen => `sheet/${characterId}`

/** A player can take back their last action if it is an edit, or changed their own sheet alone, as money spent does. */
export function lastEdit(
  db: Database,
  characterId: string,
): { actionId: number; messageId: string; name: string } | undefined {
  const last = lastActionBy(db, authorFor(characterId))
  if (!last?.message_id || last.undone_by || last.step) return undefined
  const isOwnSheet = ({ kind, id }: DocumentKey): boolean => kind === 'character' && id === characterId
  if (last.screen !== screenOfEdits(characterId) && !keysTouched(db, last.id).every(isOwnSheet)) return undefined
  return { actionId: last.id, messageId: last.message_id, name: last.name }
}

/** By character. Every seat's view asks after every commit, and the answer holds until what the edit touched changes. */
const trials = memoize<Database, Map<string, { state: string; works: boolean }>>(() => new Map())

/** Nothing once another's change is in its way. */
export function offeredUndo(db: Database, characterId: string): SeatView['undo'] {
  const edit = lastEdit(db, characterId)
  if (!edit) return undefined
  const state = [edit.messageId, ...keysTouched(db, edit.actionId).map((key) => revisionOf(db, key))].join()
  const known = trials(db).get(characterId)
  const works = known?.state === state ? known.works : wouldUndo(db, edit.actionId)
  trials(db).set(characterId, { state, works })
  return works ? { of: edit.messageId, name: edit.name } : undefined
}
