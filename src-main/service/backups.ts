import { Refusal } from '@shared/core/refusal'
import { compareWithBackup, lookInside } from '../storage/backup-contents'
import { takeFromBackup } from '../storage/backup-taking'
import { contentsOf, listBackups } from '../storage/backups'
import type { HandlersOf } from './context'

export const backupHandlers: HandlersOf<'backups'> = {
  'backups.list': ({ store: { dataDir } }) =>
    listBackups(dataDir).map((backup) => ({ ...backup, contents: contentsOf(dataDir, backup.name) })),
  async 'backups.take'({ keeper }) {
    const failure = await keeper.run('manual')
    if (failure) throw new Refusal(failure.code, failure.params)
  },
  'backups.look': ({ store }, { name }) => lookInside(store, name),
  'backups.compare': ({ store }, { name, id }) => compareWithBackup(store, name, id),
  'backups.takeCharacter': ({ store, client }, request) => takeFromBackup(store, request, client.id),
  'backups.restore': async ({ store, keeper }, { name }) => ({
    undo: await keeper.whenIdle(() => store.restore(name)),
  }),
  'backups.startAfresh': ({ store, keeper }) => keeper.whenIdle(() => store.startAfresh()),
  async 'backups.reopen'({ store, keeper }) {
    await keeper.whenIdle(() => store.reopen())
    return { stillLost: store.failure }
  },
  'backups.showFolder': ({ store, platform }) => platform.openFolder(store.dataDir),
}
