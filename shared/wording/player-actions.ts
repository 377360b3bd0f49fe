// What a player did, as the KM is told of it.
import type { Language } from '../core/text'
import { totalOf } from '../game/table/dice'
import { outcomeOfRoll } from '../game/table/roll-outcome'
import type { RollRecord } from '../game/table/schema'
import { afterPlayersName } from './fight-commands'
import { listed } from './log'
import { describeOutcome } from './roll-outcome'

const SUMMED = ['roll', 'attack', 'damage']

/** What follows the player's name: ": Mászás · 13 · Siker". */
export function describePlayerAction(
  { who, name, roll }: { who: string; name: string; roll?: RollRecord },
  language: Language,
): string {
  const totals = roll?.dice.filter(({ role }) => SUMMED.includes(role)).map(totalOf)
  const outcome = roll ? describeOutcome(outcomeOfRoll(roll), language) : []
  return listed([afterPlayersName(who, name), totals?.join(', '), ...outcome], ' · ')
}
