import { Refusal } from '@shared/core/refusal'
import { compareWithBackup, lookInside } from '../storage/backup-contents'
import { takeFromBackup } from '../storage/character-from-backup'
import { contentsOf, listBackups } from '../storage/backups'
import type { HandlersOf } from './context'

export const backupHandlers: HandlersOf<'backups'> = {
  'backups.list': ({ store: { dataDir } }) =>
    listBackups(dataDir).map((backup) => ({ ...backup, contents: contentsOf(dataDir, backup.name) })),
  async 'backups.take'({ backups }) {
    const failure = await backups.run('manual')
    if (failure) throw new Refusal(failure.code, failure.params)
  },
  'backups.look': ({ store }, { name }) => lookInside(store, name),
  'backups.compare': ({ store }, { name, id }) => compareWithBackup(store, name, id),
  'backups.takeCharacter': ({ store, client }, request) => takeFromBackup(store, request, client.id),
  'backups.restore': async ({ store, backups }, { name }) => ({
    undo: await backups.whenIdle(() => store.restore(name)),
  }),
  'backups.startAfresh': ({ store, backups }) => backups.whenIdle(() => store.startAfresh()),
  async 'backups.reopen'({ store, backups }) {
    await backups.whenIdle(() => store.reopen())
    return { stillLost: store.failure }
  },
  'backups.showFolder': ({ store, platform }) => platform.openFolder(store.dataDir),
}
