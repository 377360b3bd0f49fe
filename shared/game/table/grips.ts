// How each carried weapon is held now, and which of them may go into the off hand.
import { isDeepEqual } from '../../core/patches'
import type { Build, WeaponEntry } from '../character/schema'
import { mayBePaired, needsBothHands, putInHand, wieldAlone } from '../melee/hands'
import type { Sheet, WeaponValues } from '../sheet'
import type { CombatValues } from './combat-values'

interface Grip {
  values: WeaponValues
  isMain: boolean
  isOff: boolean
  /** It is in the off hand, or may be taken there. */
  canPair: boolean
}

/** One for each of the sheet's weapons, in their order. */
export function gripsOf({ weapons, twoWeapons }: Sheet, { drawn, held }: CombatValues): Grip[] {
  const inHand = drawn ? [drawn] : held
  const hasFreeHand = !drawn && held.length > 0 && !held.some(({ weapon }) => needsBothHands(weapon))
  return weapons.map((values) => {
    const isHeld = twoWeapons
      ? values.kind === 'melee' && values.entry.hand !== undefined
      : inHand.some((each) => each === values)
    const isOff = isHeld && inHand.length > 1 && values.entry.hand === 'off'
    const fitsOneHand =
      values.kind === 'melee' &&
      !needsBothHands(values.weapon) &&
      (!held[0] || mayBePaired(held[0].weapon, values.weapon))
    return { values, isMain: isHeld && !isOff, isOff, canPair: isOff || (hasFreeHand && !isHeld && fitsOneHand) }
  })
}

/** Weapons that differ in nothing but which hand holds them. */
interface WeaponPile extends Grip {
  count: number
  /** The places of the piece for the main hand, and of that for the off hand. */
  index: number
  offIndex: number
}

const pieceOf = ({ uid, hand, ...piece }: WeaponEntry): WeaponEntry => piece

/** A pile has the values of the piece that is in hand. */
export function pilesOf(grips: Grip[]): WeaponPile[] {
  return grips.flatMap((grip): WeaponPile[] => {
    const alike = grips.filter(({ values }) => isDeepEqual(pieceOf(values.entry), pieceOf(grip.values.entry)))
    if (alike[0] !== grip) return []
    const off = alike.find(({ isOff }) => isOff)
    const shown = alike.find(({ isMain }) => isMain) ?? off ?? grip
    const second = off ?? alike.find(({ canPair }) => canPair)
    const places = { index: grips.indexOf(shown), offIndex: grips.indexOf(second ?? shown) }
    return [{ ...shown, ...places, isOff: !!off, canPair: !!second, count: alike.length }]
  })
}

/** Takes a weapon into the off hand, or puts it away. One that is in the main hand unmarked, as the best, stays there. */
export function toggleOffHand(build: Build, grips: Grip[], index: number): void {
  const main = grips.findIndex(({ isMain }) => isMain)
  wieldAlone(build, main)
  if (!grips[index]?.isOff) putInHand(build, 'off', index)
}
