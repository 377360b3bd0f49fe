import { awaitWritesAtClosing } from '../closing'
import { performEdits } from '../storage/actions'
import { readForWindow } from '../storage/documents'
import { listRevisions } from '../storage/history'
import { nextStep, step } from '../storage/undo'
import type { HandlersOf } from './context'

export const actionHandlers: HandlersOf<'documents' | 'actions' | 'history'> = {
  'documents.read': ({ db }, { keys }) => keys.map((key) => readForWindow(db, key)),
  'actions.perform'(context, action) {
    awaitWritesAtClosing(context)
    return performEdits(context.db, action)
  },
  'actions.next': ({ db }, scope) => ({
    undo: nextStep(db, scope, 'undo')?.name,
    redo: nextStep(db, scope, 'redo')?.name,
  }),
  'actions.step': ({ db }, { scope, direction }) => step(db, scope, direction),
  'history.list': ({ db }, { id, before }) => listRevisions(db, id, before),
}
