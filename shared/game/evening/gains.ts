import { recordFromKeys } from '../../core/keys'
import { COINS } from '../catalog/vocabulary'
import type { Character } from '../character/schema'
import type { Gains } from './diary'

const rise = (from: number, to: number): number | undefined => (to > from ? to - from : undefined)

/** Nothing if the evening has brought the character nothing. */
export function gainsBetween(before: Character, after: Character, items: Gains['items']): Gains | undefined {
  const figures = {
    level: after.level > before.level ? after.level : undefined,
    szilank: rise(before.szilank, after.szilank),
    ...recordFromKeys(COINS, (coin) => rise(before.money[coin], after.money[coin])),
    healedEp: rise(after.wounds.ep, before.wounds.ep),
    healedFp: rise(after.wounds.fp, before.wounds.fp),
    recovered: after.wounds.veLoss < before.wounds.veLoss || after.wounds.state !== before.wounds.state || undefined,
  }
  if (items.length === 0 && !Object.values(figures).some(Boolean)) return undefined
  return { name: after.name, ...figures, items }
}
