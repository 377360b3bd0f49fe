import { describe, expect, it } from 'vitest'
import { advantageOf } from '../../game/terms'
import { aiming, melee, reasons, rulesWith, sheetOf, totals, wielding, type Spec } from '../testing/characters'

const [SWORD, DAGGER] = ['Kard, hosszú', 'Tőr']
const TRAINED = { Közelharc: 3, Kardvívás: 3 }

/** What equipment and fortélyok add to the bare TÉ and VÉ. */
function extras(name: string, spec: Spec = {}, entry = {}) {
  const { bare, equipped } = wielding(name, spec, entry)
  return [equipped.te.total - bare.te.total, equipped.ve.total - bare.ve.total]
}

describe('a melee weapon', () => {
  it('062_01: starts from KÉ, TÉ, VÉ and CÉ with each attribute once', () => {
    const spec = {
      level: 6,
      ero: 1,
      ugyesseg: 2,
      gyorsasag: 3,
      intelligencia: -1,
      onuralom: 4,
      hm: { te: 7, ve: 9 },
      cm: 11,
    }
    expect([totals(sheetOf().base), totals(sheetOf(spec).base)]).toEqual([
      [1, 10, 30, -15],
      [8, 23, 44, 0],
    ])
    expect(sheetOf({ fortelyok: { 'Gyors kezdeményezés': 2, 'Harckeret növelés': 1 } }).base.ke.total).toBe(1 + 4 + 1)
  })

  it('062_02: adds -9, -6 and -3 below harcmodor 3, and 1 a level above', () => {
    expect([0, 1, 2, 3, 4, 15].map((Kardvívás) => totals(wielding(SWORD, { skills: { Kardvívás } }).bare))).toEqual(
      [-9, -6, -3, 0, 1, 12].map((bonus) => [14 + bonus, 34 + bonus]),
    )
  })

  it('takes Mesterfegyver in TÉ, VÉ and SP, and Erő up to its limit', () => {
    const { bare, sp } = wielding('Kard, rövid', { ero: 3, skills: TRAINED }, { mesterfegyver: 2 })
    expect([...totals(bare), sp!.total]).toEqual([13 + 3 + 2, 30 + 2 + 2, 2 + 2 + 2])
    expect(
      [0, 1].map((fok) => wielding('Puszta kéz', { fortelyok: { 'Természetes fegyver': fok } }).sp!.total),
    ).toEqual([-5, 1])
  })

  it('063_04 example, K14: Harckeret 8 at Sebesség 7 is two attacks, and TÉ 34 becomes 31', () => {
    expect(wielding(SWORD, { gyorsasag: 3, hm: { te: 15 }, skills: { Kardvívás: 5 } })).toMatchObject({
      attacks: { total: 2 },
      bare: { te: { total: 34 } },
      equipped: { te: { total: 31 } },
    })
  })

  it('K14: loses a flat 3 from the second attack on', () => {
    expect([6, 7, 14].map((Kardvívás) => extras(SWORD, { skills: { Kardvívás } })[0])).toEqual([0, -3, -3])
  })

  it.each([
    ['Kard, másfélkezes', [-2, -2], 5 + 2, 0],
    ['Kard, Slan', [-2, -1], 6 + 3, 2],
    ['Mara-sequor', [-1, -1], 6 + 3, 0],
  ])('K9: %s in one hand takes its 1K row', (name, change, sp, atutes) => {
    expect([extras(name), extras(name, {}, { oneHanded: true })]).toEqual([[0, 0], change])
    expect(wielding(name, { ero: 4 }, { oneHanded: true })).toMatchObject({ sp: { total: sp }, atutes })
  })

  it('K9: has the first of two figures, and one attack without Sebesség', () => {
    expect(['Garott', 'Kriszkés', 'Meneth'].map((name) => wielding(name, { ero: 1 }).sp!.total)).toEqual([9, 4, 5])
    expect(wielding('Garott', { skills: { Közelharc: 15 } }).attacks.total).toBe(1)
  })

  it.each([
    [-5, -3, -2],
    [-4, -2, -2],
    [-3, -2, -1],
    [-2, -1, -1],
    [-1, -1, 0],
    [1, 1, 0],
    [2, 1, 1],
    [3, 2, 1],
    [4, 2, 2],
    [5, 3, 2],
  ])('K10: of quality %i gains %i in TÉ or CÉ, %i in VÉ, and all of it in SP', (quality, te, ve) => {
    const sword = wielding(SWORD, { skills: TRAINED }, { quality })
    const crossbow = aiming('Nyílpuska', { skills: { Lövészet: 3 } }, { quality })
    expect([...totals(sword.bare), sword.sp!.total]).toEqual([14 + te, 34 + ve, 4 + quality])
    expect([crossbow.bare.ce.total, crossbow.sp!.total]).toEqual([-10 + te, 6 + quality])
  })
})

