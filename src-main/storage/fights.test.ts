import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { idInCampaign } from '@shared/api/keys'
import { EDITIONS } from '@shared/editions'
import { beginTurns, endFight, nextRound, typeInitiative } from '@shared/game/fight/course'
import { join, leave, newEncounter } from '@shared/game/fight/roster'
import { withSheets } from '@shared/game/fight/sheets'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { readCharacter } from './character-rows'
import { existing } from './documents'
import { edit, performNow, storeWithParty } from './testing/folder'
import { step } from './undo'

describe.each(EDITIONS)('in $id', (edition) => {
  /** The first of the party stands against another in each of two encounters. The steps know nothing of the other one. */
  function twoEncounters() {
    const { db, party, campaignId } = storeWithParty(edition)
    const rules = createRulebook(edition)
    const arena = { rules, sheetOf: (id) => deriveSheet(rules, readCharacter(db, id)) }
    const [bridge, cellar] = ['Híd', 'Pince'].map((name, index) => {
      const id = randomUUID()
      const key = { kind: 'encounter', id: idInCampaign(campaignId, id) }
      const scope = { campaignId, screen: `fight/${id}` }
      const write = (set, isNew = false) => performNow(db, { ...scope, name, edits: [{ ...key, set, isNew }] })
      const staged = join(arena, join(arena, newEncounter(id, name, ['A', 'B']), party[0], 0), party[index + 1], 1)
      write({ ...staged, campaignId, deleted: false }, true)
      const now = () => withSheets(arena, existing(db, 'encounter', key.id))
      const take = (move, ...args) => write(move(arena, now(), ...args))
      return {
        now,
        take,
        write,
        start: () => take(nextRound, () => 1),
        undo: () => step(db, scope, 'undo'),
        redo: () => step(db, scope, 'redo'),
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
      () => cellar.take(leave, 1),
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
    step(db, { characterId: hero.id }, 'undo')
    step(db, { characterId: hero.id }, 'undo')
    expect(JSON.parse(bridge.row())).toEqual(JSON.parse(before))
  })
})
