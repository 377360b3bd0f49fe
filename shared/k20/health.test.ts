import { describe, expect, it } from 'vitest'
import { total } from '../core/breakdown'
import { attemptBy } from '../game/checks/attempt'
import { netSp, protectionOf } from '../game/health/damage'
import { afterHarm } from '../game/health/wounds'
import { damageDice, damageSpread, hitOf } from '../game/ranged/shot-damage'
import { STAYING_ALIVE, stayingConscious } from '../game/table/situations'
import { facesOf } from '../game/testing/falls'
import { K20 } from './edition'
import { RULES, holder, sheetOf, shooterOf, wielding, type Spec } from './testing/characters'

const { harm } = K20.health
const net = (sp: number, type: string, victim: Spec = {}, atutes = 0) =>
  netSp(K20, { sp, type, atutes }, protectionOf(sheetOf(victim), type)).total
const tePenalties = (Fájdalomtűrés: number) =>
  sheetOf({ skills: { Fájdalomtűrés } }).life.columns.map(({ te }) => te.total)

describe('ÉP', () => {
  it.each([
    [{}, 28, 40],
    [{ 'Apró méretű lény': 1 }, 8, 14],
    [{ 'Nagy méretű lény': 1 }, 48, 66],
    [{ 'Nagy méretű lény': 2 }, 68, 92],
    [{ 'Nagy méretű lény': 3 }, 88, 118],
  ])('K8: with %j is %i, and %i at Edzettség 3', (fortelyok, ...boxes) => {
    expect([0, 3].map((edzettseg) => sheetOf({ edzettseg, fortelyok }).life.ep.total)).toEqual(boxes)
  })

  it("061_04 example, K14: Fájdalomtűrés 5 eases by the table's 1, not the example's 2", () => {
    expect(tePenalties(5)).toEqual([0, -2, -5, -8])
  })

  it('K14: each level of the table eases one more, never into a bonus', () => {
    expect(facesOf(15).map((level) => tePenalties(level)[3] + 9)).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9])
    expect([tePenalties(0), tePenalties(11)]).toEqual([
      [0, -3, -6, -9],
      [0, 0, -1, -4],
    ])
  })
})

