import { showDialog } from '../app/dialogs'

export const showPrintDialog = (ids: string[]): Promise<void> => showDialog(import('./PrintDialog.vue'), { ids })

export const printKmScreen = (): Promise<void> => showDialog(import('./PrintDialog.vue'), { ids: [], only: 'screen' })
