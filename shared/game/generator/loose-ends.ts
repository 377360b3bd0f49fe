// What a character has not yet spent or chosen. None of it breaks a rule.
import { ATTRIBUTES } from '../attributes'
import { attributeCost, attributeLimits } from '../character/budgets'
import { LANGUAGE } from '../character/kp'
import type { Sheet } from '../sheet'
import { armsOf } from './gear'
import { SMALL_CHANGE } from './spend'

export type LooseEnd =
  | 'kp'
  | 'attributePoints'
  | 'szabad'
  | 'kulturkor'
  | 'helyismeret'
  | 'languages'
  | 'motherTongue'
  | 'weapon'
  | 'equipment'

export function looseEndsOf({ budgets, character }: Sheet): { end: LooseEnd; count: number }[] {
  const unspent = (['kp', 'attributePoints', 'szabad', 'kulturkor', 'helyismeret', 'languages'] as const).map(
    (end) => ({ end, count: budgets[end].left }),
  )
  const missing = (end: LooseEnd, isThere: boolean): { end: LooseEnd; count: number } => ({
    end,
    count: isThere ? 0 : 1,
  })
  return [
    ...unspent,
    missing(
      'motherTongue',
      character.fortelyok.some(({ id, native }) => id === LANGUAGE && native),
    ),
    missing('weapon', armsOf(character).length > 0),
    missing('equipment', character.equipment.length > 0),
  ].filter(({ count }) => count > 0)
}

/** More KP than small change, and more attribute points than any step could be saved up for. */
export function unspentOfNote(sheet: Sheet): { end: LooseEnd; count: number }[] {
  const { attributes } = sheet.character
  const prices = ATTRIBUTES.filter((id) => attributes[id] < attributeLimits(sheet, id)[1]).map(
    (id) => attributeCost(attributes[id] + 1) - attributeCost(attributes[id]),
  )
  return looseEndsOf(sheet).filter(({ end, count }) =>
    end === 'kp'
      ? count > SMALL_CHANGE
      : end === 'attributePoints' && prices.length > 0 && count >= Math.max(...prices),
  )
}
