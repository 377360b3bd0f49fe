import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { total } from '../../core/breakdown'
import { EDITIONS } from '../../editions'
import { ledgerOf, levelledUp } from '../character/ledger'
import type { Character } from '../character/schema'
import { SCALES } from '../scales'
import { deriveSheet } from '../sheet'
import { anyAttributes, anyPoints, arbitrariesOf } from '../testing/arbitraries'
import { testKit } from '../testing/kit'

type Edit = (before: Character) => Character
const edit = <Value>(value: fc.Arbitrary<Value>, change: (value: Value, before: Character) => Partial<Character>) =>
  value.map((drawn): Edit => (before) => ({ ...before, ...change(drawn, before) }))

describe.each(EDITIONS)('$id', (edition) => {
  const { RULES } = testKit(edition)
  const { anyCharacter, anySkill, anyFortely, anyWeapon } = arbitrariesOf(edition)

  it('has a line for the KP that a raised Emlékezet brings', () => {
    const third = testKit(edition).character({ level: 3 })
    const fourth = levelledUp(third)
    const raised = { ...fourth, attributes: { ...fourth.attributes, emlekezet: 1, ero: 1 } }
    expect(ledgerOf(RULES, raised).at(-1)).toMatchObject({
      income: 70,
      changes: [{ name: 'Emlékezet', from: 0, to: 1, amount: 4 }],
    })
  })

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

  it('the KP ledger ends on the KP left, and each page follows from the last, after any edits', () => {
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
})
