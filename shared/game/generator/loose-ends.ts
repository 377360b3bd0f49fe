// What a character has not yet spent or chosen. None of it breaks a rule.
import { LANGUAGE } from '../character/kp'
import type { Sheet } from '../sheet'
import { armsOf } from './gear'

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
