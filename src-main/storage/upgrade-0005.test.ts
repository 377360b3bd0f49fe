// 0004-played is a campaign that the release played: a fight that is over, an evening, a prepared fight and a running one.
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, it } from 'vitest'
import { editionOf } from '@shared/editions'
import { syncedWithSheets } from '@shared/game/fight/state/sheets'
import { viewOf } from '@shared/game/fight/view/view'
import { readCampaignFile, writeCampaignFile } from '@shared/game/file/campaign-file'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { databaseFile } from './backups'
import { readStoredCharacter } from './character-rows'
import { repairFromHistory } from './damaged'
import { readEncounters } from './encounters'
import { readWholeCampaign } from './exporting'
import { listRevisions } from './history'
import { KM } from './action-log'
import { nextStep } from './next-step'
import { readSetup } from './setups'
import { edit, openStore, temporaryFolder } from './testing/folder'
import { undoOrRedo } from './undo'

const fixture = join(import.meta.dirname, 'testing/0004-played')
const released = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'))
const campaignId = released.id
const johanius = released.characters.find(({ name }) => name === 'Johanius Krad').id

function upgraded(beforehand = '') {
  const folder = temporaryFolder()
  copyFileSync(`${fixture}.db`, databaseFile(folder))
  new Sqlite(databaseFile(folder)).exec(beforehand).close()
  return openStore(folder).db
}

const exported = (db, id = campaignId) => JSON.parse(writeCampaignFile(readWholeCampaign(db, id), 'km'))

it('keeps every character, encounter, diary entry and roll, with the sentences that were stored', () => {
  expect(released.table.encounters.map(({ phase }) => phase)).toEqual(['ended', 'prepared', 'turns'])
  expect(exported(upgraded())).toMatchObject(released)
})

it('goes on with the running fight where it was, and opens on it', () => {
  const db = upgraded()
  const rules = createRulebook(editionOf(released))
  const context = { rules, sheetOf: (id) => deriveSheet(rules, readStoredCharacter(db, id)) }
  const fight = syncedWithSheets(context, readEncounters(db, campaignId).at(-1))
  expect(readSetup(db, campaignId, KM).fight.encounterId).toBe(fight.id)
  const { rows } = viewOf(context, fight)
  expect([fight.round, rows.find(({ id }) => id === fight.turn).name]).toEqual([2, 'Wolf 5'])
  expect(rows[0].state.wounds).toMatchObject({ ep: 8 })
  expect(rows.filter(({ isUp }) => isUp)).toHaveLength(8)
})

it("ends the table's undo, and a character's goes on across the upgrade, down to its first state and back", () => {
  const db = upgraded()
  expect(nextStep(db, { campaignId, screen: 'table' }, 'undo')).toBeUndefined()
  const now = readStoredCharacter(db, johanius)
  const history = listRevisions(db, johanius)
  expect(history.map(({ name }) => name)).toContain('After the evening: The ford')
  edit(db, johanius, { notes: 'Új' })
  const scope = { characterId: johanius }
  const walk = (direction) => {
    while (undoOrRedo(db, scope, direction).actionId);
    return readStoredCharacter(db, johanius)
  }
  expect(walk('undo')).toEqual(history.at(-1).character)
  expect(walk('redo')).toEqual({ ...now, notes: 'Új' })
})

it('gives the two rings a uid each, the same in the history and on another computer', () => {
  const db = upgraded()
  const ringsIn = (of) => readStoredCharacter(of, johanius).equipment.filter(({ name }) => name === 'Gyűrű')
  const rings = ringsIn(db)
  expect(new Set(rings.map(({ uid }) => uid ?? '')).size).toBe(2)
  repairFromHistory(db, johanius)
  expect([ringsIn(db), ringsIn(upgraded())]).toEqual([rings, rings])
})

it('keeps the encounters and entries of two campaigns that share their ids', () => {
  const copy = '00000000-0000-4000-8000-000000000001'
  const db = upgraded(
    `INSERT INTO campaigns (id, edition, name, table_state) SELECT '${copy}', edition, name, table_state FROM campaigns`,
  )
  for (const id of [campaignId, copy]) {
    const { journal, encounters } = exported(db, id).table
    expect([journal, encounters.map((each) => each.id)]).toEqual([
      released.table.journal,
      released.table.encounters.map((each) => each.id),
    ])
  }
})

it("moves a running fight's statuses onto its characters, where no undo takes them away", () => {
  const bleeding = `json('[{"id":"verzes","grade":2}]')`
  const paths = [1, 2].map((fight) => `'$.encounters[${fight}].fighters[0].conditions', ${bleeding}`)
  const db = upgraded(`UPDATE campaigns SET table_state = json_set(table_state, ${paths})`)
  const [, prepared, running] = readEncounters(db, campaignId)
  const { character, conditions } = running.fighters[0]
  const effects = [expect.objectContaining({ name: 'Vérzés', grade: 2 })]
  expect([conditions, prepared.fighters[0].pendingEffects]).toEqual([[], effects])
  expect(readStoredCharacter(db, character).effects).toEqual(effects)
  undoOrRedo(db, { characterId: character }, 'undo')
  repairFromHistory(db, character)
  expect(readStoredCharacter(db, character).effects).toEqual(effects)
})

it("moves them from a release's campaign file too", () => {
  const file = structuredClone(released)
  const [fighter] = file.table.encounters[2].fighters
  fighter.conditions = [{ id: 'verzes', grade: 2 }]
  const { campaign, characters } = readCampaignFile(editionOf(file), file, () => campaignId)
  expect(campaign.table.encounters[2].fighters[0].conditions).toEqual([])
  expect(characters.find(({ character }) => character.id === fighter.character).character.effects).toMatchObject([
    { name: 'Vérzés', grade: 2 },
  ])
})

it('keeps a damaged encounter as it was, and upgrades the rest', () => {
  const db = upgraded("UPDATE campaigns SET table_state = json_set(table_state, '$.encounters[0].fighters', 'sérült')")
  const fighters = db.prepare("SELECT details ->> 'fighters' FROM encounters ORDER BY rowid").pluck().all()
  expect(fighters).toEqual(['sérült', expect.stringContaining('"uid"'), expect.stringContaining('"uid"')])
})
