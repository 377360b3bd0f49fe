// A logged roll's outcome in a word or two, and the words that a search finds the roll by.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import type { Edition } from '../game/edition'
import { outcomeOfRoll, type RollOutcome } from '../game/table/roll-outcome'
import type { LogEntry } from '../game/table/schema'
import { describeRoll } from './log'

const VERDICTS: Record<NonNullable<RollOutcome['verdict']>, Phrase> = {
  success: ['Siker', 'Success'],
  failure: ['Kudarc', 'Failure'],
  disaster: ['Halálos hiba', 'Disaster'],
  tie: ['Döntetlen', 'Tie'],
  dodged: ['Kitért', 'Dodged'],
  hit: ['Talál', 'Hit'],
  miss: ['Nem talál', 'Miss'],
}
const SECRET: Phrase = ['titkos', 'secret']

/** The verdict, then the wounds; either may be missing. */
export function describeOutcome({ verdict, harm }: RollOutcome, language: Language): string[] {
  const wounds = [harm?.ep && `${harm.ep} ÉP`, harm?.fp && `${harm.fp} FP`].filter(Boolean).join(', ')
  return [verdict && say(VERDICTS[verdict], language), wounds || (harm && !verdict && '0 ÉP')].flatMap(
    (part) => part || [],
  )
}

export const searchTextOfRoll = (edition: Edition, roll: LogEntry, language: Language): string =>
  [
    ...describeOutcome(outcomeOfRoll(roll), language),
    ...roll.who,
    describeRoll(edition, roll, language),
    roll.partOf?.name,
    roll.secret && say(SECRET, language),
  ]
    .filter(Boolean)
    .join(' ')
