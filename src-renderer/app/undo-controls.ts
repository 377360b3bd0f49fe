// The Undo controls that are on screen. The last one mounted is the one that the user is looking at.
import type { UndoScope, UndoScreen } from '@shared/api/actions'

export const undoControls: { scope: () => UndoScope; isInDialog: boolean }[] = []

/** Where a roll or a cast that is made now is taken back. */
export function currentScreen(): UndoScreen {
  const { screen, characterId } = undoControls.findLast(({ isInDialog }) => !isInDialog)?.scope() ?? {}
  return screen ?? (characterId ? `sheet/${characterId}` : 'table')
}
