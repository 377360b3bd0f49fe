import { randomUUID } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { idInCampaign } from '@shared/api/keys'
import { EDITIONS } from '@shared/editions'
import { joinEncounter, leaveEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { endFight } from '@shared/game/fight/turns/ending'
import { typeInitiative } from '@shared/game/fight/turns/initiative'
import { beginTurns, nextRound } from '@shared/game/fight/turns/rounds'
import { syncedWithSheets } from '@shared/game/fight/state/sheets'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { campaignEdition } from './campaigns'
import { readStoredCharacter } from './character-rows'
import { databaseFile } from './backups'
import { MIGRATIONS } from './migrations'
import { requireDocument } from './documents'
import { edit, openStore, performNow, storeWithParty, temporaryFolder } from './testing/folder'
import { undoOrRedo } from './undo'

describe.each(EDITIONS)('in $id', (edition) => {
  /** The first of the party stands against another in each of two encounters. The steps know nothing of the other one. */
  function twoEncounters() {
    const { db, party, campaignId } = storeWithParty(edition)
    const rules = createRulebook(edition)
    const context = { rules, sheetOf: (id) => deriveSheet(rules, readStoredCharacter(db, id)) }
    const [bridge, cellar] = ['Híd', 'Pince'].map((name, index) => {
      const id = randomUUID()
      const key = { kind: 'encounter', id: idInCampaign(campaignId, id) }
      const scope = { campaignId, screen: `fight/${id}` }
      const write = (set, isNew = false) => performNow(db, { ...scope, name, edits: [{ ...key, set, isNew }] })
      const staged = joinEncounter(
        context,
        joinEncounter(context, newEncounter(id, name, ['A', 'B']), party[0], 0),
        party[index + 1],
        1,
      )
      write({ ...staged, campaignId, deleted: false }, true)
      const now = () => syncedWithSheets(context, requireDocument(db, 'encounter', key.id))
      const take = (move, ...args) => write(move(context, now(), ...args))
      return {
        now,
        take,
        write,
        start: () => take(nextRound, () => 1),
        undo: () => undoOrRedo(db, scope, 'undo'),
        redo: () => undoOrRedo(db, scope, 'redo'),
        row: () => db.prepare('SELECT details FROM encounters WHERE id = ?').pluck().get(key.id),
      }
    })
    const refusal = (encounter) =>
      expect.objectContaining({ code: 'already-fighting', params: { name: party[0].name, encounter } })
    return { db, hero: party[0], bridge, cellar, refusal }
  }

  it('no start, undo or redo puts a character into a second fight', () => {
    const { bridge, cellar, refusal } = twoEncounters()
    bridge.start()
    expect(cellar.start).toThrow(refusal('Híd'))
    bridge.undo()
    cellar.start()
    expect(bridge.redo).toThrow(refusal('Pince'))
    for (const free of [
      () => cellar.take(leaveEncounter, 1),
      () => cellar.take(endFight),
      () => cellar.write({ deleted: true }),
    ]) {
      free()
      bridge.start()
      expect(cellar.undo).toThrow(refusal('Híd'))
      bridge.undo()
      cellar.undo()
    }
    expect([bridge.now().phase, cellar.now().phase]).toEqual(['prepared', 'initiative'])
  })

  it('a wound on the sheet is told in the running fight only, counts there, and is undone from both', () => {
    const { db, hero, bridge, cellar } = twoEncounters()
    bridge.start()
    bridge.take(typeInitiative, 1, 9)
    bridge.take(typeInitiative, 2, 1)
    bridge.take(beginTurns)
    const [before, prepared] = [bridge.row(), cellar.row()]
    edit(db, hero.id, { wounds: { ep: 3 } })
    expect(bridge.now().story.at(-1)).toMatchObject({ kind: 'harmed', whom: 1, harm: { ep: 3 } })
    expect(bridge.now().fighters[0]).toMatchObject({ wounds: { ep: 3 }, now: { wounded: true } })
    edit(db, hero.id, { wounds: { ep: 99 } })
    expect([bridge.now().story.at(-1).kind, bridge.now().turn]).toEqual(['fell', 2])
    expect([bridge.row().includes('"wounds"'), cellar.row()]).toEqual([false, prepared])
    undoOrRedo(db, { characterId: hero.id }, 'undo')
    undoOrRedo(db, { characterId: hero.id }, 'undo')
    expect(JSON.parse(bridge.row())).toEqual(JSON.parse(before))
  })
})

it('a fight that a release left running goes on where it was', () => {
  const folder = temporaryFolder()
  copyFileSync(`${import.meta.dirname}/testing/0004.db`, databaseFile(folder))
  const released = openStore(folder, MIGRATIONS.slice(0, 4))
  const { id: campaignId, characters } = JSON.parse(readFileSync(`${import.meta.dirname}/testing/0004.json`, 'utf8'))
  const { id: character, name, wounds } = characters.find(({ wounds }) => wounds.ep > 0)
  const die = { role: 'attack', by: 1, faces: 20, advantage: 0, needs: 9, face: 12, typed: true }
  const fight = {
    id: randomUUID(),
    name: 'Híd',
    sides: [{ name: 'A' }, { name: 'B' }],
    fighters: [
      { id: 1, character, name, side: 0, wounds, now: { roll: 5, rank: 9, used: 1, acted: 1 } },
      { id: 2, character, name, side: 1, number: 1, wounds: { ep: 4, fp: 1, veLoss: 7 }, now: { roll: 1, rank: 5 } },
    ],
    phase: 'turns',
    round: 2,
    pass: 1,
    turn: 2,
    story: [{ round: 2, kind: 'blow', who: 1, whom: 2, dice: [die] }],
  }
  released.db
    .prepare("UPDATE campaigns SET table_state = json_set(table_state, '$.encounters', json(?)) WHERE id = ?")
    .run(JSON.stringify([fight]), campaignId)
  released.close()

  const { db } = openStore(folder)
  const rules = createRulebook(campaignEdition(db, campaignId))
  const stored = requireDocument(db, 'encounter', idInCampaign(campaignId, fight.id))
  expect(stored.fighters.map(({ wounds }) => wounds?.ep)).toEqual([undefined, 4])
  expect(
    syncedWithSheets({ rules, sheetOf: (id) => deriveSheet(rules, readStoredCharacter(db, id)) }, stored),
  ).toMatchObject(fight)
})
