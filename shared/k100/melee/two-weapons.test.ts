import { describe, expect, it } from 'vitest'
import { melee, sheetOf, totals, type Spec } from '../testing/characters'

const [SWORD, SABRE, DAGGER, PARRYING] = ['Kard, hosszú', 'Kard, szablya', 'Tőr', 'Tőr, hárító']

function pair(main: string, off: string, fok: number, { fortelyok, ...rest }: Spec = {}) {
  return sheetOf({
    skills: { Közelharc: 3, Kardvívás: 3, Zúzás: 3 },
    fortelyok: { 'Kétkezes harc': fok, ...fortelyok },
    weapons: [melee(main, { hand: 'main', mesterfegyver: 1 }), melee(off, { hand: 'off', mesterfegyver: 2 })],
    ...rest,
  }).twoWeapons!
}
const overBase = (...wielded: Parameters<typeof pair>) =>
  totals(pair(...wielded).equipped).map((total, index) => total - [11, 20, 120][index]!)
const harckeretChange = (main: string, off: string, fok: number, fortelyok = {}) =>
  pair(main, off, fok, { gyorsasag: 5, fortelyok }).harckeret.total - 5

describe('two weapons', () => {
  it('need one in each hand', () => {
    expect(sheetOf({ weapons: [melee(SWORD, { hand: 'main' }), melee(DAGGER)] }).twoWeapons).toBeUndefined()
  })

  it.each([
    [0, [6 - 10, 12 - 10, 12 - 10]],
    [1, [8, 16, 16]],
    [2, [8 + 2, 16 + 3, 16 + 3]],
    [3, [8 + 6, 16 + 9, 16 + 9]],
  ])('at fok %i add %j', (fok, values) => {
    expect(overBase(SWORD, DAGGER, fok)).toEqual(values)
  })

  it('065_04 example: two daggers give Harckeret +3 and +6', () => {
    expect([1, 2, 3].map((fok) => harckeretChange(DAGGER, DAGGER, fok))).toEqual([3, 6, 6])
  })

  it('065_04 example: two sabres give -1 and +2; R21: and -3 untrained', () => {
    expect([1, 2, 3, 0].map((fok) => harckeretChange(SABRE, SABRE, fok))).toEqual([-1, 2, 2, -3])
  })

  it('gain 1 Harckeret from Kétkezesség, from fok 1', () => {
    expect([0, 1].map((fok) => harckeretChange(DAGGER, DAGGER, fok, { Kétkezesség: 1 }))).toEqual([1, 4])
  })

  it('R21: take harcmodor and Sebesség from the longer, in whichever hand', () => {
    expect(pair(DAGGER, SWORD, 1, { skills: { Kardvívás: 8 } })).toMatchObject({
      main: { weapon: { name: SWORD } },
      harckeret: { total: 6 },
      attacks: { total: 1 },
    })
  })

  it('R21: take the slower Sebesség at equal length', () => {
    expect(['Kés', 'Balta'].map((off) => pair(DAGGER, off, 2).attacks.total)).toEqual([2, 1])
  })

  it('lose all values and bonuses above 2 blades, but keep the penalties', () => {
    expect(overBase('Kard, másfélkezes', SWORD, 3)).toEqual([0, 0, 0])
    expect(harckeretChange('Kard, másfélkezes', SWORD, 3)).toBe(-5)
    expect(overBase('Kard, másfélkezes', 'Kard, rövid', 1, { ero: 1 })).toEqual([8 - 3 + 4, 2 + 16 - 5 + 8, 16 - 5 + 8])
  })

  it('leave no hand for a shield', () => {
    expect(overBase(SWORD, DAGGER, 1, { shield: { size: 'nagy' } })).toEqual([8, 16, 16])
  })

  it('allow Harci akrobatika up to 1 blade together', () => {
    const acrobat = { skills: { Kardvívás: 3, Akrobatika: 8 }, fortelyok: { 'Harci akrobatika': 1 } }
    expect([DAGGER, 'Kard, rövid'].map((off) => overBase(SWORD, off, 1, acrobat)[1])).toEqual([16 + 4, 20])
  })
})

describe('a parrying weapon', () => {
  it('adds its VÉ and that of its Mesterfegyver, while the main weapon fights as if alone', () => {
    const spec = { fortelyok: { 'Hárítófegyver használat': 1 } }
    expect(overBase(SWORD, PARRYING, 0, spec)).toEqual([6 + 2, 12 + 3, 12 + 3 + 10 + 6])
    expect(harckeretChange(SWORD, PARRYING, 0, spec.fortelyok)).toBe(0)
  })

  it('may be a fejvadász sword, which needs no fortély to be a second weapon', () => {
    const skills = { Kardvívás: 3, 'Tradíció: Fejvadász': 6 }
    expect(overBase(SWORD, 'Kard, fejvadász', 0, { skills, fortelyok: { 'Hárítófegyver használat': 1 } })).toEqual([
      6 + 2,
      12 + 3,
      12 + 3 + 11 + 6,
    ])
    expect(overBase(SWORD, 'Kard, fejvadász', 1, { skills })).toEqual([6 + 5, 12 + 9, 12 + 11])
  })

  it('adds no VÉ without Hárítófegyver használat', () => {
    expect(overBase(SWORD, PARRYING, 1)).toEqual([8, 16, 12])
  })
})
