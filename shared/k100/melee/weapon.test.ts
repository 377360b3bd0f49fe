import { describe, expect, it } from 'vitest'
import { melee, ranged, reasons, sheetOf, totals, wielding, type Spec } from '../testing/characters'

const SWORD = 'Kard, hosszú'

/** What equipment and fortélyok add to the bare KÉ, TÉ and VÉ. */
function extras(...wielded: Parameters<typeof wielding>) {
  const { bare, equipped } = wielding(...wielded)
  return totals(equipped).map((total, index) => total - totals(bare)[index]!)
}

describe('a melee weapon', () => {
  it('R12, R13: adds harcmodor, its own values and Mesterfegyver to the base', () => {
    const { bare, sp } = wielding(SWORD, { ero: 2, skills: { Kardvívás: 8 } }, { mesterfegyver: 2 })
    expect([...totals(bare), sp!.total]).toEqual([11 + 5 + 6 + 4, 24 + 15 + 12 + 6, 120 + 15 + 12 + 6, 4 + 2 + 2])
  })

  it('shares Mesterfegyver with another of its kind only', () => {
    const { weapons } = sheetOf({
      weapons: [melee('Tőr', { mesterfegyver: 2 }), melee('Tőr'), melee('Kés'), ranged('Tőr')],
    })
    expect(weapons.map(({ mesterfegyver }) => mesterfegyver)).toEqual([2, 2, 0, 0])
  })

  it('065_01 example: KÉ 26 is 16 with bare hands', () => {
    const { base, weapons } = sheetOf({
      level: 10,
      gyorsasag: 3,
      intelligencia: 3,
      skills: { Közelharc: 3 },
      weapons: [melee('Puszta kéz')],
    })
    expect([base.ke.total, weapons[0]!.bare.ke.total]).toEqual([26, 16])
  })

  it('068_03: másfélkezes in one hand loses 3, 5, 5, 3 SP and its Átütés', () => {
    expect([false, true].map((oneHanded) => extras('Kard, Slan', {}, { oneHanded }))).toEqual([
      [0, 0, 0],
      [-3, -5, -5],
    ])
    expect([false, true].map((oneHanded) => wielding('Kard, Slan', {}, { oneHanded }))).toMatchObject([
      { sp: { total: 6 }, atutes: 2 },
      { sp: { total: 3 }, atutes: 0 },
    ])
    expect(extras(SWORD, {}, { oneHanded: true })).toEqual([0, 0, 0])
  })

  it("068_02, 068_03: Erő adds to the páncélszúró's Átütés, and not to the Tőrkard's SP", () => {
    expect([wielding('Tőr, páncélszúró', { ero: 3 }).atutes, wielding('Tőrkard', { ero: 3 }).sp!.total]).toEqual([8, 2])
  })

  it.each([
    [{}, -10, -5],
    [{ 'Sárkány ököl': 1 }, -10, -2],
    [{ 'Sárkány ököl': 2 }, -3, 0],
    [{ 'Sárkány ököl': 3 }, 4, 2],
    [{ 'Természetes fegyver': 1 }, -10, 1],
    [{ 'Természetes fegyver': 1, 'Sárkány ököl': 3 }, 4, 2],
  ])('bare hands with %j have the values %i and SP %i', (fortelyok, value, sp) => {
    const fists = wielding('Puszta kéz', { skills: { Közelharc: 3 }, fortelyok })
    expect([...totals(fists.equipped), fists.sp!.total]).toEqual([11 + value, 20 + value, 120 + value, sp])
  })
})

describe('063_06: attacks', () => {
  const fencer = (Kardvívás: number, rest: Spec = {}) =>
    wielding(SWORD, { gyorsasag: 3, skills: { Kardvívás }, ...rest })

  it('063_06 example: Harckeret 5 and one attack, where the book forgets the -3', () => {
    expect(fencer(5)).toMatchObject({ harckeret: { total: 5 }, attacks: { total: 1 } })
  })

  it('grow by one for each Sebesség', () => {
    expect([6, 7, 13, 14].map((level) => fencer(level).attacks.total)).toEqual([1, 2, 2, 3])
  })

  it('take 2 Harckeret a fok from Harckeret növelés, and never have a negative one', () => {
    expect(
      [fencer(5, { fortelyok: { 'Harckeret növelés': 2 } }), fencer(0, { gyorsasag: -5 })].map(
        ({ harckeret }) => harckeret.total,
      ),
    ).toEqual([9, 0])
  })

  it('are one for a weapon without Sebesség', () => {
    expect(wielding('Garott', { skills: { Közelharc: 15 } }).attacks.total).toBe(1)
  })
})

describe('a shield', () => {
  it.each([
    ['kis', [-10, 0, 0], [5, 10, 10]],
    ['kozepes', [-15, -5, 0], [15, 30, 30]],
    ['nagy', [-20, -10, 0], [25, 50, 50]],
  ])('R16: %s gives TÉ %j and VÉ %j by fok, and has no MGT', (size, te, ve) => {
    const byFok = [0, 1, 2].map((Pajzshasználat) => extras(SWORD, { shield: { size }, fortelyok: { Pajzshasználat } }))
    expect(byFok).toEqual([0, 1, 2].map((fok) => [0, te[fok], ve[fok]]))
  })

  it('does nothing on the back or beside a two-handed weapon', () => {
    expect(extras(SWORD, { shield: { size: 'nagy', place: 'back' } })).toEqual([0, 0, 0])
    expect(extras('Kard, kétkezes', { shield: { size: 'nagy' } })).toEqual([0, 0, 0])
  })

  it('puts a másfélkezes weapon in one hand', () => {
    expect(extras('Kard, másfélkezes', { ero: 1, shield: { size: 'kis' }, fortelyok: { Pajzshasználat: 1 } })).toEqual([
      -3, -5, 5,
    ])
  })
})

describe('Harci akrobatika', () => {
  const acrobat = (fok: number, rest: Spec = {}): Spec => ({
    skills: { Akrobatika: 7 },
    fortelyok: { 'Harci akrobatika': fok },
    ...rest,
  })

  it('R30: gives TÉ and VÉ half of Akrobatika a fok, rounded up', () => {
    expect([1, 2].map((fok) => extras(SWORD, acrobat(fok)))).toEqual([
      [0, 4, 4],
      [0, 7, 7],
    ])
  })

  it.each<[string, Spec, string[]]>([
    ['Kard, másfélkezes', {}, ['blades-too-long']],
    [SWORD, { armour: { structure: 'bor', workmanship: 'gyenge' } }, []],
    [SWORD, { armour: { structure: 'bor', workmanship: 'pocsek' } }, ['armour-too-stiff']],
    [SWORD, { armour: { structure: 'lanc', pieces: ['sisak'] } }, ['armour-too-stiff']],
    [SWORD, { withoutAcrobatics: true }, ['switched-off']],
  ])('with %s and %j is held back by %j', (name, rest, why) => {
    expect(reasons(wielding(name, acrobat(1, rest)).equipped.te)).toEqual(why)
  })
})
