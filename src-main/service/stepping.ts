// An undo or a redo. That of a large import takes seconds, so it runs where the import did.
import type { ActionResult } from '@shared/api/actions'
import type { Request } from '@shared/api/index'
import { ImportThread } from '../importing/import-thread'
import { keysTouched } from '../storage/action-log'
import { nextStep } from '../storage/next-step'
import { undoOrRedo } from '../storage/undo'
import type { Context } from './context'
import { withProgress } from './progress'

/** Fewer documents are taken back sooner than a worker starts. */
export const MOST_ON_MAIN_THREAD = 100

async function stepInWorker(context: Context, request: Request<'actions.step'>): Promise<ActionResult> {
  const { backups, store, client } = context
  const thread = await ImportThread.start()
  try {
    return await withProgress(context, (report) =>
      backups.whenIdle(() =>
        store.writtenByWorker(() => thread.run('step', [context.db.name, request, client.id], report)),
      ),
    )
  } finally {
    thread.stop()
  }
}

export function step(context: Context, request: Request<'actions.step'>): ActionResult | Promise<ActionResult> {
  const { db, client } = context
  const { scope, direction } = request
  const action = nextStep(db, scope, direction, client.id)
  const isLarge = action && keysTouched(db, action.id).length > MOST_ON_MAIN_THREAD
  return isLarge ? stepInWorker(context, request) : undoOrRedo(db, scope, direction, client.id)
}
