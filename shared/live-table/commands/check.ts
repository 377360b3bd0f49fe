// A check by one roller or a group, and one row of a check that everybody rolls.
import { Refusal } from '../../core/refusal'
import type { Character } from '../../game/character/schema'
import { attemptBy, attemptFrom, diceOfAttempt, skillCheckOf, type CheckContext } from '../../game/checks/attempt'
import { contextOfOpenRoll, rollRow, withResult } from '../../game/checks/everybody'
import { recordOfAttempt } from '../../game/checks/logging'
import { evaluateGroupCheck } from '../../game/checks/skill-check'
import { afterFailedVitalCheck } from '../../game/health/wounds'
import { hasFailed, type TypedFaces } from '../../game/table/dice'
import type { CheckSetup } from '../../game/table/schema'
import { isVitalCheck } from '../../game/table/situations'
import {
  characterEdits,
  characterIn,
  requireCharacter,
  tableEdit,
  tableOf,
  thrownAgain,
  type CommandContext,
  type CommandResult,
} from './context'

export interface CheckCommand {
  kind: 'check'
  setup: CheckSetup
  typed?: TypedFaces
  targetShown?: boolean
  /** A character's id, or the number that is added to the other die. */
  opponent?: string | number
  /** Those who are asked to help, or the whole group. */
  team?: string[]
  secret?: boolean
}

export interface AnswerCommand {
  kind: 'answer'
  /** The open roll's uid. */
  call: string
  typed?: TypedFaces
}

export function makeCheck(context: CommandContext, rollerId: string, command: CheckCommand): CommandResult {
  const { rules, roll } = context
  const { setup, typed, opponent = 0, secret, targetShown } = command
  const roller = requireCharacter(context, rollerId)
  const team = (command.team ?? []).flatMap((id): Character[] => [characterIn(context, id) ?? []].flat())
  const checkContext: CheckContext = {
    rules,
    setup,
    opponent: typeof opponent === 'number' ? opponent : (characterIn(context, opponent) ?? 0),
  }
  const skillCheck = skillCheckOf(rules, setup)
  const [first = roller, ...rest] = team
  const attempt =
    skillCheck && setup.group
      ? attemptFrom(checkContext, evaluateGroupCheck(rules, skillCheck, setup.group, [first, ...rest]))
      : attemptBy(checkContext, roller, team)
  const others = setup.group
    ? team.filter(({ id }) => id !== attempt.roller.id)
    : attempt.skilled?.helpers.map(({ character }) => character)
  const record = thrownAgain(context, typed) ?? {
    ...recordOfAttempt(checkContext, attempt, { roll, typed, secret, others }),
    ...(targetShown && { targetShown }),
  }
  const falls = hasFailed(record) && isVitalCheck({ rules, character: roller }, setup)
  const edits = characterEdits(context, rollerId, (draft) => {
    if (falls) draft.wounds = afterFailedVitalCheck({ rules, character: draft })
  })
  return { record, edits, dice: record.dice.length > 0 ? (context.again?.dice ?? diceOfAttempt(attempt)) : undefined }
}

export function answerOpenRoll(
  context: CommandContext,
  rollerId: string,
  { call, typed }: AnswerCommand,
): CommandResult {
  const { rules, roll, rollId } = context
  const { openRoll } = tableOf(context)
  const open = openRoll?.uid === call ? openRoll : undefined
  const second = thrownAgain(context, typed)
  if (second) {
    const edits = open ? [tableEdit(context, { openRoll: withResult(open, rollerId, second, rollId) })] : []
    return { record: second, edits, dice: context.again?.dice }
  }
  if (!open) throw new Refusal('not-found')
  const roller = requireCharacter(context, rollerId)
  const checkContext = contextOfOpenRoll(rules, open, characterIn(context, open.opponentId))
  const rolled = rollRow(checkContext, open, roller, { roll, typed, rollId })
  return {
    record: rolled.record,
    edits: [tableEdit(context, { openRoll: rolled.open })],
    dice: diceOfAttempt(attemptBy(checkContext, roller)),
  }
}
