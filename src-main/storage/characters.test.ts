import { afterEach, describe, expect, it, vi } from 'vitest'
import { failureOf } from '@shared/core/refusal'
import { CURRENT_EDITION, EDITIONS, FIRST_EDITION } from '@shared/editions'
import { noHouseRules } from '@shared/game/rulebook'
import { createCampaign, readHouseRules, writeHouseRules } from './campaigns'
import { readBookLinks } from './catalog'
import { readCharacter } from './character-rows'
import {
  addCharacter,
  loadCharacter,
  moveCharacter,
  saveCharacter,
  setCharacterDeleted,
  stepHistory,
} from './characters'
import { repairFromHistory } from './damaged'
import { explained } from './errors'
import { importBatches } from './importing'
import { listRoster } from './listing'
import { listRevisions } from './revisions'
import { storeWithParty } from './testing/folder'

afterEach(() => vi.useRealTimers())

function failureWhen(work: () => unknown) {
  try {
    work()
  } catch (error) {
    return failureOf(explained(error)).code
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
    saveCharacter(db, character)
    expect(readCharacter(db, character.id)).toEqual(character)
  })

  it('is saved, deleted and imported without a change to any other', () => {
    const { db, party, campaignId } = storeWithParty()
    const [first, ...others] = party
    saveCharacter(db, { ...first, skills: [] })
    setCharacterDeleted(db, first.id, true)
    importBatches(db, [{ edition: 'k100', campaignId, characters: [{ character: others[0], update: false }] }])
    expect(others.map(({ id }) => readCharacter(db, id))).toEqual(others)
    expect(listRoster(db, campaignId)).toHaveLength(6)
  })

  it('is imported with all the others of its file, or not at all', () => {
    const { db, party, campaignId } = storeWithParty()
    const characters = [party[0], { ...party[1], level: 99 }].map((character) => ({ character, update: false }))
    expect(() => importBatches(db, [{ edition: 'k100', campaignId, characters }])).toThrow()
    expect(listRoster(db, campaignId)).toHaveLength(5)
  })

  it.each([
    ['disk-full', (db) => db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)],
    ['read-only', (db) => db.pragma('query_only = ON')],
  ])('stays as it was when the write fails, and the cause is named: %s', (cause, breakDisk) => {
    const { db, party } = storeWithParty()
    breakDisk(db)
    expect(failureWhen(() => saveCharacter(db, { ...party[0], level: 20, notes: 'x'.repeat(200_000) }))).toBe(cause)
    expect(readCharacter(db, party[0].id)).toEqual(party[0])
  })

  it('is flagged when its row is damaged, is still listed, and is repaired from its history', () => {
    const { db, party, campaignId } = storeWithParty()
    const edited = { ...party[0], level: 9 }
    saveCharacter(db, edited)
    db.pragma('ignore_check_constraints = ON')
    db.prepare("UPDATE characters SET details = '{', tags = 'x' WHERE id = ?").run(edited.id)
    expect(party.map(({ id }) => 'failure' in loadCharacter(db, id))).toEqual([true, false, false, false, false])
    expect(listRoster(db, campaignId)).toHaveLength(5)
    repairFromHistory(db, edited.id)
    expect(readCharacter(db, edited.id)).toEqual(edited)
  })
})

describe('a campaign of one edition', () => {
  it("takes no character of the other's, made, moved or imported", () => {
    const { db, party } = storeWithParty(CURRENT_EDITION)
    const campaignId = createCampaign(db, FIRST_EDITION, 'Régi')
    const character = { ...party[0], id: 'new' }
    expect(
      [
        () => addCharacter(db, campaignId, character),
        () => moveCharacter(db, party[0].id, campaignId),
        () => importBatches(db, [{ edition: 'k20', campaignId, characters: [{ character, update: false }] }]),
      ].map(failureWhen),
    ).toEqual(Array(3).fill('wrong-campaign-edition'))
    expect(listRoster(db, campaignId)).toEqual([])
  })

  it('has its own links in the same database', () => {
    const { db } = storeWithParty()
    for (const edition of EDITIONS) expect(readBookLinks(db, edition)).toHaveLength(edition.catalog.links.length)
  })
})

describe('the history', () => {
  it('undoes and redoes hundreds of steps, across a restart', () => {
    const { store, party } = storeWithParty()
    const { id } = party[0]
    store.db.transaction(() => {
      for (let cm = 100; cm < 400; cm += 1) saveCharacter(store.db, { ...party[0], cm })
    })()
    store.open()
    const walk = (direction: 'undo' | 'redo') =>
      store.db.transaction(() => Array.from({ length: 300 }, () => stepHistory(store.db, id, direction)).at(-1))()
    expect(walk('undo')).toEqual({ character: party[0], canUndo: false, canRedo: true })
    expect(walk('redo')).toMatchObject({ character: { cm: 399 }, canUndo: true, canRedo: false })
  })

  it('keeps an undone state after a further edit', () => {
    const { db, party } = storeWithParty()
    saveCharacter(db, { ...party[0], level: 10 })
    stepHistory(db, party[0].id, 'undo')
    expect(saveCharacter(db, { ...party[0], level: 11 })).toEqual({ canUndo: true, canRedo: false })
    expect(listRevisions(db, party[0].id).map(({ character }) => character.level)).toEqual([11, 10, party[0].level])
  })

  it('makes one step of quick typing in one field, and a new one after a while or in another field', () => {
    vi.useFakeTimers()
    const { db, party } = storeWithParty()
    const type = (notes: string, field: string) => saveCharacter(db, { ...party[0], notes }, field)
    type('a', 'notes')
    type('ab', 'notes')
    vi.advanceTimersByTime(3000)
    type('abc', 'notes')
    type('abcd', 'other')
    expect(listRevisions(db, party[0].id).map(({ character }) => character.notes)).toEqual(['abcd', 'abc', 'ab', ''])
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
    expect(['journal_mode', 'synchronous', 'foreign_keys'].map((name) => db.pragma(name, { simple: true }))).toEqual([
      'wal',
      2,
      1,
    ])
  })
})
