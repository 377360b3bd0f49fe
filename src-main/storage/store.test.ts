import { copyFileSync, cpSync, existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { backupFile, databaseFile, listBackups, takeBackup } from './backups'
import { verify } from './inspect'
import { listCampaigns } from './listing'
import type { Store } from './store'
import { storeWithParty, temporaryFolder } from './testing/folder'

const MEGABYTE = 2 ** 20
const nameIn = (store: Store) => listCampaigns(store.db)[0].name
const logSize = (store: Store) => statSync(`${databaseFile(store.dataDir)}-wal`).size
const writeMegabytes = (store: Store, count: number) =>
  store.db.prepare('INSERT INTO pictures VALUES (hex(randomblob(8)), ?)').run('x'.repeat(count * MEGABYTE))

function rename(store: Store, name: string) {
  store.db.prepare('UPDATE campaigns SET name = ?').run(name)
  store.trimWriteAheadLog()
}

/** The copy has the campaign as "Próba", and the open store as "Újabb". */
function storeAndOlderCopy() {
  const { store } = storeWithParty()
  const copy = temporaryFolder()
  store.close()
  cpSync(store.dataDir, copy, { recursive: true })
  store.open()
  rename(store, 'Újabb')
  return { store, copy, folder: store.dataDir }
}

const REPLACEMENTS: Record<string, (folder: string, copy: string) => void> = {
  'the folder is replaced': (folder, copy) => {
    rmSync(folder, { recursive: true })
    cpSync(copy, folder, { recursive: true })
  },
  'another file is moved over it': (folder, copy) => renameSync(databaseFile(copy), databaseFile(folder)),
  'another file is copied over it': (folder, copy) =>
    writeFileSync(databaseFile(folder), readFileSync(databaseFile(copy))),
}
const LOSSES: typeof REPLACEMENTS = {
  ...REPLACEMENTS,
  'the folder is deleted': (folder) => rmSync(folder, { recursive: true }),
  'the file is deleted': (folder) => rmSync(databaseFile(folder)),
  'its log is deleted': (folder) => rmSync(`${databaseFile(folder)}-wal`),
}

// Windows does not let an open database be deleted.
describe.skipIf(process.platform === 'win32')('a database that is lost while it is open', () => {
  it.each(Object.keys(LOSSES))('takes no more edits, and is rescued: %s', (loss) => {
    const { store, folder, copy } = storeAndOlderCopy()
    expect(store.noticeLoss()).toBe(false)
    LOSSES[loss](folder, copy)
    expect(store.noticeLoss()).toBe(true)
    expect(() => store.db).toThrow('replaced-database')
    store.restore(String(store.failure?.params.rescued))
    expect(nameIn(store)).toBe('Újabb')
    expect(store.noticeLoss()).toBe(false)
  })

  it.each(Object.keys(REPLACEMENTS))('leaves the newcomer as it came: %s', (replacement) => {
    const { store, folder, copy } = storeAndOlderCopy()
    REPLACEMENTS[replacement](folder, copy)
    store.noticeLoss()
    store.open()
    verify(store.db)
    expect(nameIn(store)).toBe('Próba')
  })

  it('is held open until there is somewhere to rescue it to', () => {
    const { store, folder } = storeAndOlderCopy()
    rmSync(folder, { recursive: true })
    writeFileSync(folder, 'in the way')
    store.noticeLoss()
    expect(store.failure).toEqual({ code: 'replaced-database', params: {} })
    expect(() => store.startAfresh()).toThrow()
    rmSync(folder)
    store.open()
    store.restore(String(store.failure?.params.rescued))
    expect(nameIn(store)).toBe('Újabb')
  })

  it('is still offered after a restore that is refused', () => {
    const { store, folder, copy } = storeAndOlderCopy()
    const backup = takeBackup(folder, 'manual')
    writeFileSync(backupFile(folder, backup), 'rubbish')
    renameSync(databaseFile(copy), databaseFile(folder))
    store.noticeLoss()
    expect(() => store.restore(backup)).toThrow('damaged-backup')
    expect(store.failure?.params.rescued).toBe(listBackups(folder)[0].name)
  })
})

it("a checkpoint, a backup and another program's write are no loss", () => {
  const { store } = storeWithParty()
  writeMegabytes(store, 6)
  store.trimWriteAheadLog()
  expect(logSize(store)).toBe(0)
  takeBackup(store.dataDir, 'manual')
  new Sqlite(databaseFile(store.dataDir)).exec("UPDATE campaigns SET name = 'Más'").close()
  expect(store.noticeLoss()).toBe(false)
})

it('a write that fills the disk gives its space back, and what was saved stays', () => {
  const { store } = storeWithParty()
  const before = logSize(store)
  store.db.pragma('cache_size = 10')
  store.db.pragma('max_page_count = 4000')
  expect(() => writeMegabytes(store, 20)).toThrow('full')
  expect(logSize(store)).toBeGreaterThan(14 * MEGABYTE)
  store.trimWriteAheadLog({ afterFailedWrite: true })
  expect(logSize(store)).toBe(before)

  rename(store, 'Utána')
  const crashed = join(temporaryFolder(), 'crashed.db')
  for (const suffix of ['', '-wal']) copyFileSync(databaseFile(store.dataDir) + suffix, crashed + suffix)
  const db = new Sqlite(crashed)
  verify(db)
  expect(listCampaigns(db)[0].name).toBe('Utána')
  db.close()
})

describe('restores', () => {
  it('keep the state from before the first, however many follow', () => {
    const { store } = storeWithParty()
    const backups = [takeBackup(store.dataDir, 'manual'), takeBackup(store.dataDir, 'manual')]
    rename(store, 'Legújabb')
    const [first] = Array.from({ length: 15 }, (_, index) => store.restore(backups[index % 2]))
    expect(existsSync(backupFile(store.dataDir, first!))).toBe(true)
    store.restore(first!)
    expect(nameIn(store)).toBe('Legújabb')
  })

  it('run once when asked twice, and again after an edit', () => {
    const { store } = storeWithParty()
    const backup = takeBackup(store.dataDir, 'manual')
    const undo = store.restore(backup)
    expect(store.restore(backup)).toBe(undo)
    expect(listBackups(store.dataDir)).toHaveLength(2)
    rename(store, 'Újabb')
    expect(store.restore(backup)).not.toBe(undo)
    expect(nameIn(store)).toBe('Próba')
  })
})
