import { describe, expect, it } from 'vitest'
import { skillCost } from '../../game/character/kp'
import { RULES, melee, ranged, rulesWith, sheetOf, type Spec } from '../testing/characters'

const LEVELS = Array.from({ length: 15 }, (_, index) => index + 1)
function spending(spec: Spec) {
  const { kp, primerKp } = sheetOf(spec).budgets
  return { all: kp.spent.total, primer: primerKp.spent.total }
}

describe('KP income', () => {
  it('016, R29: is 50 + Intelligencia and 20 + Emlékezet for every level', () => {
    const { kp, primerKp } = sheetOf({ level: 5, intelligencia: 3, emlekezet: -2 }).budgets
    expect([kp.total.total, primerKp.total.total]).toEqual([5 * 53 + 5 * 18, 5 * 53])
  })

  it.each([
    ['Vakság', 1, 18],
    ['Süketség', 1, 12],
    ['Tartós sérülés', 1, 4],
    ['Tartós sérülés', 5, 20],
  ])('R29: %s at fok %i grants %i KP, none of it primer', (name, fok, granted) => {
    const { kp, primerKp } = sheetOf({ fortelyok: { [name]: fok } }).budgets
    expect([kp.total.total, kp.spent.total, primerKp.total.total]).toEqual([70 + granted, 0, 50])
  })
})

describe('prices', () => {
  it('R1: skills cost the corrected table', () => {
    expect(LEVELS.map((level) => skillCost(RULES, level))).toEqual([
      3, 4, 6, 9, 13, 18, 24, 31, 38, 46, 55, 65, 76, 88, 101,
    ])
  })

  it("R1: a campaign may choose 035's printed table", () => {
    const rules = rulesWith({ options: { skillCosts: 'printed' } })
    expect(LEVELS.map((level) => skillCost(rules, level))).toEqual([
      6, 10, 16, 24, 34, 46, 60, 76, 94, 114, 136, 160, 186, 214, 244,
    ])
    expect(sheetOf({ skills: { Lexikum: 4 } }, rules).budgets.kp.left).toBe(70 - 24)
  })

  it.each<[string, Spec, number, number]>([
    ['a skill at 0', { skills: { Lexikum: 0 } }, 0, 0],
    ['a szekunder skill', { skills: { Lexikum: 4 } }, 9, 0],
    ['a primer skill', { skills: { Észlelés: 4 } }, 9, 9],
    ['an általános fortély', { fortelyok: { Nyomolvasás: 2 } }, 12, 0],
    ['an Érzék fortély', { fortelyok: { Infralátás: 1 } }, 6, 0],
    ['a harci fortély', { fortelyok: { Vértviselet: 2 } }, 12, 12],
    [
      'távharc, lovas and slan fortélyok',
      { fortelyok: { 'Gyors lövés': 1, 'Lovas harc': 1, 'Sárkány ököl': 1 } },
      18,
      18,
    ],
    ['misztikus and mágia fortélyok', { fortelyok: { Antissjárás: 1, 'Mágiamódszer: Átok': 1 } }, 12, 12],
    ['a gift', { fortelyok: { Vértviselet: { fok: 2, gift: true } } }, 0, 0],
    ['Kiemelt fortélyok', { fortelyok: { 'Kultúrkör: erv': 1, 'Kultúrkör: elf': 1, 'Nyelvismeret: elf': 2 } }, 0, 0],
    ['HM and CM', { hm: { te: 2, ve: 3 }, cm: 4 }, 18, 18],
    [
      'Mesterfegyver, once for two daggers',
      { weapons: [melee('Tőr', { mesterfegyver: 2 }), melee('Tőr', { mesterfegyver: 1 })] },
      12,
      12,
    ],
    [
      'Mesterfegyver, apart for the thrown dagger',
      { weapons: [melee('Tőr', { mesterfegyver: 1 }), ranged('Tőr', { mesterfegyver: 1 })] },
      12,
      12,
    ],
  ])('of %s', (_, spec, all, primer) => {
    expect(spending(spec)).toEqual({ all, primer })
  })

  it('042: one Szabad fortély a level is free, and each further one costs 6', () => {
    const fortelyok = { Heraldika: 1, Alkudozás: 1, Éneklés: 1 }
    expect([1, 2, 3, 4].map((level) => spending({ level, fortelyok }).all)).toEqual([12, 6, 0, 0])
  })

  it('042: a gift uses no free pick', () => {
    const { purchases, budgets } = sheetOf({ fortelyok: { Heraldika: { gift: true }, Alkudozás: 1 } })
    expect(purchases.fortelyok.map(({ free }) => free)).toEqual(['gift', 'free-pick'])
    expect(budgets.szabad.left).toBe(0)
  })

  it.each([
    ['Magasmágia', 3, 0],
    ['Papi', 3, 0],
    ['Papi', 2, 6],
    ['Slan', 3, 6],
  ])('R28: with the %s tradition at %i Írástudó costs %i', (name, level, cost) => {
    const { purchases } = sheetOf({ skills: { [`Tradíció: ${name}`]: level }, fortelyok: { Írástudó: 1 } })
    expect(purchases.fortelyok[0]!.cost).toBe(cost)
  })
})
