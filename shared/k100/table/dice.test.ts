import { describe, expect, it } from 'vitest'
import { PLAIN_CONDITIONS } from '../../game/ranged/target'
import { diceOfCheck, diceOfShot, dieOf, throwDice } from '../../game/table/dice'
import { rollRecordSchema, type Die } from '../../game/table/schema'
import { K100 } from '../edition'
import { aiming, holder } from '../testing/characters'
import { attempt, checkOf, shoot } from '../testing/checks'

describe('throwing', () => {
  function thrown(dice: Die[], ...faces: number[]) {
    const record = throwDice(dice, (_, index) => ({ face: faces[index]!, typed: true }))
    expect(rollRecordSchema.safeParse({ who: [], what: '', ...record }).success).toBe(true)
    return [record.outcome, ...record.dice.map(({ role }) => role)]
  }

  it('R23: rolls the Vállalás first, and no check after a disaster', () => {
    const dice = diceOfCheck(attempt({ ...checkOf('Mászás', 'ero', 15), vallalas: 2 }, { skills: { Mászás: 7 } }))
    expect([thrown(dice, 2, 10), thrown(dice, 3, 6), thrown(dice, 3, 5)]).toEqual([
      ['disaster', 'vallalas'],
      ['success', 'vallalas', 'roll'],
      ['failure', 'vallalas', 'roll'],
    ])
  })

  it('shoots only after a lucky roll, and dodges only a hit', () => {
    const shot = shoot(
      'Nyílpuska',
      { conditions: { ...PLAIN_CONDITIONS, visibility: 'unseen-noisy' } },
      { skills: { Lövészet: 3 } },
    )
    const dice = diceOfShot(K100, shot, K100.shots.dodge.check(holder({ gyorsasag: 2 }), aiming('Nyílpuska').weapon, 9))
    expect([thrown(dice, 8, 100, 6), thrown(dice, 9, 67, 6), thrown(dice, 9, 68, 6), thrown(dice, 9, 68, 5)]).toEqual([
      ['failure', 'luck'],
      ['failure', 'luck', 'roll'],
      ['dodged', 'luck', 'roll', 'dodge'],
      ['success', 'luck', 'roll', 'dodge'],
    ])
  })

  it('gives no outcome to dice without a target', () => {
    expect(thrown([dieOf('damage', 20), dieOf('armour', 10)], 7, 3)).toEqual([undefined, 'damage', 'armour'])
  })
})
