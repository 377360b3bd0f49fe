import { describe, expect, it } from 'vitest'
import { odds } from '../../core/dice'
import { grantedSkills } from '../../game/character/knowledge'
import { auraBonus } from '../magic'
import { holder, sheetOf, totals, type Spec } from '../testing/characters'

const magicOf = (spec: Spec) => sheetOf(spec).magic

describe('Aura', () => {
  it('094: each step holds from its own number to just below the next', () => {
    const steps = magicOf({}).auraSteps.map(({ target }) => target)
    const bonuses = [2, 5, 10, 15, 20, 25, 30, 35, 40, 45]
    expect(steps.map(auraBonus)).toEqual(bonuses)
    expect(steps.map((step) => auraBonus(step - 1))).toEqual([0, ...bonuses.slice(0, -1)])
    expect([-4, 40].map(auraBonus)).toEqual([0, 45])
  })

  it('094 example: level 7, Önuralom 3 and Aurafejlesztés 7 give 24', () => {
    expect(magicOf({ level: 7, onuralom: 3, skills: { Aurafejlesztés: 7 } }).aura.total).toBe(24)
  })

  it('094 example: 15 for sure; step 12 needs a 6 and gives 25; step 15 is 20%', () => {
    const { aura, auraBase, auraRoll } = magicOf({ level: 5, onuralom: 1, skills: { Aurafejlesztés: 5 } })
    expect([aura.total, auraBase.total + auraBonus(12)]).toEqual([15, 25])
    expect([odds(auraRoll.total, 12, 10).needs, odds(auraRoll.total, 15, 10).chance]).toEqual([6, 0.2])
  })

  it('resists with Hidegvér, Tiszta fej and twice Edzettség, and poison with Edzettség', () => {
    const { resistance, poison } = magicOf({ level: 5, edzettseg: 3, fortelyok: { Hidegvér: 1 } })
    expect([...totals(resistance), poison.total]).toEqual([11, 10, 16, 3])
    expect(totals(magicOf({ level: 5, fortelyok: { 'Tiszta fej': 1 } }).resistance)).toEqual([10, 11, 10])
  })
})

describe('casting', () => {
  it('063_07: has a Varázskeret, a KÉ with Gyors kezdeményezés, and Metamágia', () => {
    const { casting } = magicOf({
      level: 8,
      gyorsasag: 1,
      intelligencia: 3,
      skills: { 'Tradíció: Magasmágia': 7, Összpontosítás: 5 },
      fortelyok: { 'Gyors varázsló': 2, 'Gyors kezdeményezés': 1 },
    })
    expect(totals(casting!)).toEqual([24, 29, 7])
  })

  it.each([
    ['Magasmágia', 2, false],
    ['Magasmágia', 3, true],
    ['Papi', 3, true],
    ['Slan', 9, false],
    ['Amund', 5, false],
    ['Amund', 6, true],
  ])('R28, 053_01: with %s at %i is %s', (name, level, casts) => {
    expect(magicOf({ skills: { [`Tradíció: ${name}`]: level } }).casting !== undefined).toBe(casts)
  })

  it.each([
    ['Amund', 4, [{ name: 'Asztrálmágia', level: 4 }]],
    ['Dzsenn', 8, []],
    ['Dzsenn', 9, [{ name: 'Mentálmágia', level: 1 }]],
  ])('053: the %s tradition at %i grants %j', (name, level, granted) => {
    expect(grantedSkills(holder({ skills: { [`Tradíció: ${name}`]: level, Asztrálmágia: 9 } }))).toMatchObject(granted)
  })
})

it('081: pszí is rolled with Önuralom, by those who learnt it', () => {
  expect([0, 4].map((level) => magicOf({ onuralom: 2, skills: { 'Pszí használat': level } }).pszi?.total)).toEqual([
    undefined,
    6,
  ])
})
