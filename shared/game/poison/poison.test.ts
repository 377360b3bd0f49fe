import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { characterSchema } from '../character/schema'
import { evaluateAttributeCheck } from '../checks/attribute-check'
import { afterRound, heldFpOf } from '../effects/effects'
import { lifeOf } from '../health/life'
import { houseRulesSchema } from '../house-rules'
import { characterForPlayers, houseRulesForPlayers } from '../players-view'
import { createRulebook } from '../rulebook'
import { brewingCheck, brewingOf, noticingCheck } from './brewing'
import { afterResistance, dueDosesOf, isDue, newDose, resistanceTo, strengthOfDose } from './dose'
import { bookPoisons } from './examples'
import { poisonSchema } from './schema'

const poisonOf = (fields = {}) => poisonSchema.parse({ id: 'own', name: 'Nadragulya', ...fields })
const PLAIN = { size: 'normal', isSecret: false, isFighting: false } as const

it.each([
  [0, 'minutes', 5, 9],
  [1, 'rounds', 4, 7],
  [2, 'rounds', 2, 5],
  [6, 'rounds', 2, 5],
  [2, 'minutes', 1, 3],
  [25, 'minutes', 1, 3],
  [30, 'minutes', 0, 0],
  [3, 'hours', 0, 0],
  [4, 'hours', 1, 3],
  [23, 'hours', 1, 3],
  [1, 'days', 2, 5],
  [10, 'days', 2, 5],
  [2, 'weeks', 3, 7],
  [4, 'weeks', 3, 7],
  [2, 'months', 4, 9],
  [1, 'years', 5, 12],
])('141: an onset of %i %s adds %i and asks for level %i', (amount, unit, onset, level) => {
  expect(brewingOf(poisonOf({ persistence: 'seconds', onset: { amount, unit } }))).toMatchObject({
    parts: { onset },
    level,
  })
})

it('141: Kiürülés and what is special add up, and one active carrier needs several', () => {
  const traits = ['oneActiveCarrier', 'concentrated', 'colourless']
  expect(brewingOf(poisonOf({ persistence: 'clearsInWeek', misleading: 2, traits }))).toEqual({
    parts: { strength: 5, severity: 1, persistence: 3, onset: 0, special: 11 },
    complexity: 20,
    level: 12,
  })
})

it('141: a small dose is half as strong and a large one half as strong again, rounded down', () => {
  expect((['small', 'normal', 'large'] as const).map((size) => strengthOfDose(poisonOf(), size))).toEqual([2, 5, 7])
})

it('143: noticing is against 4, and harder for a small, colourless and odourless dose', () => {
  expect(noticingCheck(poisonOf(), 'large').target).toBe(3)
  expect(noticingCheck(poisonOf({ traits: ['colourless', 'odourless'] }), 'small').target).toBe(7)
})

