import { describe, expect, it } from 'vitest'
import type { SfeType } from '../../game/catalog/armoury'
import { netSp, protectionOf } from '../../game/health/damage'
import { deriveSheet, rangedWeapons } from '../../game/sheet'
import { advantageOf } from '../../game/terms'
import { melee, ranged, totals, type Spec } from '../../game/testing/characters'
import { RULES, aiming, character, sheetOf, wielding } from '../testing/characters'

const SCHOOLED: Spec = { fortelyok: { 'Harci iskola: klán': 1 } }

describe("a weapon's note", () => {
  it.each([
    ['Pugoss', 'Tőr'],
    ['Ramiera', 'Tőr'],
    ['Kard, fejvadász', 'Kard, rövid'],
    ['Kard, Lagoss', 'Kard, hosszú'],
  ])('068_01_05: without Harci iskola %s has the values of %s', (name, plain) => {
    const trained = wielding(name, SCHOOLED)
    expect(totals(wielding(name).equipped)).toEqual(totals(wielding(plain).equipped))
    expect(totals(trained.equipped)).toEqual(totals(trained.bare))
  })

  it('068_03: an Erő requirement warns, and costs nothing', () => {
    const { problems } = sheetOf({ weapons: [melee('Kard, másfélkezes')] })
    const { bare, equipped } = wielding('Kard, másfélkezes')
    expect(problems).toContainEqual(expect.objectContaining({ code: 'prerequisite-unmet', field: 'weapons.0' }))
    expect(totals(equipped)).toEqual(totals(bare))
  })

  it('068_08: the Aquir nyílpuska has Átütés only for an aquir', () => {
    const shooter = character({ weapons: [ranged('Aquir nyílpuska')] })
    const atutes = (race: string) => rangedWeapons(deriveSheet(RULES, { ...shooter, race }).weapons)[0]!.atutes
    expect(['elf', 'aquir'].map(atutes)).toEqual([0, 20])
  })

  it('068_08: the Elf íj has Osztó 4 for anyone but its maker', () => {
    expect([{}, { qualified: false }].map((entry) => aiming('Elf íj', {}, entry).oszto.total)).toEqual([5, 4])
  })

  it('068_02, 068_03: gives some blows another SP', () => {
    expect(['Tőr, kígyó', 'Kard, kígyó'].map((name) => wielding(name, { ero: 3 }).otherSp)).toEqual([
      [{ damage: 'V', sp: 1 }],
      [{ damage: 'S', sp: 6 }],
    ])
  })

  it('K30: the swing of a curved weapon gains 2 SP against no armour, and nothing against cloth', () => {
    const blow = (spec: Spec) => (type: SfeType) =>
      netSp(RULES.edition, { sp: 10, type, atutes: 0, curved: true }, protectionOf(sheetOf(spec), type)).total
    expect((['S', 'V', 'Z'] as const).map(blow({}))).toEqual([10, 12, 12])
    expect(blow({ armour: { structure: 'poszto' } })('V')).toBe(9)
  })
})

it('065_01_04: a lone weapon in the weaker hand attacks with Hátrány-1, without Kétkezesség', () => {
  const steps = (spec: Spec) => advantageOf(wielding('Tőr', spec, { hand: 'off' }).equipped.te.terms)
  expect([steps({}), steps({ fortelyok: { Kétkezesség: 1 } })]).toEqual([-1, 0])
})
