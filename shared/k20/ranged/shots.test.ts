import { describe, expect, it } from 'vitest'
import { withShotDamage } from '../../game/ranged/shot-damage'
import { atDodgingTarget, evaluateShot } from '../../game/ranged/shot'
import { PLAIN_CONDITIONS } from '../../game/ranged/target'
import { diceOfShot, throwDice } from '../../game/table/dice'
import { enumerate } from '../../game/testing/falls'
import { K20 } from '../edition'
import { RULES, aiming, holder, ranged, rulesWith, sheetOf, shooterOf, type Spec } from '../testing/characters'
import { shoot } from '../testing/checks'

const [BOW, CROSSBOW, KNIFE, STOOL, SPELL] = [
  'Rövid íj',
  'Nyílpuska',
  'Tőr',
  'Nem dobásra készített tárgy',
  'Mágiatáv I',
]
const TRAINED = { Hajítás: 3, Íjászat: 3, Lövészet: 3 }
const having = (name: string, fok = 1): Spec => ({ fortelyok: { [name]: fok } })
const at = (distance: number, rest = {}) => ({ distance, conditions: { ...PLAIN_CONDITIONS, ...rest } })
/** What the shot adds to the CÉ on the sheet. */
const change = (weapon: string, shot: object, spec: Spec = {}) =>
  shoot(weapon, shot, spec).ce.total - aiming(weapon, spec).bare.ce.total

describe("K19: the examples, with the tables' weapon CÉ", () => {
  const marksman = (Lövészet: number) => ({ onuralom: 3, erzekenyseg: 2, cm: 5, skills: { Lövészet } })

  it("079_01, first: CÉ 0 against VÉ 8 is 65%, and the book's own CÉ 3 is 80%, not 75%", () => {
    const shot = at(20, { motion: 'slow' })
    expect(shoot(CROSSBOW, shot, marksman(5))).toMatchObject({
      ce: { total: 0 },
      cella: { total: 4 },
      ve: { total: 8 },
      chance: 0.65,
    })
    expect(shoot(CROSSBOW, { ...shot, modifier: 3 }, marksman(5)).chance).toBe(0.8)
  })

  it('079_01, second: CÉ 1 against VÉ 21 needs a 20', () => {
    const sheet = sheetOf({ onuralom: 3, cm: 6, skills: { Íjászat: 6 }, weapons: [ranged(BOW, { mesterfegyver: 1 })] })
    const shot = at(12, {
      motion: 'slow',
      shooterMotion: 'walking',
      size: 'dwarf',
      visibility: 'blurred',
      wind: 'brisk',
    })
    expect(evaluateShot(sheet, sheet.weapons[0], shot)).toMatchObject({
      ce: { total: 1 },
      szorzo: { total: 7 },
      ve: { total: 21 },
      hit: { needs: 20 },
    })
  })

  it('079_02: after a luck roll of 30%, CÉ -1 hits VÉ 14 at 30% and VÉ 12 at 40%', () => {
    expect(
      ['slow', 'still'].map((motion) => shoot(CROSSBOW, at(10, { motion, visibility: 'unseen-noisy' }), marksman(4))),
    ).toMatchObject([
      { ce: { total: -1 }, luck: { chance: 0.3 }, ve: { total: 14 }, hit: { chance: 0.3 }, chance: 0.09 },
      { ve: { total: 12 }, hit: { chance: 0.4 }, chance: 0.12 },
    ])
  })

  it('a Hajítótőr gains nothing at Cella 1, and an improvised object flies 5 m + Erő', () => {
    expect([
      change('Hajítótőr', { distance: 1 }),
      aiming(STOOL, { ero: 2 }).range!.total,
      aiming(STOOL).weapon.speed,
    ]).toEqual([0, 7, 9])
  })
})

