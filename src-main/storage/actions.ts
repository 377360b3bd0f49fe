// The one way in which anything shared is changed: a transaction, with its row in the log of actions.
import type { Documents, ActionResult } from '@shared/api/actions'
import { UNKNOWN_REVISION } from '@shared/api/edits'
import { castInNamedScenes } from './scene-cast'
import type { Database } from './database'
import { tellFightsOfWounds } from './fights'
import { readDocument, writeDocument } from './documents'
import { addAction, joinedWithTyping, type DocumentChange, type NewAction } from './action-log'
import { revisionOf } from './revisions'
import type { Write, SharedKind } from './write'

export function perform(db: Database, action: NewAction, work: (write: Write) => unknown): ActionResult {
  const changes = new Map<string, DocumentChange & { previousRevision: number }>()
  function write<Each extends SharedKind>(
    kind: Each,
    id: string,
    value: Documents[Each],
    held?: Documents[Each],
  ): void {
    const { before, previousRevision } = changes.get(kind + id) ?? {
      before: held ?? readDocument(db, kind, id),
      previousRevision: revisionOf(db, { kind, id }),
    }
    changes.set(kind + id, { kind, id, before, previousRevision, after: writeDocument(db, kind, id, value, held) })
  }
  const changesOf = ((kind) => [...changes.values()].filter((change) => change.kind === kind)) as Write['changesOf']
  return db.transaction((): ActionResult => {
    const writer = Object.assign(write, { db, changesOf })
    work(writer)
    // They are not stored as they were sent, so the client must read them again.
    for (const id of castInNamedScenes(writer))
      Object.assign(changes.get(`character${id}`) ?? {}, { previousRevision: UNKNOWN_REVISION })
    // An undo takes the story's line back with the wound.
    if (!action.step) tellFightsOfWounds(writer)
    const all = [...changes.values()]
    const touched = all.map(({ before, after, ...key }) => ({ ...key, revision: revisionOf(db, key) }))
    return { actionId: addAction(db, action, joinedWithTyping(db, action, all)), name: action.name, touched }
  })()
}
