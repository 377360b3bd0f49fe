// What a client has done. An edit that was made on an older revision is never written over a newer one.
import type { Request } from '@shared/api'
import type { Documents, ActionResult, Edit } from '@shared/api/actions'
import { baseOf, edited, rebased } from '@shared/api/edits'
import { Refusal } from '@shared/core/refusal'
import type { HouseRules } from '@shared/game/house-rules'
import { putHouseRules } from './characters'
import { perform } from './actions'
import type { Database } from './database'
import { refuseSecondFights } from './fights'
import { checkDocument, readDocument } from './documents'
import { KM } from './action-log'
import { checkAddedPictures } from './picture-limit'
import { revisionOf } from './revisions'
import { editSetup } from './setups'
import type { Write, SharedKind } from './write'

type Shared = Documents[SharedKind]

/** Nothing if it clashes with what has been written since. */
function valueAfter(db: Database, kind: SharedKind, edit: Edit, held: Shared | undefined): object | undefined {
  if (edit.isNew) return held ? undefined : edited(undefined, edit)
  if (!held) throw new Refusal('not-found')
  if ((edit.revision ?? 0) === revisionOf(db, edit)) return edited(held, edit)
  // The client may hold a text as it was typed, which was tidied when it was stored.
  return rebased(checkDocument(db, kind, edit.id, baseOf(held, edit) as Shared), held, edit)
}

function writeEdit(write: Write, kind: SharedKind, edit: Edit): void {
  const held = readDocument(write.db, kind, edit.id)
  const value = valueAfter(write.db, kind, edit, held)
  if (!value) throw new Refusal('stale-edit')
  // Whatever shape it has come to, the write checks it.
  if (kind === 'rules') putHouseRules(write, edit.id, value as HouseRules)
  else write<SharedKind>(kind, edit.id, value as Shared, held)
}

export function performEdits(
  db: Database,
  { edits, ...action }: Request<'actions.perform'>,
  author = KM,
): ActionResult {
  return perform(db, { ...action, author }, (write) => {
    for (const edit of edits) {
      if (edit.kind === 'setup') editSetup(db, author, edit)
      else writeEdit(write, edit.kind, edit)
    }
    refuseSecondFights(write)
    checkAddedPictures(write)
  })
}
