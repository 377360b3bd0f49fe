import { shallowRef } from 'vue'
import { describeFailure } from '@shared/wording/refusals'
import { useActions } from '../app/actions'
import { ask, onSignal } from '../app/bridge'
import { showDialog } from '../app/dialogs'
import { notify } from '../app/notices'
import { language, t } from '../locales/index'

const UNDO_KEY = 'undo-restore'

export const showBackups = (): Promise<void> => showDialog(import('./BackupsDialog.vue'), {})

/** Nothing that the page holds is true of another database, so it starts again. */
export function startOver(): void {
  useActions().discard()
  history.replaceState(null, '', '#/')
  location.reload()
}

/** It stays set after a restore that worked, until the page has started again. */
export const isRestoring = shallowRef(false)

export async function restore(name: string, beforeStartingOver?: () => Promise<unknown>): Promise<void> {
  if (isRestoring.value) return
  isRestoring.value = true
  try {
    const { undo = '' } = await ask('backups.restore', { name })
    sessionStorage.setItem(UNDO_KEY, undo)
    await beforeStartingOver?.()
  } catch (error) {
    isRestoring.value = false
    throw error
  }
  startOver()
}

/** The edits that were refused were made on this very data, so they are written on top of it. */
export const goOnWithRescued = (name: string): Promise<void> =>
  restore(name, () => ask('app.reconnect').then(useActions().flush))

export function announceBackupNews(): void {
  onSignal('restored', startOver)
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