describe('K11: Harci akrobatika', () => {
  const acrobat = (fok: number, rest: Spec = {}): Spec => ({ fortelyok: { 'Harci akrobatika': fok }, ...rest })

  it('gives its fok in TÉ and VÉ', () => {
    expect([1, 2, 3].map((fok) => extras(SWORD, acrobat(fok)))).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
    ])
  })

  it.each([
    [2, SWORD, { armour: { structure: 'bor' } }, []],
    [2, SWORD, { ero: -1, armour: { structure: 'bor' } }, ['armour-too-stiff']],
    [2, SWORD, { ero: 4, armour: { structure: 'lanc' } }, ['armour-too-stiff']],
    [3, SWORD, { ero: -2, armour: { structure: 'lanc' } }, []],
    [3, SWORD, { ero: -3, armour: { structure: 'lanc' } }, ['armour-too-stiff']],
    [3, SWORD, { ero: 5, armour: { structure: 'pikkely' } }, ['armour-too-stiff']],
    [1, 'Kard, másfélkezes', {}, ['blades-too-long']],
    [1, 'Bot, hosszú', {}, []],
    [1, 'Lándzsa, széles hegyű', {}, []],
    [1, 'Alabárd Z', {}, ['blades-too-long']],
    [1, SWORD, { withoutAcrobatics: true }, ['switched-off']],
  ])('at fok %i with %s and %j is held back by %j', (fok, name, rest, why) => {
    expect(reasons(wielding(name, acrobat(fok, rest)).equipped.te)).toEqual(why)
  })
})

describe('K12: a shield', () => {
  const bearing = (size: string, Pajzshasználat: number, place = 'hand'): Spec => ({
    shield: { size, place },
    fortelyok: { Pajzshasználat },
  })

  it.each([
    ['kis', [-3, 0, 0, 0], [1, 3, 3, 5]],
    ['kozepes', [-6, -3, 0, 0], [5, 10, 10, 12]],
    ['nagy', [-9, -6, -3, 0], [8, 16, 16, 18]],
  ])('%s gives TÉ %j and VÉ %j by fok', (size, te, ve) => {
    expect([0, 1, 2, 3].map((fok) => extras(DAGGER, bearing(size, fok)))).toEqual(
      te.map((each, fok) => [each, ve[fok]]),
    )
  })

  it('gives its whole VÉ untrained in a campaign that says so', () => {
    const sheet = sheetOf(
      { ...bearing('nagy', 0), skills: TRAINED, weapons: [melee(DAGGER)] },
      rulesWith({ options: { fullUntrainedShield: true } }),
    )
    expect(sheet.weapons[0]!.equipped.ve.total).toBe(31 + 16)
  })

  it('068_09: of the large kind costs 3 TÉ for each half blade above the first', () => {
    expect(['Kard, rövid', SWORD, 'Kard, másfélkezes'].map((name) => extras(name, bearing('nagy', 3))[0])).toEqual([
      0,
      -3,
      -6 - 2,
    ])
  })

  it('does nothing on the back or beside a two-handed weapon', () => {
    expect([extras(SWORD, bearing('nagy', 0, 'back')), extras('Kard, kétkezes', bearing('nagy', 0))]).toEqual([
      [0, 0],
      [0, 0],
    ])
  })

  it('alone is a weapon, with the fok in TÉ, VÉ and SP', () => {
    const { equipped, sp } = wielding('Közepes Pajzs', { ...bearing('kozepes', 2), skills: TRAINED })
    expect([...totals(equipped), sp!.total]).toEqual([10 + 1 + 2, 30 + 10 + 2, 2])
  })
})

