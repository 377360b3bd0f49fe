import { describe, expect, it } from 'vitest'
import { BOOK } from '../catalog/book'
import { aiming, totals, type Spec } from '../testing/characters'

const trained = (level: number) => ({ Hajítás: level, Íjászat: level, Lövészet: level })

describe("071: a weapon's CÉ", () => {
  it('076 example: Önuralom 3, CM 16, Nyílpuska and Lövészet 4 give 11', () => {
    const { terms, total } = aiming('Nyílpuska', { onuralom: 3, cm: 16, skills: { Lövészet: 4 } }).bare.ce
    expect([terms.map(({ amount }) => amount), total]).toEqual([[-30, 16, 6, 3, 16], 11])
  })

  it("075 example: no level gives the book's +4, so with CM 15 it is 10 or 13", () => {
    expect(
      [4, 5].map((Lövészet) => aiming('Nyílpuska', { onuralom: 3, cm: 15, skills: { Lövészet } }).bare.ce.total),
    ).toEqual([10, 13])
  })

  it('R4: takes twice Önuralom, or twice Erő where the weapon says so', () => {
    const spec = { onuralom: 1, ero: 4, skills: trained(3) }
    expect([{}, { attribute: 'Erő' }].map((entry) => aiming('Dárda', spec, entry).bare.ce.total)).toEqual([-25, -19])
    expect(BOOK.ranged.all.filter(({ attribute }) => attribute !== 'onuralom')).toEqual([])
  })

  it.each([
    ['hajito-szalfegyver', 0, 1],
    ['apro-hajitofegyver', 4, 2],
    ['ij', 10, 3],
    ['nyilpuska', 16, 4],
  ])('R4: a custom %s has CÉ +%i and Osztó %i', (category, ce, oszto) => {
    const values = aiming('Saját', { skills: trained(3) }, { category })
    expect([values.bare.ce.total, values.oszto.total]).toEqual([ce - 30, oszto])
  })

  it('R12: Mesterfegyver gives KÉ +2, CÉ +3 and SP +1 a fok', () => {
    const { bare, sp } = aiming('Nyílpuska', { skills: trained(3) }, { mesterfegyver: 2 })
    expect([...totals(bare), sp!.total]).toEqual([15 + 4, -14 + 6, 6 + 2])
  })

  it.each([-10, -5, 5, 10])('R19: takes a quality of %i', (quality) => {
    expect(aiming('Nyílpuska', { skills: trained(3) }, { quality }).bare.ce.total).toBe(-14 + quality)
  })

  it("R3: has the table's -30 on the sheet at harcmodor 0", () => {
    expect(aiming('Nyílpuska').bare.ce.total).toBe(-44)
  })

  it('R9: is untouched by armour, which only slows', () => {
    expect(totals(aiming('Nyílpuska', { skills: trained(3), armour: { structure: 'bor' } }).equipped)).toEqual([
      15 - 4,
      -14,
    ])
  })
})

describe('074: attacks a round', () => {
  const attacks = (name: string, harckeret: number, ...names: string[]) => {
    const spec: Spec = {
      gyorsasag: 7,
      skills: trained(harckeret - 4),
      fortelyok: Object.fromEntries(names.map((each) => [each, 1])),
    }
    return aiming(name, spec).attacks.total
  }

  it('grow by one for each Sebesség in the Harckeret', () => {
    expect([5, 6, 11, 12].map((harckeret) => attacks('Rövid íj', harckeret))).toEqual([1, 2, 2, 3])
  })

  it('come one point sooner with Gyors lövés', () => {
    expect([4, 5].map((harckeret) => attacks('Rövid íj', harckeret, 'Gyors lövés'))).toEqual([1, 2])
  })

  it('R9: take nothing from Harckeret növelés', () => {
    expect(attacks('Rövid íj', 5, 'Harckeret növelés')).toBe(1)
  })

  it.each(['Nyílpuska', 'Kézi nyílpuska'])(
    'R8: %s shoots once, and with Gyors újratöltés at Sebesség 8 or 7',
    (name) => {
      expect(attacks(name, 19, 'Gyors lövés')).toBe(1)
      expect([7, 8, 16].map((harckeret) => attacks(name, harckeret, 'Gyors újratöltés'))).toEqual([1, 2, 3])
      expect([6, 7].map((harckeret) => attacks(name, harckeret, 'Gyors újratöltés', 'Gyors lövés'))).toEqual([1, 2])
    },
  )

  it('R8: the heavy crossbows shoot once, Kharei and Aquir by their table', () => {
    const names = ['Nehéz nyílpuska', 'Shadoni páncéltörő', 'Kharei nyílpuska', 'Aquir nyílpuska']
    expect(names.map((name) => attacks(name, 18, 'Gyors újratöltés'))).toEqual([1, 1, 4, 3])
  })
})

describe('068_06, 068_07: Erő', () => {
  it.each([
    ['Hajítóbárd', 3, 0, 2 + 3],
    ['Hajítóbárd', -2, 0, 2 - 2],
    ['Hosszú íj', 3, 0, 3],
    ['Hosszú íj', 1, 3, 3 + 1],
    ['Hosszú íj', -2, 3, 3],
    ['Rövid íj', 5, 5, 1 + 2],
    ['Hosszú íj', 5, 5, 3 + 3],
    ['Visszacsapó íj', 5, 5, 4 + 4],
    ['Elf íj', 5, 5, 4],
    ['Nyílpuska', 5, 5, 6],
    ['Bola', 5, 0, undefined],
  ])('%s at Erő %i, built for %i, has SP %s', (name, ero, builtForEro, sp) => {
    expect(aiming(name, { ero }, { builtForEro }).sp?.total).toBe(sp)
  })

  it.each([
    ['Dárda', 2, 11],
    ['Dárda', -2, 0],
    ['Dobóháló', 2, 6],
    ['Hajítóbárd', 2, 28],
    ['Kő', 2, 30],
    ['Saját zsámoly', 2, 12],
    ['Nyílpuska', 2, 50],
  ])('%s at Erő %i flies %i m', (name, ero, metres) => {
    expect(aiming(name, { ero }).range.total).toBe(metres)
  })
})

it('Mágikus lövész adds its fok to the Osztó of magic missiles only', () => {
  const spec = { fortelyok: { 'Mágikus lövész': 2 } }
  expect(aiming('Saját lövedék', spec, { stats: { harcmodor: 'magikus-loveszet', oszto: 2 } }).oszto.total).toBe(4)
  expect(aiming('Rövid íj', spec).oszto.total).toBe(3)
})
