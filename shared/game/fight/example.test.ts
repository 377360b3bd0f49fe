// 064_03: Lord Gustav and Tetves. The misses that the books skip are set as the VÉ that they leave.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { editionOf } from '../../editions'
import { readCharacterFile } from '../file/character-file'
import { createRulebook } from '../rulebook'
import { deriveSheet } from '../sheet'
import { strike, type Attack } from './attack/attack'
import { tryManover } from './attack/manover'
import { addCondition, setTactics, setUpFighter } from './turns/conditions'
import { overrule } from './turns/overrules'
import { joinEncounter, newEncounter } from './turns/roster'
import type { Encounter } from './schema'
import { viewOf } from './view/view'

const [GUSTAV, TETVES] = [1, 2]

function duel(id: string) {
  const edition = editionOf({ edition: id })
  const rules = createRulebook(edition)
  const sheets = ['gustav', 'tetves'].map((name, index) => {
    const file = JSON.parse(readFileSync(`e2e/cases/fights/characters/${id}-${name}.json`, 'utf8'))
    return deriveSheet(
      rules,
      readCharacterFile(edition, file, () => `00000000-0000-4000-8000-00000000000${index}`).character,
    )
  })
  const context = { rules, sheetOf: (own: string) => sheets.find(({ character }) => character.id === own) }
  let fight = sheets.reduce(
    (all, { character }, side) => joinEncounter(context, all, character, side),
    newEncounter(sheets[0]!.character.id, '', ['A', 'B']),
  )
  const take = <Args extends unknown[]>(
    step: (on: typeof context, from: Encounter, ...args: Args) => Encounter,
    ...args: Args
  ) => void (fight = step(context, fight, ...args))
  const wound = (answer: ReturnType<typeof tryManover> | ReturnType<typeof strike>) => {
    if (answer.asks) throw new Error(`Asks for ${answer.asks.role}`)
    fight = answer.encounter
    return answer.events[0]!.harm!.ep
  }
  take(setUpFighter, TETVES, { weapon: 'melee/kard-rovid' })
  take(addCondition, TETVES, { id: 'meglepetes' })
  return {
    take,
    blow: (attacker: number, faces: number[], rest: Partial<Attack> = {}) =>
      wound(strike(context, fight, { attacker, defender: 3 - attacker, free: true, ...rest }, { faces })),
    aim: (faces: number[]) =>
      wound(
        tryManover(context, fight, { actor: TETVES, foe: GUSTAV, manover: 'preciz-tamadas', points: 2 }, { faces }),
      ),
    conditions: () => viewOf(context, fight).rows.map(({ condition }) => condition),
  }
}

it('replays the k20 example, with the corrected wounds', () => {
  const { take, blow, aim, conditions } = duel('k20')
  take(setTactics, TETVES, [{ id: 'tamado', grade: 3 }])
  expect(blow(TETVES, [17, 14])).toBe(9)
  take(setTactics, TETVES, [])
  take(overrule, GUSTAV, { veLoss: 8 })
  expect(aim([15, 7, 15])).toBe(20)
  take(overrule, TETVES, { ep: 9, veLoss: 12 })
  expect(blow(TETVES, [12, 11, 10])).toBe(6)
  take(overrule, GUSTAV, { veLoss: 20 })
  for (const id of [GUSTAV, TETVES]) take(setTactics, id, [{ id: 'tamado', grade: 3 }])
  expect(blow(TETVES, [4, 1, 10])).toBe(2)
  expect(blow(GUSTAV, [18, 17])).toBe(34)
  expect(conditions()).toEqual(['hurt', 'dying'])
})

it('replays the k100 example, whose short sword cuts at no penalty', () => {
  const { take, blow, conditions } = duel('k100')
  take(overrule, TETVES, { te: 10 })
  expect(blow(TETVES, [73, 18, 6], { type: 'V' })).toBe(3)
  take(overrule, GUSTAV, { veLoss: 21 })
  expect(blow(TETVES, [70, 9, 9], { type: 'V' })).toBe(6)
  take(overrule, TETVES, { ep: 3, veLoss: 14 })
  expect(blow(TETVES, [55, 17, 1], { type: 'V' })).toBe(3)
  take(overrule, GUSTAV, { veLoss: 49 })
  for (const id of [GUSTAV, TETVES]) take(setTactics, id, [{ id: 'tamado', grade: 15 }])
  expect(blow(TETVES, [4, 2, 1], { type: 'V' })).toBe(0)
  expect(blow(GUSTAV, [97, 11])).toBe(21)
  expect(conditions()).toEqual(['hurt', 'dying'])
})
