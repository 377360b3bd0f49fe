import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { idInCampaign } from '@shared/api/keys'
import { EDITIONS } from '@shared/editions'
import { strike } from '@shared/game/fight/attack/attack'
import { joinEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { rollInitiative } from '@shared/game/fight/turns/initiative'
import { beginTurns, nextRound } from '@shared/game/fight/turns/rounds'
import { sheetChangesOf } from '@shared/game/fight/state/sheets'
import { seededRoller } from '@shared/game/fight/odds/simulate'
import { withWounds } from '@shared/game/fight/state/stored'
import { viewOf } from '@shared/game/fight/view/view'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { readStoredCharacter } from './character-rows'
import { requireDocument } from './documents'
import { storeWithParty, performNow } from './testing/folder'
import { undoOrRedo } from './undo'

it.each(EDITIONS)(
  'each undo of a fight in $id restores every fighter and sheet',
  (edition) => {
    const { db, party, campaignId } = storeWithParty(edition)
    const rules = createRulebook(edition)
    const sheets = new Map(party.slice(0, 4).map((character) => [character.id, deriveSheet(rules, character)]))
    const context = { rules, sheetOf: (id) => sheets.get(id) }
    const fightNow = () =>
      withWounds(requireDocument(db, 'encounter', key.id), (id) => readStoredCharacter(db, id).wounds)
    const id = randomUUID()
    const key = { kind: 'encounter', id: idInCampaign(campaignId, id) }
    const scope = { campaignId, screen: `fight/${id}` }
    const stored = () => [
      requireDocument(db, 'encounter', key.id),
      ...[...sheets.keys()].map((id) => readStoredCharacter(db, id).wounds),
    ]
    const staged = [...sheets.values()].reduce(
      (fight, { character }, index) => joinEncounter(context, fight, character, index % 2, index === 3 ? 2 : undefined),
      newEncounter(id, '', ['A', 'B']),
    )
    performNow(db, {
      campaignId,
      name: '',
      edits: [{ ...key, set: { ...staged, campaignId, deleted: false }, isNew: true }],
    })

    function playAndUndo(seed: number, steps: number) {
      const roll = seededRoller(seed)
      const states = []
      for (let fight = fightNow(); states.length < steps;) {
        const { rows, unrolled, sidesStanding } = viewOf(context, fight)
        if (sidesStanding.length < 2) break
        const row = rows.find(({ id }) => id === fight.turn)
        const next = row
          ? strike(context, fight, { attacker: row.id, defender: row.target }, { roll }).encounter
          : fight.phase === 'initiative'
            ? beginTurns(context, rollInitiative(context, fight, roll, unrolled))
            : nextRound(context, fight, roll)
        states.push(stored())
        const wounds = sheetChangesOf(fight, next).map(({ character, wounds }) => ({
          kind: 'character',
          id: character,
          set: { wounds },
        }))
        performNow(db, {
          ...scope,
          name: '',
          edits: [{ ...key, set: next }, ...wounds],
        })
        fight = fightNow()
      }
      for (const state of states.reverse()) {
        undoOrRedo(db, scope, 'undo')
        expect(stored()).toEqual(state)
      }
    }
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 10, max: 30 }), playAndUndo), { seed: 1, numRuns: 3 })
  },
  60_000,
)
