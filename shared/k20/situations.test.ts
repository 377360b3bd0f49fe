import { describe, expect, it } from 'vitest'
import { ATTRIBUTES } from '../game/attributes'
import { attemptBy } from '../game/checks/attempt'
import { attributeBonuses } from '../game/checks/attribute-check'
import { samePair } from '../game/rulebook'
import { sampleParty } from '../game/sample-party'
import { tableStateSchema } from '../game/table/schema'
import { CIRCUMSTANCES } from './checks/circumstances'
import { K20 } from './edition'
import { SITUATIONS } from './situations'
import { ID, RULES } from './testing/characters'
import { baseOf, checkOf } from './testing/checks'

const party = sampleParty(K20, 'hu', () => ID)

describe.each(SITUATIONS.map((situation) => [situation.name[1], situation] as const))('%s', (name, { setup }) => {
  const sides = setup.opposing ? [setup, setup.opposing] : [setup]

  it('calls only what bears on the check', () => {
    for (const { skill, attributes, called, circumstances = [] } of sides) {
      if (skill) expect(RULES.skills.get(skill.id)?.rollable).toBe(true)
      for (const { id, kind, or = id } of called) {
        expect([RULES.fortelyok.get(id), RULES.fortelyok.get(or)]).not.toContain(undefined)
        const bears = skill
          ? kind !== undefined || RULES.links.some((link) => samePair(link, { skill: skill.id, fortely: id }))
          : attributeBonuses(RULES, attributes).some(({ fortely }) => fortely.id === id)
        expect(bears, id).toBe(true)
      }
      for (const id of circumstances) expect(CIRCUMSTANCES[id]?.on).toContain(skill?.id ?? attributes[0])
    }
  })

  it('can be saved, and worked out for anyone', () => {
    expect(tableStateSchema.safeParse({ situations: [{ name, setup }] }).success).toBe(true)
    for (const member of party) {
      const { chance } = attemptBy({ rules: RULES, setup, opponent: party[0]! }, member)
      expect(chance).toBeGreaterThanOrEqual(0)
      expect(chance).toBeLessThanOrEqual(1)
    }
  })
})

it('no two presets share a name', () => {
  for (const language of [0, 1])
    expect(new Set(SITUATIONS.map(({ name }) => name[language])).size).toBe(SITUATIONS.length)
})

describe('the set modifiers', () => {
  it('name what the book has', () => {
    const rules = Object.values(CIRCUMSTANCES)
    const isKnown = (id: string): boolean => !!RULES.skills.get(id) || ATTRIBUTES.some((attribute) => attribute === id)
    expect(rules.flatMap(({ on }) => on).filter((id) => !isKnown(id))).toEqual([])
    expect(rules.filter(({ remover }) => remover && !RULES.fortelyok.get(remover))).toEqual([])
    expect(rules.flatMap(({ races }) => races?.ids ?? []).filter((id) => !RULES.races.get(id))).toEqual([])
  })

  it('Százarcú eases haste and a lack of props, each by 3 a fok', () => {
    const disguise = checkOf('Álcázás/Álruha', 'ugyesseg', 12)
    const baseAt = (fok: number): number =>
      baseOf({ ...disguise, circumstances: ['instant-change', 'poor-kit'] }, { fortelyok: { Százarcú: fok } })
    expect([0, 1, 2].map(baseAt)).toEqual([-9, -3, 0])
  })
})
