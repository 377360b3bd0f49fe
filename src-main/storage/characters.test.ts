import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { failureOf } from '@shared/core/refusal'
import { CURRENT_EDITION, EDITIONS, FIRST_EDITION } from '@shared/editions'
import { noHouseRules } from '@shared/game/rulebook'
import { fileOf, importing } from '../importing/testing/importing'
import { perform } from './actions'
import { putNewCampaign, readHouseRules, writeHouseRules } from './campaigns'
import { readBookLinks } from './catalog'
import { readStoredCharacter } from './character-rows'
import { putCharacter } from './characters'
import { repairFromHistory } from './damaged'
import { readOrFailure } from './documents'
import { asStorageRefusal } from './errors'
import { listRoster } from './listing'
import { edit, storeWithParty } from './testing/folder'

function failureWhen(work: () => unknown) {
  try {
    work()
  } catch (error) {
    return failureOf(asStorageRefusal(error)).code
  }
}

describe('a stored character', () => {
  it('comes back whole, with its portrait and the keys that this version does not know', () => {
    const { db, party } = storeWithParty()
    const [skill, ...skills] = party[0].skills
    const character = {
      ...party[0],
      name: "Robert'); DROP TABLE characters;--",
      portrait: 'data:image/png;base64,AAAA',
      extra: { luck: [7] },
      skills: [{ ...skill, extra: { colour: 'red' } }, ...skills],
    }
    edit(db, character.id, character)
    expect(readStoredCharacter(db, character.id)).toEqual(character)
  })

  it('is saved, deleted and imported without a change to any other', async () => {
    const { db, party, campaignId } = storeWithParty()
    const [first, ...others] = party
    edit(db, first.id, { skills: [] })
    edit(db, first.id, { deleted: true })
    await (await importing(db, campaignId, [fileOf(others[0])], { characters: { '0/0': { fate: 'add' } } })).confirm()
    expect(others.map(({ id }) => readStoredCharacter(db, id))).toEqual(others)
    expect(listRoster(db, campaignId)).toHaveLength(6)
  })

  it('is imported with all the others of its file, or not at all', async () => {
    const { db, party, campaignId } = storeWithParty()
    const files = [{ name: 'Új' }, { name: 'Rossz', level: 99 }].map((own) =>
      fileOf({ ...party[0], id: randomUUID(), ...own }),
    )
    await expect((await importing(db, campaignId, files)).confirm()).rejects.toThrow('above-scale')
    expect(listRoster(db, campaignId)).toHaveLength(5)
  })

  it.each([
    ['disk-full', (db) => db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)],
    ['read-only', (db) => db.pragma('query_only = ON')],
  ])('stays as it was when the write fails, and the cause is named: %s', (cause, breakDisk) => {
    const { db, party } = storeWithParty()
    breakDisk(db)
    expect(failureWhen(() => edit(db, party[0].id, { level: 20, notes: 'x'.repeat(200_000) }))).toBe(cause)
    expect(readStoredCharacter(db, party[0].id)).toEqual(party[0])
  })

  it('is flagged when its row is damaged, is still listed, and is repaired from its history', () => {
    const { db, party, campaignId } = storeWithParty()
    const edited = { ...party[0], level: 9 }
    edit(db, edited.id, { level: 9 })
    db.pragma('ignore_check_constraints = ON')
    db.prepare("UPDATE characters SET details = '{', tags = 'x' WHERE id = ?").run(edited.id)
    expect(party.map(({ id }) => 'failure' in readOrFailure(db, { kind: 'character', id }))).toEqual([
      true,
      false,
      false,
      false,
      false,
    ])
    expect(listRoster(db, campaignId)).toHaveLength(5)
    repairFromHistory(db, edited.id)
    expect(readStoredCharacter(db, edited.id)).toEqual(edited)
  })
})

describe('a campaign of one edition', () => {
  it("takes no character of the other's, made, moved or imported", async () => {
    const { db, party } = storeWithParty(CURRENT_EDITION)
    const campaignId = randomUUID()
    perform(db, { campaignId, name: '' }, (write) => putNewCampaign(write, FIRST_EDITION, 'Régi', campaignId))
    const character = { ...party[0], id: randomUUID() }
    expect(
      [
        () => perform(db, { campaignId, name: '' }, (write) => putCharacter(write, campaignId, character)),
        () => edit(db, party[0].id, { campaignId }),
      ].map(failureWhen),
    ).toEqual(Array(2).fill('wrong-campaign-edition'))
    ;(await importing(db, campaignId, [fileOf(character)])).confirm()
    expect(listRoster(db, campaignId)).toEqual([])
  })

  it('has its own links in the same database', () => {
    const { db } = storeWithParty()
    for (const edition of EDITIONS) expect(readBookLinks(db, edition)).toHaveLength(edition.catalog.links.length)
  })
})

describe('a start', () => {
  it("puts the book's links back as the catalog has them, and leaves house rules alone", () => {
    const { store, campaignId } = storeWithParty()
    const links = readBookLinks(store.db, FIRST_EDITION)
    const houseRules = {
      ...noHouseRules(FIRST_EDITION),
      links: [{ skill: 'lexikum', fortely: 'heraldika', kind: 'bonus' as const, bonusPerFok: 3 }],
    }
    writeHouseRules(store.db, campaignId, houseRules)
    store.db.exec("UPDATE extension_links SET kind = 'eros'; DELETE FROM skills WHERE id = 'lexikum'")
    store.open()
    expect(links).toHaveLength(131)
    expect(readBookLinks(store.db, FIRST_EDITION)).toEqual(links)
    expect(readHouseRules(store.db, campaignId)).toEqual(houseRules)
  })

  it('sets the database to sync every commit', () => {
    const { db } = storeWithParty()
    expect(
      ['journal_mode', 'synchronous', 'foreign_keys', 'temp_store'].map((name) => db.pragma(name, { simple: true })),
    ).toEqual(['wal', 2, 1, 2])
  })
})
