import { inject, onUnmounted } from 'vue'
import type { UndoDirection, ActionResult, UndoScope } from '@shared/api/actions'
import { t } from '../locales/index'
import { IN_DIALOG } from '../ui/in-dialog'
import { useActions } from './actions'
import { dialog } from './dialogs'
import { dismissErrors, notify } from './notices'
import { typing } from './typing'
import { undoControls } from './undo-controls'

export function claimShortcuts(scope: () => UndoScope): void {
  const control = { scope, isInDialog: inject(IN_DIALOG, false) }
  undoControls.push(control)
  onUnmounted(() => undoControls.splice(undoControls.indexOf(control), 1))
}

const unfinished = new Set<() => boolean>()

/** What is half entered is nearer to the user than any action, so Ctrl+Z drops that first. `drop` tells if there was any. */
export function offerUnfinished(drop: () => boolean): void {
  if (!inject(IN_DIALOG, false)) unfinished.add(drop)
  onUnmounted(() => unfinished.delete(drop))
}

export async function requestUndoOrRedo(scope: UndoScope, direction: UndoDirection): Promise<void> {
  typing.endStep()
  // An old refusal would be taken for this step's.
  dismissErrors()
  const { actionId, name } = await useActions().run('actions.step', { scope, direction })
  if (actionId) notify({ text: t(`actions.${direction}Done`, { name }) })
}

export async function stepByShortcut(direction: UndoDirection): Promise<void> {
  const control = undoControls.findLast(({ isInDialog }) => isInDialog === (dialog.value !== undefined))
  if (direction === 'undo' && !dialog.value && [...unfinished].some((drop) => drop())) return
  if (!typing.stepScratch(direction) && control) await requestUndoOrRedo(control.scope(), direction)
}

/** Says what was done, with the way back. */
export function offerUndo(text: string, { actionId }: ActionResult): void {
  notify({
    text,
    action: actionId ? { label: t('app.undo'), run: () => requestUndoOrRedo({ actionId }, 'undo') } : undefined,
  })
}
