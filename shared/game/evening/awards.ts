// What the party takes away from an evening.
import { tableOf } from '../../core/keys'
import { COINS } from '../catalog/vocabulary'
import { levelledUp } from '../character/ledger'
import type { Character } from '../character/schema'
import type { Edition } from '../edition'
import { afterRest } from '../health/rest'
import { SCALES } from '../scales'
import { withItem, type Item } from './items'

export type Purse = Record<(typeof COINS)[number], number>

export interface Award {
  levels: number
  szilank: number
  money: Purse
  items: Item[]
  restDays: number
}

/**
 * The books give no rate of exchange, so each kind of coin is split by itself.
 * The odd coins are dealt round, the dearest first, and each kind goes on where the last one stopped.
 */
export function splitMoney(money: Purse, heads: number): Purse[] {
  const shares = Array.from({ length: heads }, () => tableOf(COINS, (coin) => Math.floor(money[coin] / heads)))
  const oddCoins = heads > 0 ? COINS.flatMap((coin) => Array.from({ length: money[coin] % heads }, () => coin)) : []
  oddCoins.forEach((coin, turn) => {
    const share = shares[turn % heads]
    if (share) share[coin] += 1
  })
  return shares
}

/** Each level is a level-up of its own, with its page in the ledger. */
export function awarded(edition: Edition, character: Character, award: Award): Character {
  const level = Math.min(SCALES.level.max, character.level + award.levels)
  let grown = character
  while (grown.level < level) grown = levelledUp(grown)
  return {
    ...grown,
    szilank: Math.min(SCALES.szilank.max, character.szilank + award.szilank),
    money: { ...character.money, ...tableOf(COINS, (coin) => character.money[coin] + award.money[coin]) },
    equipment: award.items.reduce(withItem, character.equipment),
    wounds: afterRest(edition, character.wounds, award.restDays),
  }
}
