// A check's dice thrown, as an entry of the roll log.
import type { Roller } from '../../core/dice'
import type { Character } from '../character/schema'
import { rollDiceWith, rolledBy, type TypedFaces } from '../table/dice'
import { rollSubjectSchema, type RollSubject } from '../table/roll-subject'
import type { RollRecord } from '../table/schema'
import { diceOfAttempt, type CheckAttempt, type CheckContext } from './attempt'

export function subjectOfCheck({ setup, opponent }: Omit<CheckContext, 'rules'>): RollSubject {
  const { skill, attributes, called, group, opposing, poison, target } = setup
  if (poison) return { kind: 'resistance', poison: poison.name, strength: target }
  const name = typeof opponent === 'number' ? undefined : opponent.name
  return rollSubjectSchema.parse({
    kind: 'check',
    skill,
    attributes,
    called,
    group,
    opposing: opposing && { ...opposing, name },
  })
}

/** One who may not roll fails, and some contests of Erő are settled by the numbers alone. */
export function outcomeWithoutDice({ rolls, contest }: CheckAttempt): RollRecord['outcome'] {
  if (rolls.obstacle) return 'failure'
  if (!contest?.settled) return undefined
  return contest.win > 0 ? 'success' : contest.tie > 0 ? 'tie' : 'failure'
}

export interface RollOptions {
  roll: Roller
  typed?: TypedFaces
  secret?: boolean
  /** The helpers, or the rest of a group. */
  others?: Character[]
}

export function recordOfAttempt(
  context: CheckContext,
  attempt: CheckAttempt,
  { roll, typed, secret, others = [] }: RollOptions,
): RollRecord {
  const outcome = outcomeWithoutDice(attempt)
  return {
    ...rolledBy([attempt.roller, ...others]),
    about: subjectOfCheck(context),
    ...(outcome ? { dice: [], outcome } : rollDiceWith(roll, diceOfAttempt(attempt), typed)),
    ...(secret && { secret }),
  }
}
