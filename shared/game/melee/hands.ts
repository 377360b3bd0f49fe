// Which weapon is in which hand.
import type { MeleeWeapon } from '../catalog/schema'
import { fokOf } from '../character/knowledge'
import type { Build, WeaponEntry } from '../character/schema'

type Hand = NonNullable<WeaponEntry['hand']>
export const HANDS: Hand[] = ['main', 'off']

/** A weapon taken from the other hand changes places with this hand's. An index of no weapon empties the hand. */
export function putInHand({ weapons }: Build, hand: Hand, index: number): void {
  const chosen = weapons[index]
  if (chosen?.hand === hand) return
  for (const held of weapons.filter((weapon) => weapon.hand === hand)) {
    if (chosen?.hand) held.hand = chosen.hand
    else delete held.hand
  }
  if (chosen) chosen.hand = hand
}

export const isPaired = ({ weapons }: Build, entry: WeaponEntry): boolean =>
  entry.hand !== undefined && HANDS.every((hand) => weapons.some((held) => held.kind === 'melee' && held.hand === hand))

export const needsBothHands = ({ hands, oneHanded }: MeleeWeapon): boolean => hands === 2 && !oneHanded

export const isBareHand = ({ traits }: MeleeWeapon): boolean => traits.includes('fp')

/** 065_01: a bare hand is no second weapon, though a parrying weapon may guard beside it. */
export const mayBePaired = (main: MeleeWeapon, off: MeleeWeapon): boolean =>
  !isBareHand(off) && (!isBareHand(main) || off.traits.includes('parrying'))

/** fortelyok.harci/ketkezesseg */
export const isInWeakHand = (build: Build, entry: WeaponEntry): boolean =>
  entry.hand === 'off' && fokOf(build, 'ketkezesseg') === 0

/** Takes one weapon, melee or ranged, and puts every other away. */
export function wieldAlone(build: Build, index: number): void {
  for (const weapon of build.weapons) delete weapon.hand
  putInHand(build, 'main', index)
}
