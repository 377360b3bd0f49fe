// Everybody rolls: one check for several characters, each with their own terms and their own row.
import { Refusal } from '../../core/refusal'
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import { hasFailed } from '../table/dice'
import type { OpenRoll, OpenRollRow, RollRecord } from '../table/schema'
import { attemptBy, type CheckContext } from './attempt'
import { outcomeWithoutDice, recordOfAttempt, type RollOptions } from './logging'

type RowDice = Pick<RollOptions, 'roll' | 'typed'>

/** `opponent` is the character of its `opponentId`. */
export const contextOfOpenRoll = (rules: Rulebook, open: OpenRoll, opponent?: Character): CheckContext => ({
  rules,
  setup: open.setup,
  opponent: opponent ?? open.opponentBase ?? 0,
})

/** Each new row waits for its die, unless no die can change its outcome. */
export function withCalled(context: CheckContext, open: OpenRoll, characters: Character[]): OpenRoll {
  const rows = characters
    .filter(({ id }) => !open.rows.some((row) => row.id === id))
    .map((character): OpenRollRow => {
      const outcome = outcomeWithoutDice(attemptBy(context, character))
      return { id: character.id, ...(outcome && { result: { dice: [], outcome } }) }
    })
  return { ...open, rows: [...open.rows, ...rows] }
}

export function callRoll(context: CheckContext, characters: Character[], uid: string, secret = false): OpenRoll {
  const { setup, opponent } = context
  const against = typeof opponent === 'number' ? { opponentBase: opponent } : { opponentId: opponent.id }
  const open = { uid, setup, ...(setup.opposing && against), ...(secret && { secret }), rows: [] }
  return withCalled(context, open, characters)
}

/** Puts a logged roll into a character's row, in place of whatever was there. */
export const withResult = (open: OpenRoll, id: string, { dice, outcome }: RollRecord, rollId: string): OpenRoll => ({
  ...open,
  rows: open.rows.map((row) => (row.id === id ? { id, rollId, result: { dice, outcome } } : row)),
})

export const waitingIds = ({ rows }: OpenRoll): string[] => rows.flatMap(({ id, result }) => (result ? [] : [id]))

export const failedIds = ({ rows }: OpenRoll): string[] =>
  rows.flatMap(({ id, result }) => (result && hasFailed(result) ? [id] : []))

const recordOfRow = (context: CheckContext, open: OpenRoll, character: Character, dice: RowDice): RollRecord => ({
  ...recordOfAttempt(context, attemptBy(context, character), { ...dice, secret: open.secret }),
  partOf: { id: open.uid, ...(open.name && { name: open.name }) },
})

/** Rolls a row that waits. The caller logs `record` under `rollId`. */
export function rollRow(
  context: CheckContext,
  open: OpenRoll,
  character: Character,
  { rollId, ...dice }: RowDice & { rollId: string },
): { open: OpenRoll; record: RollRecord } {
  if (!waitingIds(open).includes(character.id)) throw new Refusal('not-found')
  const record = recordOfRow(context, open, character, dice)
  return { open: withResult(open, character.id, record, rollId), record }
}
