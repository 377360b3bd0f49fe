import { describe, expect, it } from 'vitest'
import { initiativeRoll } from '../../game/table/initiative'
import { combatValuesOf } from '../../game/table/combat-values'
import { K100 } from '../edition'
import { RULES, melee, ranged, rulesWith, sheetOf, type Spec } from '../testing/characters'

const skills = { Közelharc: 3, Kardvívás: 3, Lövészet: 3, Íjászat: 3 }
function stance(spec: Spec, rules = RULES) {
  const { ke, te, ve, ce } = combatValuesOf(sheetOf({ skills, ...spec }, rules))
  return [ke, te, ve, ce].map((value) => value?.total)
}

describe('the stance', () => {
  it('is that of bare hands and the armour, without a weapon', () => {
    expect(stance({ armour: { structure: 'bor' } })).toEqual([11 - 10 - 4, 20 - 10 - 9, 120 - 10 - 9, undefined])
  })

  it.each([
    ['the weapon with the highest TÉ', undefined, undefined, 20 + 12],
    ['the main hand before that', 'main', undefined, 20 + 4],
    ['two weapons before all', 'off', 'main', 20 + 12 - 10],
  ])('holds %s', (_, dagger, sword, te) => {
    expect(stance({ weapons: [melee('Tőr', { hand: dagger }), melee('Kard, hosszú', { hand: sword })] })[1]).toBe(te)
  })

  it('R27, R9: takes wounds off TÉ and the loss of the fight off VÉ, and draws the weapon with the best CÉ', () => {
    const spec = { weapons: [ranged('Rövid íj'), ranged('Nyílpuska')], wounds: { ep: 7, veLoss: 25 } }
    expect(stance(spec)).toEqual([11 + 4, 20 - 10 - 20, 120 - 10 - 25, -14])
    expect(stance(spec, rulesWith({ options: { woundsAffectCe: true } }))[3]).toBe(-34)
  })
})

it.each([
  [[9, 5], 9],
  [[10, 10, 3, 5], 23],
])('064_02_02: the initiative faces %j come to %i', (faces, sum) => {
  const left = [...faces]
  expect(initiativeRoll(K100, () => left.shift()!)).toBe(sum)
})
