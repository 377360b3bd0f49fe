// A fall, a burn or a bruise outside a fight. Only the KM deals one.
import { diceFrom } from '../../game/fight/state/dice'
import { rerollOfLast } from '../../game/fight/throwing'
import { afterHazard, type Hazard, type Victim } from '../../game/health/hazards'
import { rollDiceWith, rolledBy, type TypedFaces } from '../../game/table/dice'
import type { Rolled } from '../../game/table/die'
import { characterEdits, requireCharacter, type CommandContext, type CommandResult } from './context'

export interface HazardCommand {
  kind: 'hazard'
  hazard: Hazard
  struck: Pick<Victim, 'id' | 'sfe' | 'rides'>
  /** The dice that have been thrown, or in a reroll those that stand. */
  kept: Rolled[]
  typed?: TypedFaces
  secret?: boolean
}

export function markHazard(context: CommandContext, id: string, command: HazardCommand): CommandResult {
  const { hazard, struck, kept, typed, secret } = command
  const { roll, again } = context
  const victim = { ...struck, sheet: context.sheetOf(requireCharacter(context, id)) }
  const faces = [...kept, ...rollDiceWith(roll, again?.dice ?? [], typed).dice]
  const dice: Rolled[] = []
  const { character, harm, thrownOff, faints } = afterHazard(victim, hazard, diceFrom({ faces, roll }, dice))
  const { effects, wounds } = character
  const reroll = rerollOfLast(dice)
  const second: HazardCommand = { ...command, kept: reroll?.kept ?? [] }
  return {
    dice: reroll?.dice,
    again: second,
    edits: characterEdits(context, id, (draft) => Object.assign(draft, { effects, wounds })),
    record: {
      ...rolledBy([character]),
      about: { kind: 'harm', cause: hazard.cause, harm, thrownOff: thrownOff || undefined, faints },
      dice,
      ...(secret && { secret }),
    },
  }
}
