// Each migration has a database that the app of its day wrote, and that campaign's export from the same day.
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync, inflateSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { databaseFile, listBackups } from './backups'
import { undeletedIds, readStoredCharacter } from './character-rows'
import type { Database } from './database'
import { readWholeCampaign } from './exporting'
import { listRevisions } from './history'
import { listCampaigns } from './listing'
import { MIGRATIONS } from './migrations'
import { edit, openStore, storeWithParty, temporaryFolder } from './testing/folder'
import { undoOrRedo } from './undo'

const schemaOf = (db: Database) => db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all()

function exported(db: Database, id = listCampaigns(db)[0].id) {
  return JSON.parse(writeCampaignFile(readWholeCampaign(db, id), 'km'))
}

describe.each(MIGRATIONS.map((_, index) => String(index + 1).padStart(4, '0')))(
  'the database of migration %s',
  (number) => {
    const fixture = join(import.meta.dirname, 'testing', number)
    function open() {
      const folder = temporaryFolder()
      copyFileSync(`${fixture}.db`, databaseFile(folder))
      return openStore(folder)
    }

    it('ends with the schema of a new one, so no landed migration was edited', () => {
      expect(schemaOf(open().db)).toEqual(schemaOf(openStore().db))
    })

    it('opens whole, and stays so when it is saved and opened again', () => {
      const store = open()
      const expected = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'))
      for (let round = 0; round < 2; round += 1) {
        expect(exported(store.db, expected.id)).toMatchObject(expected)
        for (const id of undeletedIds(store.db, expected.id)) edit(store.db, id, readStoredCharacter(store.db, id))
        store.open()
      }
      expect(exported(store.db, expected.id)).toMatchObject(expected)
    })

    it('keeps its history', () => {
      const { db } = open()
      const [id] = undeletedIds(db, listCampaigns(db)[0].id)
      const { level } = readStoredCharacter(db, id)
      const levelsOf = (revision) => [revision.parent?.level, revision.character.level]
      expect(levelsOf(listRevisions(db, id)[0])).toEqual([level - 1, level])
      undoOrRedo(db, { characterId: id }, 'undo')
      expect(readStoredCharacter(db, id).level).toBe(level - 1)
    })
  },
)

it("carries the release's tree of revisions over, with an undone branch and a step to redo", () => {
  const folder = temporaryFolder()
  copyFileSync(join(import.meta.dirname, 'testing/0001.db'), databaseFile(folder))
  const old = new Sqlite(databaseFile(folder))
  const {
    id,
    revision_id: head,
    cm,
  } = old.prepare("SELECT id, revision_id, details ->> 'cm' AS cm FROM characters ORDER BY rowid").get()
  const first = old.prepare('SELECT * FROM revisions WHERE id = ?').get(head)
  const state = JSON.parse(inflateSync(first.snapshot).toString())
  const add = (parent, value) =>
    old
      .prepare(
        'INSERT INTO revisions (character_id, parent_id, saved_at, portrait_hash, snapshot) VALUES (?, ?, ?, ?, ?)',
      )
      .run(id, parent, first.saved_at, first.portrait_hash, deflateSync(JSON.stringify({ ...state, cm: value })))
      .lastInsertRowid
  add(add(head, 101), 102)
  const current = add(head, 103)
  add(current, 104)
  old
    .prepare("UPDATE characters SET revision_id = ?, details = json_set(details, '$.cm', 103) WHERE id = ?")
    .run(current, id)
  old.close()

  const { db } = openStore(folder)
  expect(
    listRevisions(db, id)
      .slice(0, 8)
      .map(({ character }) => character.cm),
  ).toEqual([103, 104, 103, cm, 101, 102, 101, cm])
  const after = (direction) => (undoOrRedo(db, { characterId: id }, direction), readStoredCharacter(db, id).cm)
  expect(['redo', 'redo', 'undo', 'undo', 'redo'].map(after)).toEqual([104, 104, 103, cm, 103])
})

describe('an upgrade', () => {
  const NEXT = 'ALTER TABLE campaigns ADD COLUMN motto TEXT'

  it('comes after a backup', () => {
    const { store, party } = storeWithParty()
    store.close()
    const upgraded = openStore(store.dataDir, [...MIGRATIONS, NEXT])
    expect(upgraded.db.prepare('SELECT motto FROM campaigns').all()).toHaveLength(1)
    expect(readStoredCharacter(upgraded.db, party[0].id)).toEqual(party[0])
    expect(listBackups(store.dataDir).map(({ reason }) => reason)).toEqual(['migration'])
    upgraded.close()
    store.open()
    expect(store.failure?.code).toBe('newer-database')
    expect(() => store.startAfresh()).toThrow('newer-database')
  })

  it('leaves the database as it was when it fails', () => {
    const { store } = storeWithParty()
    const before = { schema: schemaOf(store.db), campaign: exported(store.db) }
    store.close()
    expect(openStore(store.dataDir, [...MIGRATIONS, NEXT, 'DELETE FROM character_skills; NOT SQL']).failure?.code).toBe(
      'migration-failed',
    )
    store.open()
    expect({ schema: schemaOf(store.db), campaign: exported(store.db) }).toEqual(before)
  })
})
