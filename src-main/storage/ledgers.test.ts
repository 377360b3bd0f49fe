import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { CURRENT_EDITION, EDITIONS, FIRST_EDITION } from '@shared/editions'
import { schemaFor } from '@shared/edition-schemas'
import { levelledUp } from '@shared/game/character/ledger'
import { databaseFile } from './backups'
import { readStoredCharacter } from './character-rows'
import { rawRecord, repairFromHistory } from './damaged'
import { readLedger, writeLedger } from './ledgers'
import { edit, openStore, storeWithParty, temporaryFolder } from './testing/folder'
import { undoOrRedo } from './undo'

function storeWithVeteran(edition) {
  const { store, db, party } = storeWithParty(edition)
  const veteran = levelledUp(party[0])
  edit(db, veteran.id, veteran)
  expect(readStoredCharacter(db, veteran.id)).toEqual(veteran)
  return { store, db, veteran }
}

describe.each(EDITIONS)('after a sound ledger of $id', (edition) => {
  it('an edit keeps the ledger, and is checked itself', () => {
    const { db, veteran } = storeWithVeteran(edition)
    edit(db, veteran.id, { notes: 'Új' })
    expect(() => edit(db, veteran.id, { level: 99 })).toThrow('above-scale')
    expect(readStoredCharacter(db, veteran.id)).toEqual({ ...veteran, notes: 'Új' })
  })

  it('an unsound one is refused, the second time too', () => {
    const { db, veteran } = storeWithVeteran(edition)
    const write = () => edit(db, veteran.id, { milestones: [{ ...veteran.milestones[0], level: 99 }] })
    expect(write).toThrow('above-scale')
    expect(write).toThrow('above-scale')
    expect(readStoredCharacter(db, veteran.id)).toEqual(veteran)
  })

  it('one that another program has damaged is noticed, can be saved as it is, and is repaired', () => {
    const { db, veteran } = storeWithVeteran(edition)
    db.prepare("UPDATE character_ledgers SET milestones = json_set(milestones, '$[0].level', 99)").run()
    expect(() => readStoredCharacter(db, veteran.id)).toThrow('damaged-character')
    expect(() => edit(db, veteran.id, { notes: 'Új' })).toThrow('damaged-character')
    expect(JSON.parse(JSON.parse(rawRecord(db, veteran.id)).character_ledgers[0].milestones)[0].level).toBe(99)
    repairFromHistory(db, veteran.id)
    expect(readStoredCharacter(db, veteran.id)).toEqual(veteran)
  })

  it('a level-up, its undo and its redo each reach the ledger, across restarts', () => {
    const { store, veteran } = storeWithVeteran(edition)
    const next = levelledUp(veteran)
    const afterRestart = () => (store.open(), readStoredCharacter(store.db, veteran.id))
    edit(store.db, veteran.id, { level: next.level, milestones: next.milestones })
    expect(afterRestart()).toEqual(next)
    undoOrRedo(store.db, { characterId: veteran.id }, 'undo')
    expect(afterRestart()).toEqual(veteran)
    undoOrRedo(store.db, { characterId: veteran.id }, 'redo')
    expect(afterRestart()).toEqual(next)
  })

  it.each(['skills', 'fortelyok', 'weapons', 'milestones'])('an edit of %s alone leaves the other lists', (list) => {
    const { db, veteran } = storeWithVeteran(edition)
    expect(veteran[list]).not.toEqual([])
    for (const emptied of [[], null]) {
      edit(db, veteran.id, { [list]: emptied })
      expect(readStoredCharacter(db, veteran.id)).toEqual({ ...veteran, [list]: [] })
      edit(db, veteran.id, { [list]: veteran[list] })
      expect(readStoredCharacter(db, veteran.id)).toEqual(veteran)
    }
  })
})

it("one edition's sound ledger is checked afresh for the other", () => {
  const editions = [FIRST_EDITION, CURRENT_EDITION]
  const { db, veteran } = storeWithVeteran(FIRST_EDITION)
  const readAs = ({ id }) => readLedger(db, veteran.id, schemaFor({ edition: id }).shape.milestones)
  const [old, today] = editions.map(({ catalog }) => Object.values(catalog.harcmodorok).flat())
  const weapons = [{ name: 'Csúzli', kind: 'melee', stats: { harcmodor: old.find((id) => !today.includes(id)) } }]
  writeLedger(db, veteran.id, [{ weapons }])
  expect(readAs(FIRST_EDITION)).toMatchObject([{ weapons }])
  expect(() => readAs(CURRENT_EDITION)).toThrow('not-one-of')
})

it.each(["details = '{'", `details = '{"milestones":"sok"}'`, "tags = 'x'"])(
  "the release's database is upgraded with a damaged character in it, whose ledger is then repaired: %s",
  (damage) => {
    const [sound, damaged] = [temporaryFolder(), temporaryFolder()]
    for (const folder of [sound, damaged])
      copyFileSync(join(import.meta.dirname, 'testing/0001.db'), databaseFile(folder))
    const old = new Sqlite(databaseFile(damaged))
    old.pragma('ignore_check_constraints = ON')
    const { id } = old.prepare(`UPDATE characters SET ${damage} WHERE name = 'Fűzfa Győző' RETURNING id`).get()
    old.close()

    const { db } = openStore(damaged)
    expect(() => readStoredCharacter(db, id)).toThrow('damaged-character')
    expect(() => db.exec("UPDATE characters SET tags = 'x'")).toThrow('CHECK constraint failed')
    repairFromHistory(db, id)
    expect(readStoredCharacter(db, id).milestones).toHaveLength(1)
    expect(readStoredCharacter(db, id)).toEqual(readStoredCharacter(openStore(sound).db, id))
  },
)

it('a character of an unknown edition is refused as that, not as damaged', () => {
  const { db, party } = storeWithParty()
  db.prepare("UPDATE characters SET edition = 'k6'").run()
  expect(() => readStoredCharacter(db, party[0].id)).toThrow('other-edition')
})
