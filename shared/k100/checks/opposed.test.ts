import { describe, expect, it } from 'vitest'
import { evaluateAttributeCheck } from '../../game/checks/attribute-check'
import { contestOf } from '../../game/checks/opposed'
import { RULES, character } from '../testing/characters'
import { attempt, checkOf } from '../testing/checks'

const scholar = (Lexikum: number, called: string[] = []) =>
  attempt(checkOf('Lexikum', 'ero', 12, called), { skills: { Lexikum } })
const wrestler = (ero: number) =>
  evaluateAttributeCheck(RULES, { attributes: ['ero'], target: 5, called: [] }, character({ ero }))

describe('an opposed check', () => {
  it('R23: shows a tie', () => {
    expect(contestOf(scholar(5), scholar(5))).toMatchObject({ win: 0.45, tie: 0.1, lose: 0.45, settled: false })
  })

  it("takes the untrained +3 off that side's roll", () => {
    expect(contestOf(scholar(0), scholar(1))).toMatchObject({ own: { total: -3 }, opposing: { total: 1 } })
  })

  it('014_02: settles a contest of Erő without dice', () => {
    expect([3, 2, 1].map((ero) => contestOf(wrestler(ero), wrestler(2), { withoutDice: true }))).toMatchObject([
      { win: 1, settled: true },
      { tie: 1 },
      { lose: 1 },
    ])
  })

  it('R23: leaves a shield out of a contest of Erő', () => {
    const bearer = character({ ero: 3, shield: { size: 'nagy' } })
    const side = evaluateAttributeCheck(RULES, { attributes: ['ero'], target: 5, called: [] }, bearer)
    expect(contestOf(side, wrestler(2), { withoutDice: true })).toMatchObject({ win: 1, own: { total: 3 } })
  })

  it('is lost by a side that may not roll', () => {
    const barred = scholar(15, ['Élettan'])
    expect([contestOf(barred, scholar(1)), contestOf(scholar(1), barred), contestOf(barred, barred)]).toMatchObject([
      { lose: 1, settled: true },
      { win: 1 },
      { tie: 1 },
    ])
  })
})
