import { showDialog } from '../app/dialogs'

/** For the party, unless others are named. */
export const showTimePasses = (given: { ids?: string[]; minutes?: number } = {}): Promise<void> =>
  showDialog(import('./TimePassesDialog.vue'), given)
export const showClock = (): Promise<void> => showDialog(import('./ClockDialog.vue'), {})
export const showStabilising = (id: string): Promise<void> => showDialog(import('./StabiliseDialog.vue'), { id })
