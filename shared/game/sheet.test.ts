import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { total } from '../core/breakdown'
import { EDITIONS } from '../editions'
import { newCharacter } from './character/new-character'
import { setMesterfegyver } from './character/mastery'
import { fortelyOffers } from './character/offers'
import { characterSchema } from './character/schema'
import { deriveSheet } from './sheet'
import { arbitrariesOf } from './testing/arbitraries'
import { ID } from './testing/characters'
import { testKit } from './testing/kit'
import { anyResultsOf, breakdownsIn, valuesIn } from './testing/terms'

describe.each(EDITIONS)('for any $id character within the scales', (edition) => {
  const { RULES, character } = testKit(edition)
  const { anyCharacter } = arbitrariesOf(edition)
  const anyResults = anyResultsOf(edition)

  it('the generator itself keeps to the scales', () => {
    fc.assert(fc.property(anyCharacter, (character) => characterSchema(edition).safeParse(character).success))
  })

  it('every breakdown adds up, in whole numbers', () => {
    fc.assert(
      fc.property(anyResults, (results) => {
        const breakdowns = breakdownsIn(results)
        expect(breakdowns.length).toBeGreaterThan(50)
        expect(breakdowns.filter((sum) => !Number.isInteger(sum.total))).toEqual([])
        expect(breakdowns.filter((sum) => sum.total !== total(sum.terms.map(({ amount }) => amount)))).toEqual([])
        expect(breakdowns.flatMap(({ terms }) => terms).filter((term) => term.suppressed && term.amount)).toEqual([])
      }),
    )
  })

  it('no number is NaN, infinite or a negative zero', () => {
    const isOdd = (value: unknown) => typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0))
    fc.assert(
      fc.property(anyResults, (results) => {
        expect([...valuesIn(results)].filter(isOdd)).toEqual([])
      }),
    )
  })

  const numbersOf = (character) => breakdownsIn(deriveSheet(RULES, character)).map((sum) => sum.total)

  it('a fortély at fok 0 moves no total', () => {
    const characters = fc.sample(anyCharacter, RULES.fortelyok.all.length)
    RULES.fortelyok.all.forEach(({ id, name }, index) => {
      const character = characters[index]!
      const idle = { ...character, fortelyok: [{ id, name, fok: 0 }, ...character.fortelyok] }
      expect(numbersOf(idle), name).toEqual(numbersOf(character))
    })
  })

  it('a fortély taken through its offer costs what was offered, and at fok 0 again gives every total back', () => {
    const blank = deriveSheet(RULES, character({ level: 3 }))
    const before = numbersOf(blank.character)
    for (const { name, take, price } of fortelyOffers(blank)) {
      const draft = structuredClone(blank.character)
      take(draft)
      expect(blank.budgets.kp.left - deriveSheet(RULES, draft).budgets.kp.left, name).toBe(price.cost)
      expect([...draft.fortelyok, ...(draft.masteries ?? [])], name).toHaveLength(1)
      for (const entry of draft.fortelyok) entry.fok = 0
      for (const entry of draft.masteries ?? []) setMesterfegyver(draft, entry, 0)
      expect(numbersOf(draft), name).toEqual(before)
    }
  })

  it('deriving changes nothing in the character, and remembers nothing of an earlier one', () => {
    fc.assert(
      fc.property(anyCharacter, anyCharacter, (first, second) => {
        const expected = numbersOf(structuredClone(second))
        const draft = structuredClone(first)
        numbersOf(draft)
        expect(draft).toEqual(first)
        expect(numbersOf(Object.assign(draft, second))).toEqual(expected)
      }),
    )
  })
})

describe.each(EDITIONS)('a new $id character', (edition) => {
  const { RULES } = testKit(edition)
  const commonTongue = { k100: 'Közös', k20: expect.stringMatching(/közös|pyarroni/i) }[edition.id]

  it.each([
    ['jk', 1],
    ['njk', 0],
  ] as const)('of kind %s has %i Szilánk, bare hands, Közös, nothing spent and no problem', (kind, szilank) => {
    const { character, weapons, budgets, problems } = deriveSheet(
      RULES,
      newCharacter(edition, { id: ID, name: 'Új', kind, level: 3 }),
    )
    expect(character).toMatchObject({ szilank, fortelyok: [{ name: 'Nyelvismeret', subject: commonTongue, fok: 1 }] })
    expect(weapons.map(({ weapon }) => weapon.name)).toEqual(['Puszta kéz'])
    expect([budgets.kp.left, problems]).toEqual([210, []])
  })
})
