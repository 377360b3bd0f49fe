import { describe, expect, it } from 'vitest'
import { evaluateSkillCheck } from '../game/checks/skill-check'
import { houseRulesSchema } from '../game/house-rules'
import { createRulebook, hasHouseRules, linksOfFortely, linksOfSkill, noHouseRules } from '../game/rulebook'
import { BOOK } from './catalog/book'
import { K100 } from './edition'
import { RULES, character, rulesWith, sheetOf } from './testing/characters'
import { checkOf } from './testing/checks'

function crest(link: object, Heraldika: number) {
  const rules = rulesWith({ links: [{ skill: 'lexikum', fortely: 'heraldika', ...link }] })
  const check = checkOf('Lexikum', 'emlekezet', 12, ['Heraldika'])
  return evaluateSkillCheck(rules, check, character({ skills: { Lexikum: 8 }, fortelyok: { Heraldika } }))
}

describe("a house rule's link", () => {
  it("replaces the book's link of the same pair", () => {
    expect(crest({ kind: 'eros' }, 0).obstacle).toBe('eros-missing')
  })

  it('gives its own bonus for each fok, +2 by default', () => {
    const bases = [
      crest({ kind: 'bonus' }, 0),
      crest({ kind: 'bonus' }, 1),
      crest({ kind: 'bonus', bonusPerFok: 3 }, 2),
    ]
    expect(bases.map(({ rolls }) => rolls[0].base.total)).toEqual([8, 10, 14])
  })

  it('removes the link with "none"', () => {
    expect(() => crest({ kind: 'none' }, 1)).toThrow('unlinked-fortely')
  })

  it('shows from both ends, and leaves the book alone', () => {
    const link = { skill: 'lopas', fortely: 'sprint', kind: 'normal' }
    const rules = rulesWith({ links: [link] })
    expect([linksOfSkill(rules, 'lopas'), linksOfFortely(rules, 'sprint')]).toEqual([[link], [link]])
    expect(rules.links).toHaveLength(BOOK.links.length + 1)
    expect(linksOfSkill(createRulebook(K100), 'lopas')).toEqual([])
  })

  it('lapses when an end of it is gone', () => {
    expect(rulesWith({ links: [{ skill: 'lopas', fortely: 'custom-gone', kind: 'eros' }] }).links).toEqual(RULES.links)
  })
})

describe("a house rule's entry", () => {
  const spec = { skills: { 'Saját tan': { level: 3, category: 'szekunder' } }, fortelyok: { 'Saját fogás': 2 } }
  const rules = rulesWith({
    skills: [{ id: 'custom-sajat-tan', name: 'Saját tan', category: 'primer' }],
    fortelyok: [{ id: 'custom-sajat-fogas', name: 'Saját fogás', category: 'harci', maxFok: 1 }],
  })

  it("decides over the character's own description", () => {
    const { budgets, problems } = sheetOf(spec, rules)
    expect(budgets.primerKp.spent.total).toBe(6 + 12)
    expect(problems.map(({ code }) => code)).toEqual(['skill-over-cap', 'fok-over-cap'])
  })

  it('outlives the house rule, at its own category', () => {
    const { budgets, problems } = sheetOf(spec)
    expect([budgets.kp.spent.total, budgets.primerKp.spent.total, problems]).toEqual([18, 0, []])
  })
})

it('a campaign has house rules once an option or a list differs from the book', () => {
  expect(hasHouseRules(K100, noHouseRules(K100))).toBe(false)
  expect(houseRulesSchema(K100).parse({})).toEqual(noHouseRules(K100))
  const houses = [{ options: { bowHold: 'fading' } }, { links: [{ skill: 'lopas', fortely: 'sprint', kind: 'none' }] }]
  expect(houses.map((house) => hasHouseRules(K100, houseRulesSchema(K100).parse(house)))).toEqual([true, true])
})