describe("072: the target's VÉ", () => {
  it.each([
    ['motion', { still: 0, slow: 1, fast: 2, erratic: 3, fighting: 4, crowd: 1, dodging: 2 }],
    ['shooterMotion', { still: 0, walking: 1, jogging: 2, sprinting: 3 }],
    ['size', { coin: 4, apple: 3, head: 2, dwarf: 1, 'half-cover': 1, human: 0, horse: -1, rider: -2, giant: -3 }],
    ['visibility', { clear: 0, blurred: 1, 'faint-noisy': 2, 'faint-silent': 5, 'unseen-noisy': 5 }],
    ['wind', { calm: 0, light: 1, brisk: 2, storm: 3 }],
  ])("adds the row of %s to a still target's 1", (table, rows) => {
    expect(Object.keys(rows).map((row) => shoot(BOW, at(9, { [table]: row })).szorzo.total - 1)).toEqual(
      Object.values(rows),
    )
  })

  it('is Szorzó times Cella, but their sum below a Szorzó of 1', () => {
    expect([2, 1, 0, -2].map((conditions) => shoot(BOW, { distance: 16, conditions }).ve.total)).toEqual([8, 4, 4, 2])
  })

  it('is eased by Mozgó cél könnyítése and Lövés futás közben in their own rows only', () => {
    const szorzo = (rest: object, name: string) => shoot(BOW, at(9, rest), having(name)).szorzo.total
    expect(
      ['fast', 'erratic', 'fighting'].map((motion) => szorzo({ motion }, 'Mozgó cél könnyítése (fegyveres)')),
    ).toEqual([3, 3, 4])
    expect(
      ['walking', 'jogging', 'sprinting'].map((shooterMotion) => szorzo({ shooterMotion }, 'Lövés futás közben')),
    ).toEqual([2, 2, 4])
  })

  it('K21: is a Cella nearer from 5 on with Mesterlövész, for crossbows only', () => {
    const cella = (weapon: string, distance: number) => shoot(weapon, { distance }, having('Mesterlövész')).cella.total
    expect([cella(CROSSBOW, 20), cella(CROSSBOW, 21), cella(CROSSBOW, 26), cella(BOW, 20)]).toEqual([4, 4, 5, 5])
  })

  it('cannot be reached beyond the Hatótáv, in a hurricane, or unseen and unheard', () => {
    expect(
      [at(50), at(51), at(5, { wind: 'hurricane' }), at(5, { visibility: 'unseen-silent' })].map(
        (shot) => shoot(CROSSBOW, shot).obstacle,
      ),
    ).toEqual([undefined, 'out-of-range', 'hurricane', 'unseen'])
  })
})

describe('the way of shooting', () => {
  const patient = having('Kitartott célzás fejlesztése')

  it.each([
    [CROSSBOW, [0, 3, 3, 3], [0, 7, 7, 7]],
    [BOW, [0, 3, -3, -6], [0, 7, -3, -6]],
    [KNIFE, [0, 3, 3, 3], [0, 3, 3, 3]],
  ])('K20: aiming %s gives %j by round, and %j with the fortély', (weapon, ...bonuses) => {
    expect([{}, patient].map((spec) => [0, 1, 2, 3].map((aimRounds) => change(weapon, { aimRounds }, spec)))).toEqual(
      bonuses,
    )
  })

  it('K20: the +7 needs a predictable target', () => {
    expect(
      ['fast', 'erratic', 'fighting'].map((motion) =>
        change(CROSSBOW, { ...at(9, { motion }), aimRounds: 1 }, patient),
      ),
    ).toEqual([7, 3, 3])
  })

  it.each([
    [BOW, { snap: true }, 'Lövés reflexből fejlesztése', [-1, 0, 0]],
    [SPELL, { snap: true }, 'Lövés reflexből fejlesztése', [-1, -1, -1]],
    [KNIFE, { pairedThrow: true }, 'Kétkezesség', [-1, 0, 0]],
    [KNIFE, { pairedThrow: true, offHand: true }, 'Kétkezesség', [-1, -1, -1]],
    [STOOL, {}, 'Alkalmatlan tárgyak hajítása', [-1, 0, 0]],
    [STOOL, { unsuited: true }, 'Alkalmatlan fegyver hajítása', [-2, -1, 0]],
  ])('073, 074: %s with %j has, by fok of %s, the steps %j', (weapon, shot, name, steps) => {
    expect([0, 1, 2].map((fok) => shoot(weapon, shot, having(name, fok)).advantage)).toEqual(steps)
  })

  it('074: a weapon unsuited to throwing loses its own CÉ and 5 SP', () => {
    const sword = ranged('Saját kard', { category: 'hajito-szalfegyver', stats: { ce: 2, sp: 4 } })
    const sheet = sheetOf({ weapons: [sword] })
    const shooter = { ...sheet, values: sheet.weapons[0] }
    const shot = { ...at(3), unsuited: true }
    expect(evaluateShot(sheet, shooter.values, shot).ce.total).toBe(shooter.values.equipped.ce.total - 2)
    expect(withShotDamage(shooter, shot).values.sp.total).toBe(-1)
    expect([shooter, shooterOf(KNIFE)].map(K20.shots.knacks.unsuited)).toEqual([true, false])
  })

  it.each([
    [0, [-3, -7, -13]],
    [1, [0, -3, -7]],
    [2, [0, 0, -3]],
  ])('Lövés hátasról at fok %i leaves %j at a walk, a trot and a gallop', (fok, penalties) => {
    expect(['walk', 'trot', 'gallop'].map((gait) => change(BOW, { gait }, having('Lövés hátasról', fok)))).toEqual(
      penalties,
    )
  })

  it('is untouched by wounds and armour', () => {
    expect(shoot(BOW, {}, { skills: TRAINED, wounds: { ep: 25 }, armour: { structure: 'lemez' } })).toMatchObject({
      ce: { total: -12 },
      advantage: 0,
    })
  })
})

