import { expect, it } from 'vitest'
import { characterSchema } from '../game/character/schema'
import { generateCharacter } from '../game/generator/generate'
import { suggestedArchetypes } from '../game/generator/suggestions'
import { resolveCasting } from '../game/magic/casting-checks'
import { arkanumokOf } from '../game/magic/formulas'
import { createRulebook } from '../game/rulebook'
import { deriveSheet } from '../game/sheet'
import { ID } from '../game/testing/characters'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { describeChange } from '../wording/conversion'
import { convertCharacter } from './character'

const SETTING = { id: ID, language: 'hu' } as const
const archetype = suggestedArchetypes('en').find(({ id }) => id === 'mage')!
const mageOf = (level: number, seed: number) =>
  generateCharacter(createRulebook(K100), { id: ID, kind: 'jk', archetype, level, seed })

it.each([3, 10, 18])('leaves a mage of level %i able to cast every spell', (level) => {
  for (const seed of [1, 2, 31]) {
    const sheet = deriveSheet(createRulebook(K20), convertCharacter(mageOf(level, seed), SETTING).character)
    const spells = sheet.character.caster!.spells!
    expect(spells).not.toEqual([])
    for (const own of spells) {
      expect(resolveCasting(sheet, { own }).chance, own.name).toBeGreaterThanOrEqual(0.3)
      expect(arkanumokOf(sheet)).toContain(own.formulas[0]!.arkanum)
    }
  }
})

it("puts a spell on k20's scales, and lists each change", () => {
  const spell = {
    name: 'Vért',
    method: 'magiamodszer-formazas',
    formulas: [15, 4].map((strength) => ({ arkanum: 'Elemi mágia', strength, complexity: 12 })),
    healing: { ep: 3, fp: 0 },
    effect: { rounds: 3, changes: ['ve', 'sfe'].map((target) => ({ target, amount: 20 })) },
  }
  const skills = [{ id: 'tradicio', name: 'Tradíció', subject: 'Magasmágia', level: 8 }]
  const original = characterSchema(K100).parse({ id: ID, name: 'Örs', skills, caster: { spells: [spell] } })
  const { character, changes } = convertCharacter(original, SETTING)
  expect(character.caster!.spells).toMatchObject([
    {
      method: 'magia-metodus-formazas',
      formulas: [8, 4].map((strength) => ({ strength, complexity: 12 })),
      healing: { ep: 7, fp: 0 },
      effect: { rounds: 3, changes: [{ amount: 7 }, { amount: 20 }] },
    },
  ])
  expect(changes.filter(({ params }) => params.name === 'Vért').map((each) => describeChange(each, 'en'))).toEqual([
    'Vért: its Erősség of 15 becomes 8, as it cannot exceed the level of the Tradíció.',
    'Vért: 3 ÉP becomes 7 on the new scale.',
    'Vért: 20 VÉ becomes 7 on the new scale.',
  ])
})