describe('K13: two weapons', () => {
  const pair = (main: string, off: string, fok: number, { fortelyok, ...rest }: Spec = {}) =>
    sheetOf({
      skills: TRAINED,
      fortelyok: { 'Kétkezes harc': fok, ...fortelyok },
      weapons: [melee(main, { hand: 'main', mesterfegyver: 1 }), melee(off, { hand: 'off', mesterfegyver: 2 })],
      ...rest,
    }).twoWeapons!
  const overBase = ({ equipped }) => [equipped.te.total - 10, equipped.ve.total - 30]

  it.each([
    [0, [4, 4], -1, 4],
    [1, [6, 5], 0, 4],
    [2, [7, 6], 0, 5],
    [3, [9, 8], 0, 5],
  ])('at fok %i add %j, with an advantage of %i and SP %i', (fok, values, advantage, sp) => {
    const both = pair(SWORD, DAGGER, fok)
    expect([overBase(both), advantageOf(both.equipped.te.terms), both.sp!.total]).toEqual([values, advantage, sp])
  })

  it("065_04_04 examples: two daggers at fok 2 give Harckeret +3; sabre and dagger at fok 3 give +2, not the book's +1", () => {
    expect(
      [pair(DAGGER, DAGGER, 2), pair('Kard, szablya', DAGGER, 3)].map(({ harckeret }) => harckeret.total - 3),
    ).toEqual([3, 2])
  })

  it('gain 1 Harckeret from Kétkezesség, from fok 1', () => {
    expect(
      [0, 1].map((fok) => pair(DAGGER, 'Kés', fok, { fortelyok: { Kétkezesség: 1 } }).harckeret.total - 3),
    ).toEqual([1, 3])
  })

  it("go by the longer, or the main hand's of equals, while the main hand deals the damage", () => {
    expect(pair(DAGGER, SWORD, 2)).toMatchObject({ main: { weapon: { name: SWORD } }, sp: { total: 1 } })
    expect(pair('Kés', DAGGER, 2).main.weapon.name).toBe('Kés')
  })

  it('lose their own values above 2 blades', () => {
    expect([SWORD, 'Kard, másfélkezes'].map((main) => overBase(pair(main, 'Kard, szablya', 1)))).toEqual([
      [8, 8],
      [0, 0],
    ])
  })

  it('K12: leave no hand for a shield', () => {
    expect(overBase(pair(SWORD, DAGGER, 1, { shield: { size: 'nagy' } }))).toEqual([6, 5])
  })

  it('add only the VÉ of a parrying weapon and its Mesterfegyver, with the fortély', () => {
    expect(
      [0, 1].map((fok) => overBase(pair(SWORD, 'Tőr, hárító', 0, { fortelyok: { 'Hárítófegyver használat': fok } }))),
    ).toEqual([
      [5, 5],
      [5, 5 + 3 + 2],
    ])
  })

  it('parry with a fejvadász sword only with that fortély and without Kétkezes harc', () => {
    const parries = (fok: number, parrying: number) =>
      pair(SWORD, 'Kard, fejvadász', fok, { fortelyok: { 'Hárítófegyver használat': parrying } }).parrying
    expect([parries(0, 1), parries(1, 1), parries(0, 0)]).toEqual([true, false, false])
  })
})
