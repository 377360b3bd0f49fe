// Spending Szilánk. For a reroll this takes the first roll back, and `command.ts` makes the second.
import { Refusal } from '../../core/refusal'
import type { Character } from '../../game/character/schema'
import {
  costOf,
  epHealedBySzilank,
  obstacleToSpending,
  partyPoolOf,
  spendSzilank,
  type SzilankRequest,
  type SzilankUse,
} from '../../game/szilank/szilank'
import type { TypedFaces } from '../../game/table/dice'
import type { RollRecord } from '../../game/table/schema'
import { describeRoll } from '../../wording/log'
import { describeName } from '../../wording/names'
import {
  characterEdits,
  isFighting,
  requireCharacter,
  tableEdit,
  tableOf,
  type CommandContext,
  type CommandResult,
} from './context'

export interface SzilankCommand {
  kind: 'szilank'
  use: SzilankUse
  fromPool?: boolean
  note?: string
  /** Of a reroll: the log's entry that is rolled again, and the real dice. */
  of?: string
  typed?: TypedFaces
}

export const spendingIn = (
  context: CommandContext,
  character: Character,
  use: SzilankUse,
  fromPool = false,
): SzilankRequest => ({
  character,
  use,
  pool: fromPool ? (partyPoolOf(context.rules.edition, tableOf(context)) ?? 0) : undefined,
  isFighting: isFighting(context, character.id),
  now: context.now,
  eveningBegan: context.eveningBegan,
})

export function spend(
  context: CommandContext,
  spenderId: string,
  { use, fromPool, note = '' }: SzilankCommand,
): Required<Pick<CommandResult, 'name' | 'edits' | 'record'>> {
  const {
    rules: { edition },
    language,
  } = context
  const character = requireCharacter(context, spenderId)
  const spending = spendingIn(context, character, use, fromPool)
  if (obstacleToSpending(edition, spending)) throw new Refusal('not-possible-now')
  const { pool } = spending
  const who = describeName(character, language)
  const record: RollRecord = {
    who: [who],
    by: [spenderId],
    about: {
      kind: 'szilank',
      use,
      fromPool: fromPool || undefined,
      ep: use === 'heal' ? epHealedBySzilank(edition, character) : undefined,
      note: note.trim() || undefined,
    },
    dice: [],
  }
  return {
    name: `${who}: ${describeRoll(edition, record, language)}`,
    record,
    edits: [
      ...characterEdits(context, spenderId, (draft) => spendSzilank(edition, draft, spending)),
      ...(pool === undefined ? [] : [tableEdit(context, { szilank: pool - costOf(use) })]),
    ],
  }
}
