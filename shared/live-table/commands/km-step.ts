// A step with dice that the KM takes for a character, with all that he may set. A seat can only have it rolled again.
import { characterChangesOf, type SettledStep } from '../../game/fight/consequences'
import { attackDieOf, rerollOfMove, stepOf, type DiceMove } from '../../game/fight/dice-moves'
import { recordOfStep } from '../../game/fight/logging'
import { isOriginal, type Encounter, type FighterId } from '../../game/fight/schema'
import type { FightContext } from '../../game/fight/state/fight-state'
import { rerolled } from '../../game/fight/throwing'
import { DUELLIST, stageDuel } from '../../game/fight/turns/duel'
import type { TypedFaces } from '../../game/table/dice'
import type { Rolled } from '../../game/table/die'
import { describeStep } from '../../wording/fights'
import { characterEdits, characterIn, requireCharacter, type CommandContext, type CommandResult } from './context'
import { resultOfStep, refuseImpossible, requireFighter } from './fight/step'
import type { RerollOffer } from './rerolls'

interface Throwing {
  move: DiceMove
  /** The dice that have been thrown, or in a reroll those that stand. */
  kept: Rolled[]
  typed?: TypedFaces
}

/** In the character's running fight. */
export interface StepCommand extends Throwing {
  kind: 'step'
}

/** At one foe, outside a fight. */
export interface DuelCommand extends Throwing {
  kind: 'duel'
  /** The log shows the blows that share it as one entry. */
  id: string
  foeId: string
  side: number
  secret?: boolean
}

/** For a step that the KM's window takes itself. A copy has no Szilánk to roll again with. */
export function offerOfStep(
  context: FightContext,
  before: Encounter,
  by: FighterId,
  move: DiceMove,
  thrown: Rolled[],
): RerollOffer | undefined {
  const fighter = before.fighters.find(({ id }) => id === by)
  if (!context.rules.edition.tables.szilank.rerolls || !fighter || !isOriginal(fighter) || fighter.within)
    return undefined
  const reroll = rerollOfMove(context, before, move, thrown, by)
  if (!reroll) return undefined
  const command: StepCommand = { kind: 'step', move, kept: reroll.kept }
  return { by: fighter.character, dice: reroll.dice, command }
}

function thrownOn(
  { roll, again }: CommandContext,
  context: FightContext,
  before: Encounter,
  by: FighterId,
  command: StepCommand | DuelCommand,
): Pick<CommandResult, 'dice' | 'again'> & { settled: SettledStep } {
  const { move, kept } = command
  const offered = again?.dice ?? []
  const typed = command.typed?.slice(0, offered.length)
  refuseImpossible(offered, typed)
  const { encounter, thrown } = rerolled(stepOf(context, before, move), kept, roll, typed)
  const reroll = rerollOfMove(context, before, move, thrown, by)
  const second = { ...command, kept: reroll?.kept }
  return { settled: { encounter, attackDie: attackDieOf(context, before, move) }, dice: reroll?.dice, again: second }
}

export function runFightStep(context: CommandContext, characterId: string, command: StepCommand): CommandResult {
  const fighting = requireFighter(context, characterId)
  const { settled, ...reroll } = thrownOn(context, fighting.context, fighting.encounter, fighting.fighter.id, command)
  return { ...resultOfStep(context, fighting, settled), ...reroll }
}

export function strikeInDuel(context: CommandContext, characterId: string, command: DuelCommand): CommandResult {
  const { id, foeId, side, secret } = command
  const fightContext: FightContext = {
    rules: context.rules,
    sheetOf(each) {
      const character = characterIn(context, each)
      return character && context.sheetOf(character)
    },
  }
  const before = stageDuel(
    fightContext,
    id,
    requireCharacter(context, characterId),
    requireCharacter(context, foeId),
    side,
  )
  const { settled, ...reroll } = thrownOn(context, fightContext, before, DUELLIST, command)
  return {
    ...reroll,
    name: describeStep(before, settled.encounter, context.language),
    record: recordOfStep(before, { ...settled, secret }),
    edits: characterChangesOf(before, settled).flatMap(({ character, change }) =>
      characterEdits(context, character, change),
    ),
  }
}
