import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { total } from '../../core/breakdown'
import { ledgerOf, levelledUp } from '../../game/character/ledger'
import type { Character } from '../../game/character/schema'
import { SCALES } from '../../game/scales'
import { deriveSheet } from '../../game/sheet'
import { anyAttributes, anyCharacter, anyFortely, anyPoints, anySkill, anyWeapon } from '../testing/arbitraries'
import { RULES, character, rulesWith, type Spec } from '../testing/characters'

type Edit = (before: Character) => Character
const edit = <Value>(value: fc.Arbitrary<Value>, change: (value: Value, before: Character) => Partial<Character>) =>
  value.map((drawn): Edit => (before) => ({ ...before, ...change(drawn, before) }))

const anyEdit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constant<Edit>((before) => (before.level < SCALES.level.max ? levelledUp(before) : before)),
  },
  edit(fc.integer(SCALES.level), (level) => ({ level })),
  edit(anyAttributes, (attributes) => ({ attributes })),
  edit(fc.tuple(anyPoints, anyPoints, anyPoints), ([te, ve, cm]) => ({ hm: { te, ve }, cm })),
  edit(anySkill, (entry, { skills }) => ({ skills: [...skills, entry] })),
  edit(anyFortely, (entry, { fortelyok }) => ({ fortelyok: [entry, ...fortelyok] })),
  edit(anyWeapon, (entry, { weapons }) => ({ weapons: [...weapons, entry] })),
  edit(fc.integer(SCALES.skill), (level, { skills }) => ({ skills: skills.map((entry) => ({ ...entry, level })) })),
  edit(fc.constantFrom('skills' as const, 'fortelyok' as const, 'weapons' as const), (list, before) => ({
    [list]: before[list].slice(1),
  })),
)

const after = (before: Spec, now: Spec) => {
  const { level, milestones } = levelledUp(character(before))
  return { ...character(now), level, milestones }
}

describe('the KP ledger', () => {
  it('ends on the KP left, and each page follows from the last, after any edits', () => {
    fc.assert(
      fc.property(anyCharacter, fc.array(anyEdit, { maxLength: 12, size: 'max' }), (first, edits) => {
        let current = first
        for (const change of edits) {
          current = change(current)
          let balance = 0
          for (const page of ledgerOf(RULES, current)) {
            balance += page.income + total(page.changes.map(({ amount }) => amount))
            expect([page.balance, page.level > page.fromLevel]).toEqual([balance, true])
          }
          expect(balance).toBe(deriveSheet(RULES, current).budgets.kp.left)
        }
      }),
      { numRuns: 100 },
    )
  })

  it('lists what each level bought and gave back', () => {
    const grown = after({ skills: { Lexikum: 3 }, cm: 2 }, { skills: { Lexikum: 5 }, fortelyok: { Heraldika: 1 } })
    expect(ledgerOf(RULES, grown)).toMatchObject([
      {
        level: 1,
        opening: false,
        income: 70,
        changes: [
          { name: 'Lexikum', amount: -6 },
          { name: 'CM', amount: -4 },
        ],
        balance: 60,
      },
      {
        level: 2,
        income: 70,
        changes: [
          { name: 'Lexikum', from: 3, to: 5, amount: -7 },
          { name: 'CM', from: 2, to: 0, amount: 4 },
          { name: 'Heraldika', from: 0, to: 1, amount: 0 },
        ],
        balance: 127,
      },
    ])
  })

  it('opens with one entry for a character who began above level 1', () => {
    expect(ledgerOf(RULES, character({ level: 3, cm: 5 }))).toEqual([
      { level: 3, fromLevel: 0, opening: true, income: 200, changes: [], balance: 200 },
    ])
  })

  it('R29: pays a raised Emlékezet for the earlier levels too', () => {
    expect(ledgerOf(RULES, after({ level: 3 }, { emlekezet: 1 }))[1]!.income).toBe(70 + 4)
  })

  it('hides the levels above one lowered by hand, and drops them at the next level-up', () => {
    const lowered = { ...levelledUp(levelledUp(levelledUp(character()))), level: 2 }
    expect(ledgerOf(RULES, lowered).map(({ level }) => level)).toEqual([1, 2])
    expect(levelledUp(lowered).milestones.map(({ level }) => level)).toEqual([1, 2])
  })

  it('prices the past again when the house rules change', () => {
    const grown = levelledUp(character({ skills: { Lexikum: 3 } }))
    const books = [RULES, rulesWith({ options: { skillCosts: 'printed' } })]
    expect(books.map((rules) => ledgerOf(rules, grown)[0]!.balance)).toEqual([64, 54])
  })
})
