// 071's table of modifiers, row by row.
import { describe, expect, it } from 'vitest'
import type { Shot } from '../../game/ranged/shot'
import { PLAIN_CONDITIONS } from '../../game/ranged/target'
import { RULES, aiming, reasons, rulesWith, type Spec } from '../testing/characters'
import { shoot } from '../testing/checks'

const [BOW, CROSSBOW, KNIFE, BLOWPIPE] = ['Rövid íj', 'Nyílpuska', 'Tőr', 'Fúvócső, vadász']
const at = (level: number, fortelyok = {}): Spec => ({
  skills: { Hajítás: level, Íjászat: level, Lövészet: level },
  fortelyok,
})
const having = (name: string, fok = 1) => at(5, { [name]: fok })

/** What the shot adds to the CÉ on the sheet. */
const change = (weapon: string, shot: Partial<Shot>, spec = at(5), rules = RULES) =>
  shoot(weapon, shot, spec, rules).ce.total - aiming(weapon, spec).bare.ce.total
const aimed = (weapon: string, spec: Spec, rules = RULES) =>
  [0, 1, 2, 3].map((aimRounds) => change(weapon, { aimRounds }, spec, rules))

describe('071: aiming', () => {
  const marksman = having('Képzett célzás')

  it.each([CROSSBOW, KNIFE, BLOWPIPE])('with %s gives +10, or +20 with Képzett célzás, and never more', (weapon) => {
    expect([aimed(weapon, at(5)), aimed(weapon, marksman)]).toEqual([
      [0, 10, 10, 10],
      [0, 20, 20, 20],
    ])
  })

  it('R7: with a bow loses the bonus after a round, and 10 more each round', () => {
    expect([aimed(BOW, at(5)), aimed(BOW, marksman)]).toEqual([
      [0, 10, -10, -20],
      [0, 20, -10, -20],
    ])
  })

  it.each([
    ['doubled', [0, 10, -10, -20], [0, 20, -20, -40]],
    ['fading', [0, 10, 0, -10], [0, 20, 10, 0]],
  ])('R7: a campaign may hold bows as "%s"', (bowHold, ...expected) => {
    expect([at(5), marksman].map((spec) => aimed(BOW, spec, rulesWith({ options: { bowHold } })))).toEqual(expected)
  })

  it.each([
    ['fast', 20],
    ['erratic', 10],
    ['fighting', 10],
  ] as const)('R7: Képzett célzás at a %s target gives +%i', (motion, bonus) => {
    expect(change(CROSSBOW, { aimRounds: 1, conditions: { ...PLAIN_CONDITIONS, motion } }, marksman)).toBe(bonus)
  })
})

describe('071: being untrained', () => {
  it("R3: costs 40 in all at harcmodor 0, in place of the table's 30", () => {
    expect([0, 1, 3].map((level) => shoot(CROSSBOW, {}, at(level)).ce.total + 14)).toEqual([-40, -20, 0])
    expect(reasons(shoot(CROSSBOW).ce)).toEqual(['replaced'])
  })

  it('R3: costs 30 in a campaign that turns the row off', () => {
    expect(shoot(CROSSBOW, {}, {}, rulesWith({ options: { untrainedShot: false } })).ce.total + 14).toBe(-30)
  })
})

describe('071: an unfamiliar weapon', () => {
  it.each([
    [BOW, -30],
    [CROSSBOW, -15],
    [KNIFE, 0],
    [BLOWPIPE, 0],
  ])('%s costs %i below harcmodor 9', (weapon, penalty) => {
    expect([8, 9].map((level) => change(weapon, { unfamiliar: true }, at(level)))).toEqual([penalty, 0])
  })

  it('loses its penalty through belövés, and gains nothing beyond', () => {
    expect([5, 15, 30].map((zeroing) => change(CROSSBOW, { unfamiliar: true, zeroing }))).toEqual([-10, 0, 0])
    expect(change(CROSSBOW, { zeroing: 10 })).toBe(0)
  })
})

describe('the other modifiers', () => {
  it('071: Hirtelen lövés costs 30, and nothing with Lövés reflexből', () => {
    const quick = having('Lövés reflexből')
    expect([change(BOW, { snap: true }), change(BOW, { snap: true }, quick), change(BOW, {}, quick)]).toEqual([
      -30, 0, 0,
    ])
  })

  it.each([10, 30])('071: practice on a fixed target gives +%i', (practice) => {
    expect(change(BOW, { practice })).toBe(practice)
  })

  it.each([
    [CROSSBOW, 4, 1, 10],
    [CROSSBOW, 4.5, 1, 0],
    [CROSSBOW, 4, 0, 0],
    [BOW, 3, 1, 10],
    [KNIFE, 2, 1, 0],
    ['Hajítótőr', 2, 0, 10],
    ['Hajítótőr', 2, 1, 10],
    ['Hajítótőr', 3, 0, 0],
  ])('%s at %f m with Közeli lövés at fok %i gains %i', (weapon, distance, fok, bonus) => {
    expect(change(weapon, { distance }, having('Közeli lövés', fok))).toBe(bonus)
  })

  it('073: a paired throw costs 30, or 15 with Kétkezesség; a bow cannot make one', () => {
    const shot = { pairedThrow: true }
    const both = having('Kétkezesség')
    expect([change(KNIFE, shot), change(KNIFE, shot, both), change(BOW, shot, both)]).toEqual([-30, -15, 0])
  })

  it('a ricochet costs 20 and needs harcmodor 12', () => {
    expect(change(BOW, { ricochet: true }, at(12))).toBe(-20)
    expect([11, 12].map((level) => shoot(BOW, { ricochet: true }, at(level)).obstacle)).toEqual([
      'ricochet-untrained',
      undefined,
    ])
  })

  it.each([
    [0, [-10, -20, -40]],
    [1, [0, -10, -20]],
    [2, [0, 0, -10]],
    [3, [0, 0, -10]],
  ])('Lovas íjászat at fok %i leaves %j at a walk, a trot and a gallop', (fok, penalties) => {
    expect(
      (['walk', 'trot', 'gallop'] as const).map((gait) => change(BOW, { gait }, having('Lovas íjászat', fok))),
    ).toEqual(penalties)
  })

  it('R9: wounds cost nothing, unless the campaign says so', () => {
    const hurt = { ...at(5), wounds: { ep: 7 } }
    expect(
      [RULES, rulesWith({ options: { woundsAffectCe: true } })].map((rules) => change(BOW, {}, hurt, rules)),
    ).toEqual([0, -20])
  })

  it("add up, with the KM's own", () => {
    expect(change(CROSSBOW, { aimRounds: 1, unfamiliar: true, practice: 20, gait: 'trot', modifier: -7 })).toBe(
      10 - 15 + 20 - 20 - 7,
    )
  })
})
