import type { DocumentKey, DocumentRead } from '@shared/api/actions'
import { Refusal } from '@shared/core/refusal'
import { readOrFailure } from '../storage/documents'
import { performEdits } from '../storage/edits'
import { listRevisions } from '../storage/history'
import { nextStep } from '../storage/next-step'
import { readSetup } from '../storage/setups'
import type { Client, Context, HandlersOf } from './context'
import { step } from './stepping'

/** What is hidden is answered like what does not exist. */
function read({ db, client }: Context, { kind, id }: DocumentKey): DocumentRead {
  if (kind === 'setup') return { kind, id, revision: 0, value: readSetup(db, id, client.id) }
  return client.maySee({ kind, id }) ? readOrFailure(db, { kind, id }) : { kind, id, revision: 0 }
}

function refuseHidden(client: Client, keys: DocumentKey[]): void {
  if (keys.some((key) => key.kind !== 'setup' && !client.maySee(key))) throw new Refusal('not-found')
}

export const actionHandlers: HandlersOf<'documents' | 'actions' | 'history'> = {
  'documents.read': (context, { keys }) => keys.map((key) => read(context, key)),
  'actions.perform'({ db, client }, action) {
    refuseHidden(client, action.edits)
    return performEdits(db, action, client.id)
  },
  'actions.next': ({ db, client }, scope) => ({
    undo: nextStep(db, scope, 'undo', client.id)?.name,
    redo: nextStep(db, scope, 'redo', client.id)?.name,
  }),
  'actions.step': step,
  'history.list'({ db, client }, { id, before }) {
    refuseHidden(client, [{ kind: 'character', id }])
    return listRevisions(db, id, before)
  },
}
