import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { strike } from '@shared/game/fight/attack'
import { beginTurns, nextRound, rollInitiative } from '@shared/game/fight/course'
import { join, newEncounter } from '@shared/game/fight/roster'
import { woundsToWrite } from '@shared/game/fight/sheets'
import { seededRoller } from '@shared/game/fight/simulate'
import { viewOf } from '@shared/game/fight/view'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { performEdits } from './actions'
import { readCharacter } from './character-rows'
import { existing } from './documents'
import { storeWithParty } from './testing/folder'
import { step } from './undo'

it.each(EDITIONS)(
  'each undo of a fight in $id restores every fighter and sheet',
  (edition) => {
    const { db, party, campaignId } = storeWithParty(edition)
    const rules = createRulebook(edition)
    const sheets = new Map(party.slice(0, 4).map((character) => [character.id, deriveSheet(rules, character)]))
    const arena = { rules, sheetOf: (id) => sheets.get(id) }
    const scope = { campaignId, screen: 'table' }
    const stored = () => [
      existing(db, 'table', campaignId),
      ...[...sheets.keys()].map((id) => readCharacter(db, id).wounds),
    ]
    const staged = [...sheets.values()].reduce(
      (fight, { character }, index) => join(arena, fight, character, index % 2, index === 3 ? 2 : undefined),
      newEncounter(randomUUID(), '', ['A', 'B']),
    )

    function playAndUndo(seed: number, steps: number) {
      const roll = seededRoller(seed)
      const states = []
      for (let fight = staged; states.length < steps;) {
        const { rows, unrolled, sidesStanding } = viewOf(arena, fight)
        if (sidesStanding.length < 2) break
        const row = rows.find(({ id }) => id === fight.turn)
        const next = row
          ? strike(arena, fight, { attacker: row.id, defender: row.target }, { roll }).encounter
          : fight.phase === 'initiative'
            ? beginTurns(arena, rollInitiative(arena, fight, roll, unrolled))
            : nextRound(arena, fight, roll)
        states.push(stored())
        const wounds = woundsToWrite(fight, next).map(({ character, wounds }) => ({
          kind: 'character',
          id: character,
          set: { wounds },
        }))
        performEdits(db, {
          ...scope,
          name: '',
          edits: [{ kind: 'table', id: campaignId, set: { encounters: [next] } }, ...wounds],
        })
        fight = next
      }
      for (const state of states.reverse()) {
        step(db, scope, 'undo')
        expect(stored()).toEqual(state)
      }
    }
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 10, max: 30 }), playAndUndo), { seed: 1, numRuns: 3 })
  },
  60_000,
)
