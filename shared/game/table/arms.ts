// What a group can be told to take in hand, although each of them carries other weapons.
import type { Build, WeaponEntry } from '../character/schema'
import { wieldAlone } from '../melee/hands'
import { BARE_HANDS } from '../melee/weapon'
import type { Sheet } from '../sheet'
import { combatValuesOf, readyMeleeWeaponOf } from './combat-values'

export const ARMS = ['fists', 'melee', 'ranged'] as const
export type Arms = (typeof ARMS)[number]

/** Nothing for one who has no such weapon. A creature has its own attacks, and no fists. */
export function weaponFor(sheet: Sheet, arms: Arms): WeaponEntry | undefined {
  if (arms === 'ranged') return combatValuesOf(sheet).aimed?.entry
  if (arms === 'melee') return readyMeleeWeaponOf(sheet)?.entry
  const { creature, weapons } = sheet.character
  if (creature) return undefined
  const name = sheet.rules.melee.get(BARE_HANDS)?.name ?? ''
  return (
    weapons.find(({ id }) => id === BARE_HANDS) ?? { id: BARE_HANDS, name, kind: 'melee', mesterfegyver: 0, quality: 0 }
  )
}

/** `build` is the sheet's character, to be changed. Bare hands are listed among its weapons when they are first taken. */
export function takeInHand(build: Build, sheet: Sheet, arms: Arms): void {
  const entry = weaponFor(sheet, arms)
  // Two weapons stay a pair.
  if (!entry || sheet.character.creature || (arms === 'melee' && entry.hand)) return
  const index = sheet.character.weapons.indexOf(entry)
  if (index < 0) build.weapons.push(entry)
  wieldAlone(build, index < 0 ? build.weapons.length - 1 : index)
}
