// What a fighter can take in hand, by the keys that its setup has.
import { referenceTo, weaponAt } from '../../character/weapon-reference'
import type { Sheet } from '../../sheet'
import { BARE_HANDS_KEY, profileOf } from '../state/combat-profile'
import { SPELL } from '../state/fight-state'
import type { FighterSetup } from './conditions'

/** Two weapons have no key: they are what the sheet has in hand. */
export const PAIR_KEY = ''

export function weaponKeysOf(sheet: Sheet): string[] {
  const { weapons, magic } = sheet
  return [
    ...(profileOf(sheet).held[1] ? [PAIR_KEY] : []),
    ...weapons.map(({ entry }) => referenceTo(entry)),
    ...(weaponAt(weapons, BARE_HANDS_KEY) ? [] : [BARE_HANDS_KEY]),
    ...(magic.casting ? [SPELL] : []),
  ]
}

export function weaponKeyInUse(sheet: Sheet, { weapon, opensWith }: FighterSetup): string {
  const chosen = opensWith ?? weapon
  const listed = weaponAt(sheet.weapons, chosen)
  if (listed) return referenceTo(listed.entry)
  if (chosen !== undefined && weaponKeysOf(sheet).includes(chosen)) return chosen
  const { held } = profileOf(sheet)
  return held[1] ? PAIR_KEY : referenceTo(held[0].entry)
}

export function setupWithWeapon({ weapons }: Sheet, key: string): FighterSetup {
  const isOpening = key === SPELL || (key !== PAIR_KEY && weaponAt(weapons, key)?.kind === 'ranged')
  return isOpening ? { opensWith: key } : { weapon: key || undefined, opensWith: undefined }
}
