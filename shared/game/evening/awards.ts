// What the party takes away from an evening.
import { levelledUp } from '../character/ledger'
import type { Character } from '../character/schema'
import { tended } from '../health/tending'
import { addMoney, type Money } from '../money/coins'
import { withGear, type Gear } from '../money/gear'
import type { Rulebook } from '../rulebook'
import { SCALES } from '../scales'
import { afterTime } from '../time/passing'

export interface Award {
  levels: number
  szilank: number
  money: Money
  gear: Gear[]
  restMinutes: number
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
    ...award.gear.reduce((each, gear) => withGear(rules, each, gear), grown),
    szilank: Math.min(SCALES.szilank.max, character.szilank + award.szilank),
    money: addMoney(character.money, award.money),
    rerolledAt: undefined,
  }
}
