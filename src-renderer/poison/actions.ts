import type { Poison } from '@shared/game/poison/schema'
import { showDialog } from '../app/dialogs'

export async function showDose(poisonId?: string, ids?: string[]): Promise<void> {
  const { usualVictimIds } = await import('./victims')
  await showDialog(import('./DoseDialog.vue'), { poisonId, ids: ids ?? (await usualVictimIds()) })
}

export const showPoisonForm = (poison?: Poison): Promise<void> => showDialog(import('./PoisonDialog.vue'), { poison })
export const showDueResistances = (): Promise<void> => showDialog(import('./DueDialog.vue'), {})

export async function askForDueResistances(): Promise<void> {
  const { dueResistances } = await import('./dosing')
  if (dueResistances().length > 0) await showDueResistances()
}
