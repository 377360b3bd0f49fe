import { showDialog } from '../app/dialogs'

export const showPlayers = (): Promise<void> => showDialog(import('./PlayersDialog.vue'), {})
