import { showDialog } from '../app/dialogs'

export const print = (ids: string[]): Promise<void> => showDialog(import('./PrintDialog.vue'), { ids })
