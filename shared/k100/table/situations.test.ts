import { describe, expect, it } from 'vitest'
import type { Character } from '../../game/character/schema'
import { evaluateAttributeCheck } from '../../game/checks/attribute-check'
import { contestOf } from '../../game/checks/opposed'
import { evaluateGroupCheck, evaluateSkillCheck } from '../../game/checks/skill-check'
import { diceOfCheck, throwDice } from '../../game/table/dice'
import { tableStateSchema, type CheckSetup } from '../../game/table/schema'
import { STAYING_ALIVE, stayingConscious } from '../../game/table/situations'
import { BOOK } from '../catalog/book'
import { SITUATIONS } from '../situations'
import { RULES, character } from '../testing/characters'

function evaluate({ skill, group, ...check }: CheckSetup, roller: Character) {
  if (!skill) return evaluateAttributeCheck(RULES, check, roller)
  return group
    ? evaluateGroupCheck(RULES, { ...check, skill }, group, [roller])
    : evaluateSkillCheck(RULES, { ...check, skill }, roller)
}
const preset = (english: string) => SITUATIONS.find(({ name }) => name[1] === english)!.setup

describe.each(SITUATIONS.map(({ name, setup }) => [name[1], setup] as const))('%s', (name, setup) => {
  it('can be won by somebody who has all that it calls for, and saved', () => {
    const expert: Character = {
      ...character(),
      skills: BOOK.skills.all.map(({ id, name }) => ({ id, name, level: 9 })),
      fortelyok: BOOK.fortelyok.all.map(({ id, name }) => ({ id, name, fok: 1 })),
    }
    const own = evaluate(setup, expert)
    const chance = setup.opposing
      ? contestOf(own, evaluate({ ...setup.opposing, target: 0 }, character())).win
      : own.chance
    expect(chance).toBeGreaterThan(0)
    expect(tableStateSchema.parse({ situations: [{ name, setup }] }).situations[0]!.setup).toEqual(setup)
  })

  it('names only what the book has', () => {
    for (const { skill, called } of [setup, setup.opposing ?? setup]) {
      expect(skill?.name).toBe(BOOK.skills.get(skill?.id ?? '')?.name)
      expect(called.map(({ name }) => name)).toEqual(called.map(({ id }) => BOOK.fortelyok.get(id)?.name))
    }
  })
})

describe('the examples of the szituációk', () => {
  it('eses_magasbol: a fall of 4 m is against 19, and 16 on soft ground', () => {
    const fall = (ground: number) =>
      evaluate({ ...preset('Falling'), target: 3 + 4 ** 2 + ground }, character({ skills: { Akrobatika: 9 } }))
    expect([fall(0), fall(-3)].map(({ rolls }) => rolls[0].needs)).toEqual([10, 7])
    expect(RULES.edition.checks.circumstances['fall:4']!.amount).toBe(19)
  })

  it('lopakodas_rejtozes_es_eszlelese: creeping up behind a guard is at -6', () => {
    expect(
      evaluate(preset('Creeping up behind a guard'), character({ skills: { Lopakodás: 8 } })).rolls[0].base.total,
    ).toBe(8 - 6)
  })

  it('maszas_osszetett_pelda: on a base of 10 it is the 14 against 15 that fails, not the 13 against 12', () => {
    const climb = evaluate(preset('A long climb'), character({ ugyesseg: 3, skills: { Mászás: 7 } }))
    const outcomeOf = (...faces: number[]) =>
      throwDice(diceOfCheck(climb), (_, index) => ({ face: faces[index]!, typed: true })).outcome
    expect([outcomeOf(4, 3), outcomeOf(5, 3)]).toEqual(['failure', 'success'])
  })
})

it('061_03, R27: staying alive is Edzettség + k6 against 5', () => {
  expect(evaluate(STAYING_ALIVE, character({ edzettseg: 1, wounds: { ep: 14 } })).chance).toBe(0.5)
})

it('061_03: staying conscious is Fájdalomtűrés + Edzettség against 12', () => {
  expect(evaluate(stayingConscious(BOOK), character({ edzettseg: 2, skills: { Fájdalomtűrés: 5 } })).chance).toBe(0.6)
})

it("R22: staying conscious takes S4's -3, and nothing for armour or a shield", () => {
  const knight = character({
    skills: { Fájdalomtűrés: 9 },
    wounds: { ep: 10 },
    armour: { structure: 'lemez' },
    shield: { size: 'nagy' },
  })
  expect(evaluate(stayingConscious(BOOK), knight).rolls[0].base.total).toBe(9 - 3)
})
