import { showDialog } from '../app/dialogs'

export const showPrintDialog = (ids: string[]): Promise<void> => showDialog(import('./PrintDialog.vue'), { ids })
