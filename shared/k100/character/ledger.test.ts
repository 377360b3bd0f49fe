import { describe, expect, it } from 'vitest'
import { ledgerOf, levelledUp } from '../../game/character/ledger'
import { RULES, character, rulesWith, type Spec } from '../testing/characters'

const after = (before: Spec, now: Spec) => {
  const { level, milestones } = levelledUp(character(before))
  return { ...character(now), level, milestones }
}

describe('the KP ledger', () => {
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
    expect(ledgerOf(RULES, after({ level: 3 }, { emlekezet: 1 }))[1]).toMatchObject({
      income: 70,
      changes: [{ from: 0, to: 1, amount: 4 }],
      balance: 3 * 70 + 70 + 4,
    })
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