describe('064_02_07: a blow', () => {
  it.each([
    [undefined, 0, [0, 1, 0]],
    ['poszto', 2, [3, 1, 0]],
    ['fegyverkabat', 3, [3, 1, 0]],
    ['bor', 7, [3, 0, 0]],
    ['lanc', 10, [3, 0, 3]],
    ['pikkely', 15, [0, 0, 3]],
    ['lemez', 20, [0, 0, 3]],
  ])('068_01_04: against %s loses %i, and gains %j as a stab, a cut and a crush', (structure, sfe, bonuses) => {
    expect(['S', 'V', 'Z'].map((type) => net(30, type, { armour: structure && { structure } }))).toEqual(
      bonuses.map((bonus) => 30 - sfe + bonus),
    )
  })

  it('loses the SFÉ less the Átütés, and stays between 0 and the roll', () => {
    const knight = { armour: { structure: 'lemez' } }
    expect([net(25, 'S', knight, 8), net(25, 'S', knight, 21), net(5, 'S', knight)]).toEqual([13, 25, 0])
  })

  it('meets armour whenever the mellvért is worn, and energy meets its own SFÉ', () => {
    const armours = [{}, { pieces: ['sisak'] }, { worn: false }].map((rest) => ({
      armour: { structure: 'lemez', ...rest },
    }))
    expect(armours.map((victim) => net(25, 'V', victim))).toEqual([5, 26, 26])
    expect(net(25, 'energy', armours[0])).toBe(17)
  })

  it('marks a box for each SP and costs 3 VÉ, even at 0 SP', () => {
    expect([0, 1, 23].map((sp) => harm({ sp }))).toEqual([0, 1, 23].map((ep) => ({ ep, fp: 0, veLoss: 3 })))
  })

  it('elpusztithatatlan: 11 is 9 ÉP and 2 FP, and nothing is spared below 3', () => {
    const { character } = holder({ fortelyok: { Elpusztíthatatlan: 2 } })
    expect([11, 3, 2].map((sp) => harm({ sp }, character))).toMatchObject([
      { ep: 9, fp: 2 },
      { ep: 1, fp: 2 },
      { ep: 2, fp: 0 },
    ])
  })

  it('first example: 11 + 4 as a cut at no armour is 16', () => {
    expect(net(11 + 4, 'V')).toBe(16)
  })

  it('second example: the two-handed sword at Erő 5 deals at least 14', () => {
    expect(harm({ sp: 1 + wielding('Kard, kétkezes', { ero: 5 }).sp!.total, fumbled: true }).ep).toBe(14)
  })

  it("third example: 13 with a dagger at chain is 7 by 068_01_04's +3, where the example adds 2", () => {
    expect(net(13 + wielding('Tőr').sp!.total, 'S', { armour: { structure: 'lanc' } })).toBe(7)
  })

  it('061_02 example: punches of 9 and 5 end in S2, at 13 boxes and not 14, as the second ÉP overwrites an FP', () => {
    const fist = wielding('Puszta kéz', { ero: 2 }).sp!.total
    expect([12, 8, 7].map((face) => harm({ sp: face + fist, brawl: true }))).toMatchObject([
      { ep: 1, fp: 8 },
      { ep: 1, fp: 4 },
      { ep: 0, fp: 4 },
    ])
    const wounds = afterHarm(holder({ edzettseg: 1, wounds: { ep: 1, fp: 8 } }), harm({ sp: 5, brawl: true }))
    expect([wounds.ep + wounds.fp, wounds.ep, sheetOf({ edzettseg: 1, wounds }).life.state]).toEqual([13, 2, 2])
  })
})

describe('the damage of a shot', () => {
  const knight = protectionOf(sheetOf({ armour: { structure: 'lanc' } }), 'S')

  it('has a step up for an attack die of 16 to 19 and two for 20, and no die for the armour', () => {
    const dice = [15, 16, 19, 20].map((face) =>
      damageDice(shooterOf('Nyílpuska'), { distance: 9, conditions: 1 }, knight, face),
    )
    expect(dice).toMatchObject([undefined, 1, 1, 2].map((advantage) => [{ role: 'damage', faces: 20, advantage }]))
  })

  it('068_07: of a throwing star meets the SFÉ twice', () => {
    expect(hitOf(shooterOf('Dobócsillag'), knight, 20, 10).net.total).toBe(0)
    expect(hitOf(shooterOf('Tőr'), knight, 20, 10).net.total).toBe(13)
  })

  it('has the mean of every throw of two dice at Előny+1', () => {
    const boxes = facesOf(20).flatMap((first) =>
      facesOf(20).map((second) => Math.max(first, second) + 6 + 3 - (10 - 8)),
    )
    expect(damageSpread(shooterOf('Nyílpuska'), knight, 1).mean).toBeCloseTo(total(boxes) / 400, 10)
  })
})

describe('061_03, 061_04: the checks that wounds call for take no penalty from them', () => {
  const chanceOf = (setup, spec: Spec) => attemptBy({ rules: RULES, setup, opponent: 0 }, holder(spec).character).chance

  it('staying conscious in S4 is Fájdalomtűrés + Edzettség against 12', () => {
    expect(chanceOf(stayingConscious(RULES), { edzettseg: 2, skills: { Fájdalomtűrés: 5 }, wounds: { ep: 30 } })).toBe(
      0.6,
    )
  })

  it('staying alive at 0 ÉP is Edzettség + k6 against 5', () => {
    expect(chanceOf(STAYING_ALIVE, { edzettseg: 1, wounds: { ep: 32 } })).toBe(0.5)
  })
})
