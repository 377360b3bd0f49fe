// What the party takes away from an evening.
import { recordFromKeys } from '../../core/keys'
import { COINS } from '../catalog/vocabulary'
import { levelledUp } from '../character/ledger'
import type { Character } from '../character/schema'
import { tended } from '../health/tending'
import type { Rulebook } from '../rulebook'
import { SCALES } from '../scales'
import { afterTime } from '../time/passing'
import { withItem, type Item } from './items'

export type Purse = Record<(typeof COINS)[number], number>

export interface Award {
  levels: number
  szilank: number
  money: Purse
  items: Item[]
  restMinutes: number
}

/** What cannot be split: the books give no rate of exchange to make change by. */
export const oddCoins = (money: Purse, heads: number): Purse =>
  recordFromKeys(COINS, (coin) => (heads > 0 ? money[coin] % heads : 0))

/** Each kind of coin is split evenly by itself, and the one at `keeper` holds the odd coins too. */
export function splitMoney(money: Purse, heads: number, keeper: number): Purse[] {
  const odd = oddCoins(money, heads)
  return Array.from({ length: heads }, (_, index) =>
    recordFromKeys(COINS, (coin) => Math.floor(money[coin] / heads) + (index === keeper ? odd[coin] : 0)),
  )
}

/** Those who rest after an evening are taken to be tended. */
const rested = (rules: Rulebook, character: Character, minutes: number): Character =>
  minutes > 0 ? afterTime({ rules, character: tended({ rules, character }) }, minutes, 'resting').character : character

/** Each level is a level-up of its own, with its page in the ledger. The next evening has a reroll of its own (010_06). */
export function awarded(rules: Rulebook, character: Character, award: Award): Character {
  const level = Math.min(SCALES.level.max, character.level + award.levels)
  let grown = rested(rules, character, award.restMinutes)
  while (grown.level < level) grown = levelledUp(grown)
  return {
    ...grown,
    szilank: Math.min(SCALES.szilank.max, character.szilank + award.szilank),
    money: { ...character.money, ...recordFromKeys(COINS, (coin) => character.money[coin] + award.money[coin]) },
    equipment: award.items.reduce(withItem, character.equipment),
    rerolledAt: undefined,
  }
}
