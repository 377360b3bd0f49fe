import { showDialog } from '../app/dialogs'
import { loadRunningFights } from '../fight/is-fighting'

export async function showCast(casterId: string, spellKey: string): Promise<void> {
  await loadRunningFights()
  await showDialog(import('./CastingDialog.vue'), { casterId, spellKey })
}

export const showSpells = (casterId?: string): Promise<void> => showDialog(import('./SpellsDialog.vue'), { casterId })