describe('K21: the rate of fire', () => {
  const attacks = (name: string, level: number, spec: Spec = {}, rules = RULES) =>
    sheetOf({ ...spec, skills: { Hajítás: level, Íjászat: level, Lövészet: level }, weapons: [ranged(name)] }, rules)
      .weapons[0]!.attacks.total

  it.each([
    [BOW, 'Gyors lövés', 'Gyors hajítás'],
    ['Hajítótőr', 'Gyors hajítás', 'Gyors lövés'],
  ])('of %s grows at Harckeret 6, or at 5 with %s and not with %s', (name, own, other) => {
    expect(
      [{}, having(own), having(other)].map((spec) => [4, 5, 6].map((level) => attacks(name, level, spec))),
    ).toEqual([
      [1, 1, 2],
      [1, 2, 2],
      [1, 1, 2],
    ])
  })

  it('takes nothing from Harckeret növelés, nor from MGT unless the campaign says so', () => {
    const knight = { armour: { structure: 'bor' } }
    const slowing = rulesWith({ options: { armourSlowsShots: true } })
    expect([
      attacks(BOW, 5, having('Harckeret növelés')),
      attacks(BOW, 6, knight),
      attacks(BOW, 6, knight, slowing),
    ]).toEqual([1, 2, 1])
  })

  it.each([
    [CROSSBOW, [1, 0, 0]],
    ['Kharei nyílpuska', [0, 0, 0]],
    ['Shadoni páncéltörő', [3, 3, 3]],
  ])('of %s is one shot, and %j rounds of reloading by fok', (name, rounds) => {
    expect(attacks(name, 15)).toBe(1)
    expect([0, 1, 2].map((fok) => aiming(name, having('Nyílpuska újratöltés fejlesztése', fok)).reload!.total)).toEqual(
      rounds,
    )
  })
})

it.each([
  ['Hajítóbárd', 3, 0, 2 + 3],
  ['Hajítóbárd', -2, 0, 2 - 2],
  ['Hajítótőr', 3, 0, 1],
  ['Hosszú íj', 3, 0, 3],
  ['Hosszú íj', 1, 3, 3 + 1],
  ['Hosszú íj', -2, 3, 3],
  ['Hosszú íj', 5, 5, 3 + 3],
  [CROSSBOW, 5, 5, 6],
  ...['Bola', 'Dobóháló', 'Lasszó', 'Fúvócső, kicsi', SPELL].map((name) => [name, 5, 0, undefined]),
])('K22: %s at Erő %i, built for %i, has SP %s before Mesterfegyver', (name, ero, builtForEro, sp) => {
  expect([0, 2].map((mesterfegyver) => aiming(name, { ero }, { builtForEro, mesterfegyver }).sp?.total)).toEqual(
    sp === undefined ? [sp, sp] : [sp, sp + 2],
  )
})

