import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { readCharacterFile, writeCharacterFile } from '../file/character-file'
import { protectionOf } from '../health/damage'
import { afterHarm } from '../health/wounds'
import { createRulebook, noHouseRules } from '../rulebook'
import { deriveSheet, meleeWeapons } from '../sheet'
import { combatValuesOf } from '../table/combat-values'
import { packNames, packOf } from './pack'
import { STARTER_IDS, starterCreature } from './starters'

const ID = '00000000-0000-4000-8000-000000000001'

describe.each(EDITIONS)('a creature in $id', (edition) => {
  const rules = createRulebook(edition)
  const read = (json: object) =>
    readCharacterFile(edition, { format: 'szilank-character', version: 1, ...json }, () => ID)
  const { character: troll } = read({
    name: 'Troll',
    kind: 'njk',
    attributes: { Erő: 7, Gyorsaság: 3, Edzettség: 5 },
    creature: {
      ke: 4,
      te: 31,
      ve: 44,
      ep: 40,
      sfe: 5,
      size: 5,
      attacks: [{ name: 'Bunkó', sp: 8, damage: 'Z', blade: 1.5, count: 2, atutes: 1 }, { name: 'Tőr' }],
    },
  })

  it('has exactly the typed values, whatever its attributes, and no budget or problem', () => {
    const sheet = deriveSheet(rules, troll)
    const { ke, te, ve } = combatValuesOf(sheet)
    expect([ke.total, te.total, ve.total, sheet.life.ep.total]).toEqual([4, 31, 44, 40])
    const attacks = meleeWeapons(sheet.weapons).map(({ label, sp, weapon, attacks, atutes }) => [
      label,
      sp?.total,
      weapon.damage,
      weapon.blade,
      attacks.total,
      atutes,
    ])
    expect(attacks).toEqual([
      ['Bunkó', 8, ['Z'], 1.5, 2, 1],
      ['Tőr', 0, ['Z'], 0, 1, 0],
    ])
    expect(protectionOf(sheet, 'V')).toEqual({ sfe: 5, cover: 100 })
    expect(sheet.problems).toEqual([])
    expect(Object.values(sheet.budgets).map(({ left }) => left)).toEqual(Object.keys(sheet.budgets).map(() => 0))
  })

  it('takes wounds on its own ÉP', () => {
    const hurt = (ep: number) =>
      deriveSheet(rules, { ...troll, wounds: afterHarm({ rules, character: troll }, { ep, veLoss: 6 }) })
    expect(hurt(21).life.state).toBe(3)
    expect(combatValuesOf(hurt(21)).te.total).toBe(31 + 2 * edition.health.woundTe.perColumn)
    expect(combatValuesOf(hurt(21)).ve.total).toBe(38)
    expect([hurt(39).life.condition, hurt(40).life.condition]).toEqual(['hurt', 'dying'])
  })

  it('is refused without ÉP', () => {
    expect(() => read({ name: 'Árny', creature: { te: 3 } })).toThrow(/missing-field/)
  })

  it.each(STARTER_IDS)('%s knows only skills of the book, and travels in a file', (starter) => {
    const made = { ...starterCreature(edition, starter, ID, ([hu]) => hu), scene: 'Gázló' }
    const text = writeCharacterFile(edition, made, noHouseRules(edition), true)
    const { character, notes } = read(JSON.parse(text))
    expect(notes).toEqual([])
    expect(character).toEqual(made)
  })

  it('is copied into a pack unhurt', () => {
    const model = { ...troll, scene: 'Híd', wounds: { ep: 40, fp: 0, veLoss: 3, state: 'dead' as const } }
    const ids = ['a', 'b']
    expect(packOf(model, ['Troll 2', 'Troll 3'], ' ', () => ids.shift() ?? '')).toEqual([
      { ...troll, id: 'a', name: 'Troll 2' },
      { ...troll, id: 'b', name: 'Troll 3' },
    ])
  })
})

it.each([
  ['Farkas', 1, ['Farkasölő 4'], ['Farkas']],
  ['Farkas', 2, [], ['Farkas 1', 'Farkas 2']],
  ['Farkas', 1, ['Farkas'], ['Farkas 2']],
  ['Farkas', 1, ['Farkas 3'], ['Farkas 4']],
  ['Farkas ', 2, ['farkas 9', 'Farkas 2', 'Kutya 12'], ['Farkas 10', 'Farkas 11']],
  ['Farkas 2', 1, ['Farkas 2'], ['Farkas 3']],
])('numbers "%s" × %i beside %j', (name, count, taken, names) => {
  expect(packNames(name, count, taken)).toEqual(names)
})