describe.each(Object.values(EDITIONS))('$id', (edition) => {
  const rules = createRulebook(edition)
  const [sleeper, tear, seasons] = bookPoisons(edition)
  const victim = (fields = {}) =>
    characterSchema(edition).parse({ id: crypto.randomUUID(), name: 'Anna', attributes: { edzettseg: 2 }, ...fields })
  function resist(poison, hasPassed, dosing = {}) {
    const pending = { ...newDose(poison, { ...PLAIN, ...dosing }), uid: 'first' }
    const character = victim({ effects: [pending, { ...pending, uid: 'second' }] })
    const after = afterResistance({ rules, character }, pending, hasPassed)
    expect(after.effects[0].uid).toBe('second')
    return { ...after, effects: after.effects.slice(1) }
  }

  it('144: the examples come to 20, 17 and 30, which the brewing check is against', () => {
    expect(bookPoisons(edition).map((poison) => brewingOf(poison).complexity)).toEqual([20, 17, 30])
    expect(bookPoisons(edition).map((poison) => brewingOf(poison).level)).toEqual([9, 7, 12])
    expect(brewingCheck(rules, tear)).toMatchObject({ skill: { name: 'Méregkeverés' }, target: 17 })
  })

  it('142: Edzettség 2 and a k6 against Erősség 6 is one in two, for the unconscious too', () => {
    const { dose } = newDose(tear, PLAIN)
    expect(resistanceTo({ rules, character: victim() }, dose).chance).toBe(0.5)
    expect(resistanceTo({ rules, character: victim({ wounds: { state: 'unconscious' } }) }, dose).chance).toBe(0.5)
  })

  it('082, 142: wounds weigh on it as on any check of Edzettség, and nothing fails it for sure', () => {
    const { dose } = newDose(tear, PLAIN)
    const boxes = lifeOf({ rules, character: victim() }).ep.total
    const chanceOf = (fields) => resistanceTo({ rules, character: victim(fields) }, dose).chance
    const wounds = { ep: boxes - 1 }
    const plain = evaluateAttributeCheck(
      rules,
      { attributes: ['edzettseg'], called: [], target: 6 },
      victim({ wounds }),
    )
    expect([chanceOf({ wounds }), chanceOf({ wounds: { ep: boxes } })]).toEqual([plain.chance, plain.chance])
    if (edition.checks.hasAdvantage) expect(plain.chance).toBe(0.125)
    expect(chanceOf({ effects: resist(sleeper, false).effects })).toBe(0.5)
  })

  it('142: Méregálló 2 adds 2, where the book has it', () => {
    const character = victim({ fortelyok: [{ id: 'meregallo', fok: 2 }] })
    expect(resistanceTo({ rules, character }, newDose(tear, PLAIN).dose).rolls[0].needs).toBe(
      rules.fortelyok.get('meregallo') ? 2 : 4,
    )
  })

  it('a dose falls due at once, by the clock, or by the rounds of a fight', () => {
    expect([sleeper, tear, seasons].map((poison) => isDue(newDose(poison, PLAIN)))).toEqual([true, true, false])
    expect(newDose(seasons, PLAIN).minutes).toBe(720)
    const next = afterRound([newDose(tear, { ...PLAIN, isFighting: true })])
    expect(next.map(isDue)).toEqual([false])
    expect(afterRound(next).map(isDue)).toEqual([true])
    expect(afterRound(afterRound(next)).map(isDue)).toEqual([true])
  })

  it('a failed resistance to the blade kills, and a passed one leaves an hour of paralysis', () => {
    expect(resist(tear, false)).toMatchObject({ wounds: { state: 'dead' }, effects: [] })
    expect(resist(tear, true).effects).toMatchObject([{ minutes: 60 }])
    expect(resist(sleeper, true)).toMatchObject({ wounds: { ep: 0, fp: 0 }, effects: [] })
    expect(dueDosesOf(victim({ effects: [newDose(tear, PLAIN)], wounds: { state: 'dead' } }))).toEqual([])
  })

  it('061_02: its FP may last as long as it does', () => {
    const after = resist(poisonOf({ failed: { ep: 1, fp: 4, fpLasts: true } }), false)
    expect(after).toMatchObject({ wounds: { ep: 1, fp: 4 }, effects: [{ kind: 'poison', minutes: 60 }] })
    expect(heldFpOf(after)).toBe(4)
    expect(resist(poisonOf({ failed: { fp: 4 } }), false).effects).toEqual([])
  })

  it('players get neither the house entry, nor a dose, nor what a secret one leaves', () => {
    const own = poisonOf({ failed: { changes: [{ target: 'te', amount: -3 }] } })
    const seen = [
      houseRulesForPlayers(houseRulesSchema(edition).parse({ poisons: [own] })),
      characterForPlayers(victim({ effects: [newDose(own, PLAIN), { ...newDose(own, PLAIN), secret: false }] })),
      characterForPlayers(resist(own, false, { isSecret: true })),
    ]
    expect(JSON.stringify(seen)).not.toContain('Nadragulya')
    expect(JSON.stringify(characterForPlayers(resist(own, false)))).toContain('Nadragulya')
  })
})
