import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { weaponKey } from '../character/knowledge'
import { starterCreature } from '../creatures/starters'
import { joinEncounter, newEncounter } from '../fight/turns/roster'
import { endFight } from '../fight/turns/ending'
import { overrule, restFighter } from '../fight/turns/overrules'
import { damageTypeOf, hitOf, withShotDamage } from '../ranged/shot-damage'
import { PLAIN_CONDITIONS } from '../ranged/target'
import { sampleParty } from '../sample-party'
import { deriveSheet, rangedWeapons } from '../sheet'
import { Bout, HERO, boutsIn } from '../testing/bout'
import { ID, characterKit } from '../testing/characters'
import { NO_PROTECTION, eroIn, harmOf, protectionOf } from './damage'
import { afterRest } from './rest'
import { withVeLoss } from './wounds'

describe.each(EDITIONS)('in $id', (edition) => {
  const { RULES } = characterKit(edition)
  const tetves = deriveSheet(
    RULES,
    sampleParty(edition, 'hu', () => ID).find(({ name }) => name.includes('Tetves'))!,
  )
  const skeleton = deriveSheet(
    RULES,
    starterCreature(edition, 'skeleton', ID.replace(/0$/, '1'), ([hu]) => hu),
  )

  it('Tetves’s crossbow does the same to the skeleton in a fight, from the table and on the sheet', () => {
    const values = rangedWeapons(tetves.weapons)[0]!
    const context = { rules: RULES, sheetOf: (id: string) => (id === ID ? tetves : skeleton) }
    const bout = new Bout(context, newEncounter(ID, '', ['A', 'B']))
      .take(joinEncounter, tetves.character, 0)
      .take(joinEncounter, skeleton.character, 1)
    const shot = { weapon: weaponKey(values.entry), distance: 5, conditions: PLAIN_CONDITIONS }
    const shooter = withShotDamage({ ...tetves, values }, shot, 10)
    const type = damageTypeOf(values)
    const protection = protectionOf(skeleton, type)
    const wounds = [1, 10, 20].map((face) => {
      const { harm } = bout.strike([10, face], { shot, overrules: { hit: true } }).result
      const { total, terms } = shooter.values.sp!
      const called = { sp: face + total, type, ero: eroIn(terms), fumbled: face === 1 }
      expect(hitOf(shooter, protection, face, 1, skeleton.character).harm).toEqual(harm)
      expect(harmOf(edition, called, protection, skeleton.character).harm).toEqual(harm)
      return harm.ep
    })
    expect(wounds).toEqual({ k100: [1, 1, 3], k20: [0, 0, 6] }[edition.id])
  })

  it('a fall hurts the undead as it does anyone, and fire as the book says', () => {
    const spOf = (fire: boolean) => harmOf(edition, { sp: 12, fire }, { ...NO_PROTECTION, undead: true }).net.total
    expect([spOf(false), spOf(true)]).toEqual([12, { k100: 12, k20: 16 }[edition.id]])
  })

  it('F1: every rest returns the fatigue, and leaves the VÉ that wounds took', () => {
    const wounds = { ep: 9, fp: 0, veLoss: 10, veLossFromWounds: 3 }
    const tired = boutsIn(edition)().round(9, 1).take(overrule, HERO, wounds)
    const rested = [
      afterRest(wounds),
      afterRest(afterRest(wounds)),
      tired.take(restFighter, HERO).row().state.wounds,
      tired.take(endFight).row().state.wounds,
    ]
    for (const each of rested) expect(each).toMatchObject({ veLoss: 3, veLossFromWounds: 3 })
    expect(withVeLoss(wounds, 2)).toMatchObject({ veLoss: 2, veLossFromWounds: 2 })
  })
})
