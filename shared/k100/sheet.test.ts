import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { total } from '../core/breakdown'
import { newCharacter } from '../game/character/new-character'
import { characterSchema } from '../game/character/schema'
import { deriveSheet } from '../game/sheet'
import { BOOK } from './catalog/book'
import { anyCharacter } from './testing/arbitraries'
import { ID, RULES } from './testing/characters'
import { anyResults, breakdownsIn, valuesIn } from './testing/terms'

describe('for any character within the scales', () => {
  it('the generator itself keeps to the scales', () => {
    fc.assert(fc.property(anyCharacter, (character) => characterSchema.safeParse(character).success))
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

  it('adding and then removing any fortély returns every value', () => {
    const characters = fc.sample(anyCharacter, BOOK.fortelyok.all.length)
    BOOK.fortelyok.all.forEach(({ id, name, foks }, index) => {
      const character = characters[index]!
      const printed = (fortelyok: typeof character.fortelyok) =>
        JSON.stringify({ ...deriveSheet(RULES, { ...character, fortelyok }), rules: undefined })
      const before = printed(character.fortelyok)
      const added = [...character.fortelyok, { id, name, fok: foks.length }]
      expect(printed(added)).not.toBe(before)
      expect(printed(added.slice(0, -1))).toBe(before)
    })
  })
})

describe('a new character', () => {
  it.each([
    ['jk', 1],
    ['njk', 0],
  ] as const)('of kind %s has %i Szilánk, bare hands, Közös, nothing spent and no problem', (kind, szilank) => {
    const { character, weapons, budgets, problems } = deriveSheet(
      RULES,
      newCharacter({ id: ID, name: 'Új', kind, level: 3 }),
    )
    expect(character).toMatchObject({ szilank, fortelyok: [{ name: 'Nyelvismeret', subject: 'Közös', fok: 1 }] })
    expect(weapons.map(({ weapon }) => weapon.name)).toEqual(['Puszta kéz'])
    expect([budgets.kp.left, problems]).toEqual([210, []])
  })
})
