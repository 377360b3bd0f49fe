// 068: some weapons give their table's values only to the trained, to their maker or to one race.
import { sameName } from '../../core/names'
import type { MeleeWeapon, RangedWeapon } from '../catalog/schema'
import type { CharacterContext } from './knowledge'
import { unmetNeeds } from './prerequisites'
import type { WeaponEntry } from './schema'

/** What the sheet can tell; a backstory is taken on trust. */
export function seemsQualified(context: CharacterContext, weapon: MeleeWeapon | RangedWeapon): boolean {
  const race = 'ce' in weapon ? weapon.unqualified?.unlessRace : undefined
  return unmetNeeds(context, weapon.needs).length === 0 && (!race || sameName(context.character.race, race))
}

export const isQualified = (
  context: CharacterContext,
  weapon: MeleeWeapon | RangedWeapon,
  entry: WeaponEntry,
): boolean => !weapon.unqualified || (entry.qualified ?? seemsQualified(context, weapon))
