import { randomUUID } from 'node:crypto'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { compareWithBackup, lookInside } from './backup-contents'
import { takeFromBackup } from './character-from-backup'
import { backupFile, listBackups, takeBackup } from './backups'
import { readHouseRules, writeHouseRules } from './campaigns'
import { undeletedIds, placementOf, readStoredCharacter } from './character-rows'
import { listCampaigns } from './listing'
import { edit, openStore, storeWithParty } from './testing/folder'

const OLD_NAME = 'szilank-2025-01-01T12-00-00.000Z-manual.db'
const action = 'Kivétel'

function emptyStoreWith(backup: string) {
  const store = openStore()
  mkdirSync(join(store.dataDir, 'backups'))
  copyFileSync(backup, backupFile(store.dataDir, OLD_NAME))
  return store
}

describe.each(EDITIONS)('a backup of $id', (edition) => {
  function backedUp() {
    const made = storeWithParty(edition)
    return { ...made, name: takeBackup(made.store.dataDir, 'manual'), id: made.party[0].id }
  }

  it('shows who has changed or gone since, and looking changes nothing', () => {
    const { store, db, party, name, id } = backedUp()
    edit(db, id, { level: 21 })
    edit(db, party[1].id, { deleted: true })
    const [{ name: campaign, characters }] = lookInside(store, name)
    expect(campaign).toBe('Próba')
    const fates = party.map((character) => characters.find((entry) => entry.id === character.id)?.fate)
    expect(fates).toEqual(['changed', 'deleted', ...party.slice(2).map(() => 'same')])
    const { backedUp: then, today, isUndeleted } = compareWithBackup(store, name, id)
    expect([then, today, isUndeleted]).toEqual([party[0], { ...party[0], level: 21 }, true])
    expect(listBackups(store.dataDir)).toHaveLength(1)
  })

  it("gives one character in the place of today's, and leaves the others", () => {
    const { store, db, party, name, id } = backedUp()
    for (const character of party) edit(db, character.id, { level: 21 })
    takeFromBackup(store, { name, id, action })
    expect(readStoredCharacter(db, id)).toEqual(party[0])
    expect(readStoredCharacter(db, party[1].id).level).toBe(21)
  })

  it("gives a copy beside today's", () => {
    const { store, db, party, name, id } = backedUp()
    edit(db, id, { level: 21 })
    const copy = { id: randomUUID(), name: 'Régi' }
    takeFromBackup(store, { name, id, copy, action })
    expect(readStoredCharacter(db, copy.id)).toEqual({ ...party[0], ...copy })
    expect(readStoredCharacter(db, id).level).toBe(21)
  })

  it('gives a character whose record is damaged today', () => {
    const { store, db, party, name, id } = backedUp()
    db.prepare(`UPDATE characters SET details = '{"cm":"sok"}' WHERE id = ?`).run(id)
    takeFromBackup(store, { name, id, action })
    expect(readStoredCharacter(db, id)).toEqual(party[0])
  })

  it('brings back a deleted character, and its deleted campaign', () => {
    const { store, db, campaignId, name, id } = backedUp()
    edit(db, id, { deleted: true })
    db.exec('UPDATE campaigns SET deleted = 1')
    expect(compareWithBackup(store, name, id)).toMatchObject({ isUndeleted: false, home: { isGone: true } })
    takeFromBackup(store, { name, id, action })
    expect(placementOf(db, id)).toEqual({ campaignId, deleted: false })
    expect(listCampaigns(db)).toMatchObject([{ deleted: false }])
  })

  it('makes a missing campaign again, with its house rules and that character alone', () => {
    const { store: source, db, campaignId, id } = backedUp()
    const rules = writeHouseRules(db, campaignId, {
      ...readHouseRules(db, campaignId),
      links: [{ skill: 'maszas', fortely: 'keretkezes', kind: 'normal' }],
    })
    const store = emptyStoreWith(backupFile(source.dataDir, takeBackup(source.dataDir, 'manual')))
    expect(lookInside(store, OLD_NAME)[0].characters[0].fate).toBe('missing')
    takeFromBackup(store, { name: OLD_NAME, id, action })
    expect(listCampaigns(store.db)).toEqual(listCampaigns(db))
    expect(readHouseRules(store.db, campaignId)).toEqual(rules)
    expect(undeletedIds(store.db, campaignId)).toEqual([id])
  })
})

it.each(['0001', '0002'])('a backup of schema %s gives a character, and stays as it was', (version) => {
  const fixture = join(import.meta.dirname, 'testing', `${version}.db`)
  const store = emptyStoreWith(fixture)
  const [{ id, name }] = lookInside(store, OLD_NAME).flatMap(({ characters }) => characters)
  takeFromBackup(store, { name: OLD_NAME, id, action })
  expect(readStoredCharacter(store.db, id).name).toBe(name)
  expect(readFileSync(backupFile(store.dataDir, OLD_NAME)).equals(readFileSync(fixture))).toBe(true)
})

it('damage in a backup is not taken for damage in the database', () => {
  const { store } = storeWithParty()
  const name = takeBackup(store.dataDir, 'manual')
  const file = backupFile(store.dataDir, name)
  writeFileSync(file, readFileSync(file).fill(0xff, 4096))
  for (const asked of [name, '../szilank.db']) expect(() => lookInside(store, asked)).toThrow('damaged-backup')
})

it('a backup can be looked into while there is no database', () => {
  const { store, party } = storeWithParty()
  const name = takeBackup(store.dataDir, 'manual')
  store.abandon({ code: 'damaged-database', params: {} })
  expect(lookInside(store, name)[0].characters).toHaveLength(party.length)
  expect(compareWithBackup(store, name, party[0].id)).toEqual({ backedUp: party[0], isUndeleted: false })
})
