// A roll that players have seen, in the shape of the log's own, so that a phone shows it with the window's components.
import type { RollSubject } from '../../game/table/roll-subject'
import type { Rolled, RollRecord } from '../../game/table/schema'
import type { SeenDie, SeenRoll, SeenSubject } from '../view-types'

export const rolledOfSeen = ({ bonus, ...die }: SeenDie): Rolled => ({
  ...die,
  terms: bonus === undefined ? [] : [{ source: 'base-value', amount: bonus }],
})

/** Only a cast's, whose results stand beside its dice. */
function subjectOfSeen(about: SeenSubject): RollSubject | undefined {
  if (about.kind !== 'cast') return undefined
  const results = about.results?.map(({ whom, isWounded, ...result }) => ({ ...result, name: whom?.name ?? '' }))
  return { ...about, results }
}

export const recordOfSeen = ({ who, about, dice, outcome }: SeenRoll): RollRecord => ({
  who: who.map(({ name = '' }) => name),
  about: subjectOfSeen(about),
  dice: dice.map(rolledOfSeen),
  outcome,
})
