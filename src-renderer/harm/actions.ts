import type { HarmCause } from '@shared/game/health/hazard-rules'
import { showDialog } from '../app/dialogs'

/** For characters, or for fighters of the open fight; without either, the KM chooses. */
export const showHarm = (given: { ids?: string[]; fighterIds?: number[]; cause?: HarmCause } = {}): Promise<void> =>
  showDialog(import('./HarmDialog.vue'), given)
