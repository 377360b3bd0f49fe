import { showDialog } from '../app/dialogs'

export const showCast = (casterId: string, spellKey: string): Promise<void> =>
  showDialog(import('./CastingDialog.vue'), { casterId, spellKey })

export const showSpells = (casterId?: string): Promise<void> => showDialog(import('./SpellsDialog.vue'), { casterId })
