import { readFileSync, readdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { backupFile, contentsOf, databaseFile, listBackups, takeBackup } from './backups'
import { readStoredCharacter } from './character-rows'
import { listRoster } from './listing'
import { backupsToDelete } from './backup-rotation'
import { edit, openStore, storeWithParty, temporaryFolder } from './testing/folder'
import { verifyAndBackUp } from './backup-job'

const HOUR = 3_600_000
const damage = (file: string) => writeFileSync(file, readFileSync(file).fill(0xff, 4096 * 12))

describe('a backup', () => {
  it('holds the edits that are still in the write-ahead log', () => {
    const { store } = storeWithParty()
    expect(contentsOf(store.dataDir, takeBackup(store.dataDir, 'manual'))).toEqual({ campaigns: 1, characters: 5 })
  })

  it('is taken automatically only when something has changed', () => {
    const { store } = storeWithParty()
    const { dataDir } = store
    store.close()
    const touch = (time: number) => utimesSync(databaseFile(dataDir), new Date(time), new Date(time))
    takeBackup(dataDir, 'automatic', new Date(Date.now() - HOUR))
    touch(Date.now() - 2 * HOUR)
    expect(verifyAndBackUp({ dataDir, reason: 'automatic' })).toBeUndefined()
    expect(listBackups(dataDir)).toHaveLength(1)
    touch(Date.now())
    verifyAndBackUp({ dataDir, reason: 'automatic' })
    expect(listBackups(dataDir)).toHaveLength(2)
  })

  it('is not taken of a damaged database, and evicts no good one', () => {
    const { store } = storeWithParty()
    const { dataDir } = store
    for (let minute = 0; minute < 12; minute += 1)
      takeBackup(dataDir, 'automatic', new Date(Date.UTC(2025, 0, 1, 12, minute)))
    const before = readdirSync(join(dataDir, 'backups'))
    expect(before).toHaveLength(10)
    store.close()
    damage(databaseFile(dataDir))
    expect(verifyAndBackUp({ dataDir, reason: 'automatic' })).toMatchObject({ code: 'damaged-database' })
    expect(readdirSync(join(dataDir, 'backups'))).toEqual(before)
  })

  it('counts no characters of a deleted campaign', () => {
    const { store, db } = storeWithParty()
    db.exec('UPDATE campaigns SET deleted = 1')
    expect(contentsOf(store.dataDir, takeBackup(store.dataDir, 'manual'))).toEqual({ campaigns: 0, characters: 0 })
  })

  it.each(['with', 'without'])(
    'outlives those taken before the clock was set back, named %s a serial number',
    (naming) => {
      const { dataDir } = storeWithParty().store
      const take = (month: number) => (_: unknown, minute: number) =>
        takeBackup(dataDir, 'automatic', new Date(Date.UTC(2025, month, 1, 12, minute)))
      const before = Array.from({ length: 10 }, take(5))
      if (naming === 'without')
        for (const name of before)
          renameSync(backupFile(dataDir, name), backupFile(dataDir, name.replace(/-\d{6}/, '')))
      const after = Array.from({ length: 3 }, take(4))
      const kept = listBackups(dataDir)
      expect(kept.slice(0, 3).map(({ name }) => name)).toEqual(after.toReversed())
      expect(kept.slice(3).map(({ takenAt }) => takenAt.slice(14, 16))).toEqual([
        '09',
        '08',
        '07',
        '06',
        '05',
        '04',
        '03',
      ])
    },
  )

  it('is rotated: the latest ten, a fortnight of days, a year of months, and those before an upgrade', () => {
    const twiceADay = Array.from({ length: 1000 }, (_, index) => ({
      takenAt: new Date(Date.UTC(2026, 5, 30, 23) - index * 12 * HOUR).toISOString(),
      reason: index === 999 ? ('migration' as const) : ('automatic' as const),
    }))
    const dropped = new Set(backupsToDelete(twiceADay))
    const kept = twiceADay.filter((backup) => !dropped.has(backup)).map(({ takenAt }) => takenAt.slice(0, 13))
    expect(kept).toHaveLength(10 + 9 + 11 + 1)
    expect(kept).toEqual(expect.arrayContaining(['2026-06-26T11', '2026-06-17T23', '2025-07-31T23', '2025-02-16T11']))
  })
})

describe('a restore', () => {
  it('brings the old state back, and can be undone', () => {
    const { store, party } = storeWithParty()
    const backup = takeBackup(store.dataDir, 'manual')
    edit(store.db, party[0].id, { level: 21 })
    const undo = store.restore(backup)
    expect(readStoredCharacter(store.db, party[0].id)).toEqual(party[0])
    store.restore(undo!)
    expect(readStoredCharacter(store.db, party[0].id).level).toBe(21)
  })

  it('refuses a damaged backup or a name that is none, and changes nothing', () => {
    const { store, campaignId } = storeWithParty()
    const backup = takeBackup(store.dataDir, 'manual')
    damage(backupFile(store.dataDir, backup))
    for (const name of [backup, '../szilank.db']) expect(() => store.restore(name)).toThrow('damaged-backup')
    expect(listRoster(store.db, campaignId)).toHaveLength(5)
  })

  it.each(['restore', 'start afresh'])('keeps the damaged file that it replaces: %s', (way) => {
    const { store, campaignId } = storeWithParty()
    const backup = takeBackup(store.dataDir, 'manual')
    store.close()
    writeFileSync(databaseFile(store.dataDir), 'rubbish'.repeat(99))
    store.open()
    expect(() => store.db).toThrow('damaged-database')
    if (way === 'restore') store.restore(backup)
    else store.startAfresh()
    expect(listRoster(store.db, campaignId)).toHaveLength(way === 'restore' ? 5 : 0)
    const [aside] = readdirSync(join(store.dataDir, 'set-aside'))
    expect(readFileSync(join(store.dataDir, 'set-aside', aside, 'szilank.db'), 'utf8')).toBe('rubbish'.repeat(99))
  })
})

it("another program's database is refused untouched", () => {
  const file = databaseFile(temporaryFolder())
  new Sqlite(file).exec('CREATE TABLE theirs (x)').close()
  const before = readFileSync(file)
  expect(openStore(join(file, '..')).failure?.code).toBe('foreign-database')
  expect(readFileSync(file).equals(before)).toBe(true)
})
