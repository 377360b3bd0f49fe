import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateRawSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { expect, it } from 'vitest'
import { databaseFile } from './backups'
import { readStoredCharacter, undeletedIds } from './character-rows'
import { repairFromHistory } from './damaged'
import { listRevisions } from './history'
import { nextStep } from './next-step'
import { listScenes } from './scenes'
import { searchTexts } from './search'
import { readSetup } from './setups'
import { edit, openStore, temporaryFolder } from './testing/folder'

/** The last release's database, in which each of its first characters was given one of these scenes. */
function upgraded(names: string[], deletedIndex = -1) {
  const folder = temporaryFolder()
  copyFileSync(join(import.meta.dirname, 'testing/0005.db'), databaseFile(folder))
  const old = new Sqlite(databaseFile(folder))
  const campaignId = old
    .prepare("SELECT campaign_id FROM diary_entries WHERE details ->> 'title' = 'A kút'")
    .pluck()
    .get()
  const ids = undeletedIds(old, campaignId)
  old.exec("UPDATE characters SET details = json_remove(details, '$.scene')")
  names.forEach((scene, index) => {
    old
      .prepare("UPDATE characters SET details = json_set(details, '$.scene', ?), deleted = ? WHERE id = ?")
      .run(scene, Number(index === deletedIndex), ids[index])
    const action = old
      .prepare("INSERT INTO actions (campaign_id, done_at, name) VALUES (?, '', 'Jelenet')")
      .run(campaignId)
    old
      .prepare("INSERT INTO changes VALUES (?, 'character', ?, 0, ?)")
      .run(action.lastInsertRowid, ids[index], deflateRawSync(JSON.stringify([{ path: ['scene'], after: scene }])))
  })
  old.prepare("REPLACE INTO setups VALUES (?, 'km', ?)").run(campaignId, '{"seating":{"shelf":"scene:híd"}}')
  old.close()
  const { db } = openStore(folder)
  return {
    db,
    campaignId,
    ids,
    casts: () => listScenes(db, campaignId).map(({ name, cast }) => [name, cast.toSorted()]),
  }
}

it('makes a scene of each name, whatever its case, and the same ones on every computer', () => {
  const names = ['kapu', 'Híd', 'Kapu']
  const { db, campaignId, ids, casts } = upgraded(names)
  expect(casts()).toEqual([
    ['Híd', [ids[1]]],
    ['Kapu', [ids[0], ids[2]].sort()],
  ])
  expect(listScenes(upgraded(names).db, campaignId)).toEqual(listScenes(db, campaignId))
  expect(readSetup(db, campaignId, 'km').seating.shelf).toBe(`scene:${listScenes(db, campaignId)[0].id}`)
  const titles = (query) => searchTexts(db, { campaignId, query, limit: 5 }).map(({ title }) => title)
  expect([titles('hid'), titles('kút')]).toEqual([expect.arrayContaining(['Híd']), expect.arrayContaining(['A kút'])])
})

it('leaves the name in no state of a character, and no step that would undo nothing', () => {
  const { db, ids } = upgraded(['Kapu', 'Kapu'])
  for (const id of ids) {
    repairFromHistory(db, id)
    const states = [readStoredCharacter(db, id), ...listRevisions(db, id).map(({ character }) => character)]
    expect(states.filter(({ scene }) => scene)).toEqual([])
    expect(nextStep(db, { characterId: id }, 'undo')?.name).not.toBe('Jelenet')
  }
})

it('makes the scene of a deleted NJK only when he is brought back', () => {
  const { db, ids, casts } = upgraded(['Kapu'], 0)
  expect(casts()).toEqual([])
  edit(db, ids[0], { deleted: false })
  expect(casts()).toEqual([['Kapu', [ids[0]]]])
})
