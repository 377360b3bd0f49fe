import type { Effect } from '@shared/game/effects/schema'
import { showDialog } from '../app/dialogs'
import { openCharacterId } from '../app/router'

/** Without `ids`, for the open character, or else for the party. */
export function showEffects(ids?: string[], effect?: Effect): Promise<void> {
  const open = openCharacterId()
  return showDialog(import('./EffectsDialog.vue'), { ids: ids ?? (open ? [open] : undefined), effect })
}
