import { shell } from 'electron'
import { Refusal } from '@shared/core/refusal'
import { contentsOf, listBackups } from '../storage/backups'
import type { HandlersOf } from './context'

export const backupHandlers: HandlersOf<'backups'> = {
  'backups.list': ({ store: { dataDir } }) =>
    listBackups(dataDir).map((backup) => ({ ...backup, contents: contentsOf(dataDir, backup.name) })),
  async 'backups.take'({ keeper }) {
    const failure = await keeper.run('manual')
    if (failure) throw new Refusal(failure.code, failure.params)
  },
  'backups.restore': async ({ store, keeper }, { name }) => ({
    undo: await keeper.whenIdle(() => store.restore(name)),
  }),
  'backups.startAfresh': ({ store, keeper }) => keeper.whenIdle(() => store.startAfresh()),
  'backups.reopen': ({ store, keeper }) => keeper.whenIdle(() => store.open()),
  'backups.showFolder': ({ store }) => void shell.openPath(store.dataDir),
}
