// How a fighter and a shot name one of a sheet's weapons or a creature's attacks.
import { weaponKey } from './knowledge'
import type { WeaponEntry } from './schema'

/** Bare hands, and the weapons of a file that the command line reads, may have no uid. */
export const referenceTo = (entry: WeaponEntry): string => entry.uid ?? weaponKey(entry)

/** A `weaponKey`, which releases stored, means the one of that kind that is in hand, or else the first. */
export function weaponAt<Values extends { entry: WeaponEntry }>(
  weapons: Values[],
  reference?: string,
): Values | undefined {
  if (reference === undefined) return undefined
  const fitting = weapons.filter(({ entry }) => entry.uid === reference || weaponKey(entry) === reference)
  return fitting.find(({ entry }) => entry.hand) ?? fitting[0]
}
