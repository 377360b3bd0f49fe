// A command is something that a character does, which the rules work out into one action.
import type { Edit } from '../../api/actions'
import { creationOf } from '../../api/edits'
import { Refusal } from '../../core/refusal'
import type { RollRecord } from '../../game/table/schema'
import { describeRollAction } from '../../wording/commands'
import { strikeAlone, type BlowCommand } from './blow'
import { cast, type CastCommand } from './cast'
import { answerOpenRoll, makeCheck, type AnswerCommand, type CheckCommand } from './check'
import { afterEdits, type CommandContext, type CommandResult } from './context'
import { moveInFight, type FightCommand } from './fight/moves'
import { markHazard, type HazardCommand } from './hazard'
import { strikeInDuel, runFightStep, type DuelCommand, type StepCommand } from './km-step'
import { payBill, type PayCommand } from './pay'
import { lastRollOf, reversalOf, withRepeat } from './rerolls'
import { resist, type ResistanceCommand } from './resistance'
import { rollDamage, shoot, type DamageCommand, type ShotCommand } from './shot'
import { spend, type SzilankCommand } from './szilank'

export type Command =
  | CheckCommand
  | AnswerCommand
  | ShotCommand
  | DamageCommand
  | BlowCommand
  | CastCommand
  | SzilankCommand
  | PayCommand
  | FightCommand
  | StepCommand
  | DuelCommand
  | HazardCommand
  | ResistanceCommand

interface CommandAction {
  name: string
  /** One for each document. */
  edits: Edit[]
}

function resultOf(context: CommandContext, characterId: string, command: Command): CommandResult {
  switch (command.kind) {
    case 'check':
      return makeCheck(context, characterId, command)
    case 'answer':
      return answerOpenRoll(context, characterId, command)
    case 'shot':
      return shoot(context, characterId, command)
    case 'damage':
      return rollDamage(context, characterId, command)
    case 'blow':
      return strikeAlone(context, characterId, command)
    case 'cast':
      return cast(context, characterId, command)
    case 'szilank':
      return command.use === 'reroll' ? reroll(context, characterId, command) : spend(context, characterId, command)
    case 'pay':
      return payBill(context, characterId, command)
    case 'step':
      return runFightStep(context, characterId, command)
    case 'duel':
      return strikeInDuel(context, characterId, command)
    case 'hazard':
      return markHazard(context, characterId, command)
    case 'resistance':
      return resist(context, characterId, command)
    default:
      return moveInFight(context, characterId, command)
  }
}

/** What a stored command reads, besides its roller and a fight's fighters. A window must hold these to run it again. */
export function documentsReadBy(command: Command): { kind: 'character' | 'roll'; id: string }[] {
  const keys = (kind: 'character' | 'roll', ...ids: (string | undefined)[]): ReturnType<typeof documentsReadBy> =>
    ids.flatMap((id) => (id ? [{ kind, id }] : []))
  switch (command.kind) {
    case 'damage':
      return [...keys('character', command.targetId), ...keys('roll', command.hitId)]
    case 'cast':
      return keys('character', ...command.order.targets, command.order.receiver)
    case 'duel':
      return keys('character', command.foeId)
    default:
      return []
  }
}

const entryOf = ({ campaignId, now }: CommandContext, id: string, record: RollRecord): Edit =>
  creationOf('roll', id, { ...record, at: now, campaignId, deleted: false })

function reroll(context: CommandContext, characterId: string, command: SzilankCommand): CommandResult {
  const first = lastRollOf(context, characterId)
  if (!first || first.id !== command.of) throw new Refusal('not-possible-now')
  const reversal = reversalOf(context, first) ?? []
  const { name, record, edits: price } = spend(afterEdits(context, reversal), characterId, command)
  const paid = [...reversal, ...price, entryOf(context, context.newId(), record)]
  const { command: made, dice } = first.repeat
  const again = { ...afterEdits(context, paid), again: { first, dice } }
  const second = actionOfCommand(again, characterId, { ...made, typed: command.typed } as Command)
  return { name, edits: [...paid, ...second.edits] }
}

function oneForEachDocument(edits: Edit[]): Edit[] {
  const joined = new Map<string, Edit>()
  for (const edit of edits) {
    const earlier = joined.get(edit.kind + edit.id)
    joined.set(edit.kind + edit.id, { ...edit, ...earlier, set: { ...earlier?.set, ...edit.set } })
  }
  return [...joined.values()]
}

function refuseImpossibleFaces({ dice }: RollRecord): void {
  if (dice.some(({ face, thrown = [face], seenFace = face, faces }) => Math.max(...thrown, seenFace) > faces))
    throw new Refusal('not-possible-now')
}

export function actionOfCommand(context: CommandContext, characterId: string, command: Command): CommandAction {
  const { name, record, dice, again = command, ...effect } = resultOf(context, characterId, command)
  const edits = oneForEachDocument(effect.edits ?? [])
  if (!record) return { name: name ?? '', edits }
  refuseImpossibleFaces(record)
  const { edition } = context.rules
  const offer = dice && edition.tables.szilank.rerolls ? { by: characterId, dice, command: again } : undefined
  return {
    name: name ?? describeRollAction(edition, record, context.language),
    edits: withRepeat(context, [entryOf(context, context.rollId, record), ...edits], offer),
  }
}
