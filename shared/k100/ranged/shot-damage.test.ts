import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { protectionOf } from '../../game/health/damage'
import { damageSpread, damageTypeOf, hitOf } from '../../game/ranged/shot-damage'
import { between } from '../../game/testing/arbitraries'
import { facesOf } from '../../game/testing/falls'
import { BOOK } from '../catalog/book'
import { K100 } from '../edition'
import { aiming, holder, sheetOf, shooterOf } from '../testing/characters'
import { dodgeTarget } from './shots'

const weapon = (name: string) => BOOK.ranged.find(name)!

describe('073: a dodge', () => {
  it.each([
    ['Tőr', [1, 3, 4, 6, 7, 9, 10, 12]],
    ['Rövid íj', [0, 5, 6, 10, 11, 15, 16, 20]],
    ['Nyílpuska', [0, 10, 11, 20, 21, 30, 31, 40]],
  ])('of %s has the target 8, 7, 6 and 5 at both ends of each band', (name, distances) => {
    expect(distances.map((distance) => dodgeTarget(weapon(name), distance))).toEqual([8, 8, 7, 7, 6, 6, 5, 5])
  })

  it('has the target 4 against a throw from within reach, and 5 beyond the table', () => {
    expect([dodgeTarget(weapon('Tőr'), 0), dodgeTarget(weapon('Hosszú íj'), 120)]).toEqual([4, 5])
  })

  it('is Gyorsaság + k6, with +2 for Kitérés lövés elől', () => {
    const dodger = (fok: number) => holder({ gyorsasag: 3, fortelyok: { 'Kitérés lövés elől': fok } })
    expect([0, 1].map((fok) => K100.shots.dodge.check(dodger(fok), weapon('Nyílpuska'), 10).chance)).toEqual([
      2 / 6,
      4 / 6,
    ])
  })
})

describe('a hit', () => {
  it("meets the SFÉ of the weapon's damage type, if the armour is worn", () => {
    const wearing = (worn: boolean) => sheetOf({ armour: { structure: 'lanc', pieces: ['mellvert', 'sisak'], worn } })
    expect([
      protectionOf(wearing(true), damageTypeOf(aiming('Tőr'))),
      protectionOf(wearing(true), damageTypeOf(aiming('Kő'))),
      protectionOf(wearing(false), damageTypeOf(aiming('Tőr'))),
    ]).toEqual([
      { sfe: 8, cover: 60, structure: 'lanc' },
      { sfe: 5, cover: 60, structure: 'lanc' },
      { sfe: 0, cover: 0 },
    ])
  })

  it('069_04: meets the armour up to its cover, less the Átütés', () => {
    expect([6, 7].map((face) => hitOf(shooterOf('Nyílpuska'), { sfe: 15, cover: 60 }, 10, face).net.total)).toEqual([
      9, 16,
    ])
  })

  it('068_06: of a sling meets the SFÉ twice', () => {
    expect(hitOf(shooterOf('Parittya'), { sfe: 5, cover: 100 }, 14, 1).net.total).toBe(4)
  })

  it('064_02_07: is 1 ÉP on a natural 1', () => {
    expect([1, 2].map((face) => hitOf(shooterOf('Nehéz nyílpuska'), { sfe: 0, cover: 0 }, face, 1).harm.ep)).toEqual([
      1, 10,
    ])
  })

  it("has the spread that 064_02_07's table gives for every fall of the two dice", () => {
    const BOXES = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55]
    const anyShooter = fc.constantFrom(
      ...['Kő', 'Tőr', 'Dárda', 'Nyílpuska', 'Shadoni páncéltörő'].map((name) => shooterOf(name, { ero: 2 })),
    )
    fc.assert(
      fc.property(anyShooter, between(0, 30), between(0, 10), (shooter, sfe, tenths) => {
        const { values } = shooter
        const falls = facesOf(20).flatMap((face) =>
          facesOf(10).map((place) => {
            const net = face + values.sp!.total - (place <= tenths ? Math.max(0, sfe - values.atutes) : 0)
            return net <= 0 ? 0 : face === 1 ? 1 : BOXES[Math.ceil(net / 5)]!
          }),
        )
        const { spread, mean } = damageSpread(shooter, { sfe, cover: 10 * tenths })
        const shares = BOXES.map((boxes) => ({ boxes, chance: falls.filter((each) => each === boxes).length / 200 }))
        expect(spread).toEqual(shares.filter(({ chance }) => chance > 0))
        expect(mean).toBeCloseTo(falls.reduce((sum, boxes) => sum + boxes) / 200, 10)
      }),
    )
  })
})
