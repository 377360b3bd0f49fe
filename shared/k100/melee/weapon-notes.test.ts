import { describe, expect, it } from 'vitest'
import { readCharacterFile } from '../../game/file/character-file'
import { CHARACTER_FORMAT } from '../../game/file/envelope'
import { netSp, protectionOf } from '../../game/health/damage'
import type { MeleeValues } from '../../game/melee/weapon'
import { meleeWeapons } from '../../game/sheet'
import { ID, melee, reasons, totals, type Spec } from '../../game/testing/characters'
import { RULES, aiming, sheetOf, wielding } from '../testing/characters'

const extras = ({ bare, equipped }: MeleeValues) => totals(equipped).map((value, at) => value - totals(bare)[at]!)

describe("a weapon's note", () => {
  it.each([
    [1, 0, 6],
    [0, -10, 4],
    [-1, -20, 2],
  ])('068_03: at Erő %i the másfélkezes sword is at %i, and SP %i', (ero, penalty, sp) => {
    const values = wielding('Kard, másfélkezes', { ero })
    expect([...extras(values), values.sp!.total]).toEqual([penalty, penalty, penalty, sp])
  })

  it.each([
    ['Kard, Lagoss', 9, 'Kard, hosszú'],
    ['Kard, fejvadász', 6, 'Kard, rövid'],
  ])('068_03: %s below Fejvadász %i has the values of %s', (name, level, plain) => {
    const at = (level: number): Spec => ({ skills: { 'Tradíció: Fejvadász': level } })
    expect(totals(wielding(name, at(level - 1)).equipped)).toEqual(totals(wielding(plain).equipped))
    expect(extras(wielding(name, at(level)))).toEqual([0, 0, 0])
    expect(extras(wielding(name, {}, { qualified: true }))).toEqual([0, 0, 0])
  })

  it.each([
    ['Pugoss', 'Tőr'],
    ['Ramiera', 'Kard, rövid'],
  ])('068_02: %s is taken on trust, and otherwise has the values of %s', (name, plain) => {
    expect(extras(wielding(name))).toEqual([0, 0, 0])
    expect(totals(wielding(name, {}, { qualified: false }).equipped)).toEqual(totals(wielding(plain).equipped))
  })

  it('068_07: the Elf íj has Osztó 3 for anyone but its maker', () => {
    expect([{}, { qualified: false }].map((entry) => aiming('Elf íj', {}, entry).oszto.total)).toEqual([4, 3])
  })

  it('068_02, 068_03: gives some blows another SP, to which Erő adds', () => {
    expect(['Tőr, kígyó', 'Kard, kígyó', 'Kriszkés'].map((name) => wielding(name, { ero: 1 }).otherSp)).toEqual([
      [{ damage: 'V', sp: 1 }],
      [{ damage: 'S', sp: 6 }],
      [
        { damage: 'S', armoured: true, sp: 1 },
        { damage: 'V', sp: 1 },
      ],
    ])
  })

  it.each(['Lándzsa', 'Pika'])('068_05: %s with a broad head has SP +4 and no Átütés', (name) => {
    expect(wielding(`${name}, széles hegyű`)).toMatchObject({ sp: { total: 4 }, atutes: 0 })
    expect(wielding(`${name}, keskeny hegyű`)).toMatchObject({ sp: { total: 2 }, atutes: 4 })
  })

  it('068_03: a curved weapon has +2 SP against no armour', () => {
    const cut = (spec: Spec) =>
      netSp(RULES.edition, { sp: 10, type: 'V', atutes: 0, curved: true }, protectionOf(sheetOf(spec), 'V')).total
    expect([cut({}), cut({ armour: { structure: 'poszto' } })]).toEqual([12, 8])
  })
})

describe('a melee weapon', () => {
  it('062_01: adds its quality to TÉ and VÉ', () => {
    const [plain, fine] = [0, 5].map((quality) => wielding('Kard, hosszú', {}, { quality }))
    expect(totals(fine!.bare).map((value, at) => value - totals(plain!.bare)[at]!)).toEqual([0, 5, 5])
    expect(fine!.sp).toEqual(plain!.sp)
  })

  it('068_03: is in one hand in a pair, and is named so', () => {
    const weapons = [melee('Kard, Slan', { hand: 'main' }), melee('Tőr', { hand: 'off' }), melee('Kard, Slan')]
    const sheet = sheetOf({ ero: 2, weapons })
    expect(sheet.twoWeapons).toMatchObject({ sp: { total: 5 }, atutes: 0 })
    expect(meleeWeapons(sheet.weapons)).toMatchObject([
      { label: 'Kard, Slan (1K)', weapon: { name: 'Kard, Slan' }, sp: { total: 5 }, atutes: 0 },
      { label: 'Tőr' },
      { label: 'Kard, Slan', sp: { total: 8 }, atutes: 2 },
    ])
  })

  it('of the book is reported when a file gives it stats', () => {
    const file = { format: CHARACTER_FORMAT, version: 1, name: 'Próba', weapons: [melee('Pika', { stats: { sp: 4 } })] }
    expect(readCharacterFile(RULES.edition, file, () => ID).notes).toEqual([
      { code: 'stats-ignored', params: { name: 'Pika' } },
    ])
  })
})

describe('065_04: the weaker hand', () => {
  const BOTH: Spec = { fortelyok: { Kétkezesség: 1 } }

  it('costs a lone weapon KÉ 10, TÉ and VÉ 20, without Kétkezesség', () => {
    expect(extras(wielding('Tőr', {}, { hand: 'off' }))).toEqual([-10, -20, -20])
    expect(extras(wielding('Tőr', BOTH, { hand: 'off' }))).toEqual([0, 0, 0])
  })

  it('costs a pair as much when it holds the longer weapon', () => {
    const pair = (sword: string, dagger: string, spec: Spec = {}) =>
      totals(
        sheetOf({ ...spec, weapons: [melee('Kard, hosszú', { hand: sword }), melee('Tőr', { hand: dagger })] })
          .twoWeapons!.equipped,
      )
    const right = pair('main', 'off')
    expect(pair('off', 'main').map((value, at) => value - right[at]!)).toEqual([-10, -20, -20])
    expect(pair('off', 'main', BOTH)).toEqual(right)
  })
})

describe("a fortély's note", () => {
  it('R15: Harci akrobatika gives nothing in Fegyverkabát', () => {
    const spec = { skills: { Akrobatika: 6 }, fortelyok: { 'Harci akrobatika': 1 } }
    const { te } = wielding('Tőr', { ...spec, armour: { structure: 'fegyverkabat' } }).equipped
    expect(reasons(te)).toContain('armour-too-stiff')
  })

  it('062_01: Gyors kezdeményezés counts in the casting KÉ', () => {
    const spec = { level: 7, gyorsasag: 2, intelligencia: 2, skills: { 'Tradíció: Magasmágia': 7 } }
    expect(sheetOf({ ...spec, fortelyok: { 'Gyors kezdeményezés': 2 } }).magic.casting!.ke!.total).toBe(31)
  })

  it('sarkany_okol: an 18 SP punch is 2, 3, 5 and 10 ÉP by its fok', () => {
    const punch = (fistFok: number) => RULES.edition.health.harm({ sp: 18, brawl: true, fistFok })
    expect([0, 1, 2, 3].map(punch)).toMatchObject([2, 3, 5, 10].map((ep) => ({ ep, fp: 10 - ep })))
  })
})
