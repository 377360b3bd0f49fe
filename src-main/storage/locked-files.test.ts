// Windows fails a rename with EPERM, and an open or a deletion with EBUSY, while an antivirus holds the file.
import fs, { readFileSync, readdirSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { failureOf } from '@shared/core/refusal'
import { describeFailure } from '@shared/wording/refusals'
import { saveWhole, writeWhole } from '../files/write'
import { databaseFile, listBackups, takeBackup } from './backups'
import { asStorageRefusal } from './errors'
import { listCampaigns } from './listing'
import { MIGRATIONS } from './migrations'
import type { Store } from './store'
import { openStore, storeWithParty, temporaryFolder } from './testing/folder'
import { verifyAndBackUp } from './backup-job'

const CALLS = { renameSync: ['EPERM', 'rename'], openSync: ['EBUSY', 'open'], rmSync: ['EBUSY', 'rm'] }

/** Each try that fails takes a tenth of a second, by the clock. */
function lock(call: keyof typeof CALLS, held: RegExp, times = Infinity) {
  const [code, syscall] = CALLS[call]
  const real = fs[call]
  fs[call] = (path, ...rest) => {
    if (!held.test(path) || times-- <= 0) return real(path, ...rest)
    vi.setSystemTime(Date.now() + 100)
    throw Object.assign(new Error(`${code}: held, ${syscall}`), { code, syscall })
  }
  syncBuiltinESMExports()
}

const { renameSync, openSync, rmSync } = fs
afterEach(() => {
  vi.useRealTimers()
  Object.assign(fs, { renameSync, openSync, rmSync })
  syncBuiltinESMExports()
})

function failureIn(work: () => unknown) {
  try {
    work()
  } catch (error) {
    return failureOf(asStorageRefusal(error))
  }
  throw new Error('It did not fail')
}

const nameIn = (store: Store) => listCampaigns(store.db)[0].name

/** The backup has the campaign as "Próba", and the store as "Újabb". */
function storeAndBackup() {
  const { store } = storeWithParty()
  const backup = takeBackup(store.dataDir, 'manual')
  store.db.exec("UPDATE campaigns SET name = 'Újabb'")
  return { store, backup }
}

describe('a brief lock', () => {
  it.each(['renameSync', 'openSync'] as const)('does not fail a backup or a restore: %s', (call) => {
    const { store, backup } = storeAndBackup()
    lock(call, /unfinished$/, 20)
    lock(call, /incoming$/, 20)
    const undo = store.restore(backup)!
    expect(nameIn(store)).toBe('Próba')
    store.restore(undo)
    expect(nameIn(store)).toBe('Újabb')
  })

  it('does not fail an export', () => {
    const file = join(temporaryFolder(), 'lap.pdf')
    lock('renameSync', /tmp$/, 20)
    writeWhole(file, 'új')
    expect(readFileSync(file, 'utf8')).toBe('új')
  })

  it('does not stop the app while a save waits for it', async () => {
    const file = join(temporaryFolder(), 'lap.pdf')
    lock('renameSync', /tmp$/, 5)
    const saving = saveWhole(file, 'új')
    expect(fs.existsSync(file)).toBe(false)
    await saving
    expect(readFileSync(file, 'utf8')).toBe('új')
    lock('renameSync', /tmp$/)
    await expect(saveWhole(file, 'újabb')).rejects.toThrow('unwritable-file')
    expect(readdirSync(join(file, '..'))).toEqual(['lap.pdf'])
  })
})

describe('a lasting lock', () => {
  it('is named as the cause of a failed backup', () => {
    const { store } = storeWithParty()
    lock('renameSync', /unfinished$/)
    expect(verifyAndBackUp({ dataDir: store.dataDir, reason: 'manual' })?.code).toBe('database-busy')
    expect(readdirSync(join(store.dataDir, 'backups'))).toEqual([])
  })

  it('is named as the cause of a failed export', () => {
    const folder = temporaryFolder()
    lock('renameSync', /tmp$/)
    const failure = failureIn(() => writeWhole(join(folder, 'lap.pdf'), 'új'))
    expect(describeFailure(failure, 'en')).toContain('Another program is using it')
    expect(readdirSync(folder)).toEqual([])
  })

  it.each([/szilank\.db$/, /incoming$/])('on %s fails a restore, which puts the old database back', (held) => {
    const { store, backup } = storeAndBackup()
    lock('renameSync', held)
    expect(failureIn(() => store.restore(backup)).code).toBe('database-busy')
    expect(nameIn(store)).toBe('Újabb')
    expect(store.noticeLoss()).toBe(false)
  })

  it('on the log leaves a damaged database and its log together', () => {
    const { store, backup } = storeAndBackup()
    store.abandon({ code: 'damaged-database', params: {} })
    const files = ['', '-wal'].map((suffix) => databaseFile(store.dataDir) + suffix)
    for (const file of files) fs.writeFileSync(file, 'rubbish')
    lock('renameSync', /-wal$/)
    expect(failureIn(() => store.restore(backup)).code).toBe('database-busy')
    expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(['rubbish', 'rubbish'])
    expect(store.failure?.code).toBe('damaged-database')
  })

  it('on what is left over fails neither a backup nor a restore', () => {
    const { store, backup } = storeAndBackup()
    lock('rmSync', /set-aside|backups/)
    for (let count = 0; count < 11; count += 1) takeBackup(store.dataDir, 'manual')
    expect(listBackups(store.dataDir)).toHaveLength(12)
    store.restore(backup)
    expect(nameIn(store)).toBe('Próba')
  })
})

it('a backup that cannot be upgraded gives way to the old database', () => {
  const { store: older, backup } = storeAndBackup()
  older.close()
  const refusesOldName =
    "CREATE TABLE later (name NOT NULL); INSERT INTO later SELECT nullif(name, 'Próba') FROM campaigns"
  const store = openStore(older.dataDir, [...MIGRATIONS, refusesOldName])
  expect(failureIn(() => store.restore(backup)).code).toBe('migration-failed')
  expect(nameIn(store)).toBe('Újabb')
})
