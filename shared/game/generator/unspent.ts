// What a character has not yet spent or chosen. None of it breaks a rule.
import { ATTRIBUTES } from '../attributes'
import { attributeCost, attributeLimits } from '../character/budgets'
import { LANGUAGE } from '../character/kp'
import type { Character, WeaponEntry } from '../character/schema'
import { BARE_HANDS } from '../melee/weapon'
import type { Sheet } from '../sheet'

/** So much may stay in the purse, rather than go on something that nobody wanted. */
export const SMALL_CHANGE = 10

export type UnspentResource =
  | 'kp'
  | 'attributePoints'
  | 'szabad'
  | 'kulturkor'
  | 'helyismeret'
  | 'languages'
  | 'motherTongue'
  | 'weapon'
  | 'equipment'

export function unspentResourcesOf({ budgets, character }: Sheet): { end: UnspentResource; count: number }[] {
  const unspent = (['kp', 'attributePoints', 'szabad', 'kulturkor', 'helyismeret', 'languages'] as const).map(
    (end) => ({ end, count: budgets[end].left }),
  )
  const missing = (end: UnspentResource, isThere: boolean): { end: UnspentResource; count: number } => ({
    end,
    count: isThere ? 0 : 1,
  })
  return [
    ...unspent,
    missing(
      'motherTongue',
      character.fortelyok.some(({ id, native }) => id === LANGUAGE && native),
    ),
    missing('weapon', realWeaponsOf(character).length > 0),
    missing('equipment', character.equipment.length > 0),
  ].filter(({ count }) => count > 0)
}

/** The KP that wait to be spent, or 0 if no more than small change is left. */
export const kpToSpend = ({ budgets, character }: Sheet): number =>
  !character.creature && budgets.kp.left > SMALL_CHANGE ? budgets.kp.left : 0

/** More KP than small change, and more attribute points than any step could be saved up for. */
export function unspentOfNote(sheet: Sheet): { end: UnspentResource; count: number }[] {
  const { attributes } = sheet.character
  const prices = ATTRIBUTES.filter((id) => attributes[id] < attributeLimits(sheet, id)[1]).map(
    (id) => attributeCost(attributes[id] + 1) - attributeCost(attributes[id]),
  )
  return unspentResourcesOf(sheet).filter(({ end, count }) =>
    end === 'kp'
      ? count > SMALL_CHANGE
      : end === 'attributePoints' && prices.length > 0 && count >= Math.max(...prices),
  )
}

export const realWeaponsOf = ({ weapons }: Character): WeaponEntry[] => weapons.filter(({ id }) => id !== BARE_HANDS)
