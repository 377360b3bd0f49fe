import type { Poison } from '@shared/game/poison/schema'
import { showDialog } from '../app/dialogs'

export const showDose = (poisonId?: string, ids?: string[]): Promise<void> =>
  showDialog(import('./DoseDialog.vue'), { poisonId, ids })
export const showPoisonForm = (poison?: Poison): Promise<void> => showDialog(import('./PoisonDialog.vue'), { poison })
export const showDueResistances = (): Promise<void> => showDialog(import('./DueDialog.vue'), {})

export async function askForDueResistances(): Promise<void> {
  const { dueResistances } = await import('./dosing')
  if (dueResistances().length > 0) await showDueResistances()
}
