import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { needsBothHands } from '../melee/hands'
import { deriveSheet } from '../sheet'
import { characterKit, melee, ranged } from '../testing/characters'
import { gripsOf, pilesOf, toggleOffHand } from './grips'
import { combatValuesOf } from './combat-values'

describe.each(EDITIONS)('in $id', (edition) => {
  const { RULES, character } = characterKit(edition)
  const twoHanded = RULES.melee.all.find(needsBothHands).name
  const [SWORD, DAGGER, BOW] = ['Kard, hosszú', 'Tőr', RULES.ranged.all[0].name]
  const MAIN = { hand: 'main' }
  const gripsIn = (who) => {
    const sheet = deriveSheet(RULES, who)
    return gripsOf(sheet, combatValuesOf(sheet))
  }
  const shown = (who) =>
    gripsIn(who).map(({ isMain, isOff, canPair }) => (isMain ? 'main' : isOff ? 'off' : canPair ? 'may pair' : '-'))

  it.each([
    ['a free hand takes a one-handed weapon', [melee(SWORD, MAIN), melee(DAGGER)], ['main', 'may pair']],
    ['but no other', [melee(SWORD, MAIN), melee(twoHanded), ranged(BOW)], ['main', '-', '-']],
    ['a two-handed weapon leaves no hand free', [melee(twoHanded, MAIN), melee(DAGGER)], ['main', '-']],
    ['nor does a ranged one', [ranged(BOW, MAIN), melee(DAGGER)], ['main', '-']],
    ['one alone in the off hand is the main one', [melee(SWORD), melee(DAGGER, { hand: 'off' })], ['may pair', 'main']],
  ])('%s', (_, weapons, expected) => {
    expect(shown(character({ weapons }))).toEqual(expected)
  })

  it('the best weapon stays in hand when its twin is taken up, and when that is put away', () => {
    const toggled = (who) => produce(who, (draft) => toggleOffHand(draft, gripsIn(who), 1))
    const paired = toggled(character({ weapons: [melee(DAGGER), melee(DAGGER)] }))
    expect(shown(paired)).toEqual(['main', 'off'])
    expect(toggled(paired).weapons.map(({ hand }) => hand)).toEqual(['main', undefined])
  })
})

it.each(EDITIONS)('like weapons are one pile, which can fill both hands, in $id', (edition) => {
  function piles(...hands) {
    const daggers = hands.map((hand) => melee('Tőr', { hand }))
    const sheet = characterKit(edition).sheetOf({ weapons: [melee('Tőr', { quality: 1 }), ...daggers] })
    return pilesOf(gripsOf(sheet, combatValuesOf(sheet)))
  }
  expect(piles(undefined, 'main', undefined)).toMatchObject([
    { count: 1, index: 0, isMain: false },
    { count: 3, index: 2, offIndex: 1, isMain: true, isOff: false, canPair: true },
  ])
  expect(piles(undefined, 'main', 'off')[1]).toMatchObject({ index: 2, offIndex: 3, isMain: true, isOff: true })
})