it('K23: a spell is aimed with level, Gyorsaság, Intelligencia and its harcmodor, once a round and at any range', () => {
  const mage = { level: 6, gyorsasag: 1, intelligencia: 3, onuralom: 5, cm: 4, skills: { 'Mágikus célzás': 12 } }
  expect(aiming('Mágiatáv III', mage)).toMatchObject({
    bare: { ce: { total: -15 + 10 + 4 + 3 + 9 } },
    oszto: { total: 3 },
    attacks: { total: 1 },
    range: null,
  })
})

describe('073: a dodge', () => {
  const { dodge } = K20.shots
  const dodging = (spec: Spec, name: string, distance: number) =>
    dodge.check(holder(spec), shooterOf(name).values.weapon, distance)
  const targetOf = (name: string, distance: number) => dodging({}, name, distance).rolls[0].target.total

  it.each([
    [[STOOL, SPELL], { 15: [1], 12: [2], 9: [0, 3], 6: [4, 5] }],
    [[KNIFE, 'Mágiatáv II'], { 18: [1], 15: [2], 12: [3], 9: [0, 4], 6: [5, 6] }],
    [
      ['Hajítótőr', 'Dárda', 'Mágiatáv III'],
      { 21: [1, 2], 18: [3, 4], 15: [5, 6], 12: [7, 8], 9: [0, 9, 10], 6: [11, 12, 13] },
    ],
    [
      [BOW, 'Elf íj', 'Mágiatáv IV'],
      { 21: [1, 5], 18: [6, 10], 15: [11, 15], 12: [16, 20], 9: [0, 21, 25], 6: [26, 30, 60] },
    ],
    [
      [CROSSBOW, 'Kézi nyílpuska'],
      { 21: [1, 10], 18: [11, 20], 15: [21, 30], 12: [31, 40], 9: [0, 41, 50], 6: [51, 60, 80] },
    ],
  ])('of %j has its target at both ends of each band', (names, bands) => {
    for (const name of names) {
      for (const [target, distances] of Object.entries(bands)) {
        expect(
          distances.map((distance) => targetOf(name, distance)),
          name,
        ).toEqual(distances.map(() => Number(target)))
      }
    }
  })

  it('is Akrobatika + Gyorsaság + k10, with +2 for Lövéskitérés fejlesztése', () => {
    expect(
      [0, 1].map(
        (fok) =>
          dodging({ gyorsasag: 2, skills: { Akrobatika: 6 }, ...having('Lövéskitérés fejlesztése', fok) }, BOW, 12)
            .chance,
      ),
    ).toEqual([0.4, 0.6])
  })

  it('comes before the shot, which then goes at a Szorzó of 3', () => {
    const shot = shoot(BOW, { ...atDodgingTarget(K20, at(12)), snap: true, modifier: 12 }, { skills: TRAINED })
    const dice = diceOfShot(K20, shot, dodging({ gyorsasag: 2, skills: { Akrobatika: 6 } }, BOW, 12))
    expect([shot.ve.total, shot.chance, ...dice.map(({ role }) => role)]).toEqual([9, 0.36, 'dodge', 'roll'])
    expect(enumerate(dice)).toMatchObject({ dodged: 0.4, success: 0.216, failure: 0.384 })
    expect(throwDice(dice, () => ({ face: 7, typed: true }))).toMatchObject({
      outcome: 'dodged',
      dice: [{ role: 'dodge' }],
    })
  })

  it.each([-2, 2])('leaves a shot at an advantage of %i the chance of every throw of its dice', (advantage) => {
    const shot = shoot(BOW, { advantage, modifier: 12 }, { skills: TRAINED })
    expect([shot.chance, enumerate(diceOfShot(K20, shot)).success]).toEqual(
      Array(2).fill(advantage < 0 ? 0.216 : 0.936),
    )
  })
})
