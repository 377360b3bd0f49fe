import { describeFailure } from '@shared/wording/refusals'
import { ask, onSignal } from '../app/bridge'
import { showDialog } from '../app/dialogs'
import { notify } from '../app/notices'
import { useSaving } from '../app/saving'
import { language, t } from '../locales/index'

const UNDO_KEY = 'undo-restore'

export const showBackups = (): Promise<void> => showDialog(import('./BackupsDialog.vue'), {})

/** Nothing that the page holds is true of another database, so it starts again. */
export function startOver(): void {
  useSaving().discard()
  history.replaceState(null, '', '#/')
  location.reload()
}

export async function restore(name: string): Promise<void> {
  const { undo = '' } = await ask('backups.restore', { name })
  sessionStorage.setItem(UNDO_KEY, undo)
  startOver()
}

export function announceBackupNews(): void {
  onSignal('backup-failed', ({ failure }) =>
    notify({ text: `${t('backups.failed')} ${describeFailure(failure, language.value)}`, isError: true }),
  )
  const undo = sessionStorage.getItem(UNDO_KEY)
  sessionStorage.removeItem(UNDO_KEY)
  if (undo !== null)
    notify({
      text: t('backups.restored'),
      action: undo ? { label: t('app.undo'), run: () => restore(undo) } : undefined,
    })
}
