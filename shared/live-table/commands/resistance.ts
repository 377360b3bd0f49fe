// The resistance to a dose of poison that has fallen due. Only the KM calls for it.
import { resistanceTo, type PendingDose } from '../../game/poison/dose'
import { afterDose, faintingByDose } from '../../game/poison/settling'
import { diceOfCheck, rollDiceWith, rolledBy, type TypedFaces } from '../../game/table/dice'
import { characterEdits, requireCharacter, type CommandContext, type CommandResult } from './context'

export interface ResistanceCommand {
  kind: 'resistance'
  pending: PendingDose
  typed?: TypedFaces
}

export function resist(context: CommandContext, id: string, { pending, typed }: ResistanceCommand): CommandResult {
  const victim = { rules: context.rules, character: requireCharacter(context, id) }
  const { strength, staysSecret } = pending.dose
  const dice = context.again?.dice ?? diceOfCheck(resistanceTo(victim, pending.dose))
  const { dice: thrown, outcome } = rollDiceWith(context.roll, dice, typed)
  const hasPassed = outcome === 'success'
  const { dice: more, faints } = faintingByDose(victim, pending, hasPassed, context.roll)
  const { effects, wounds } = afterDose(victim, pending, hasPassed, faints)
  return {
    dice,
    edits: characterEdits(context, id, (draft) => Object.assign(draft, { effects, wounds })),
    record: {
      ...rolledBy([victim.character]),
      about: { kind: 'resistance', poison: pending.name, strength, faints },
      dice: [...thrown, ...more],
      outcome,
      ...(staysSecret && { secret: true }),
    },
  }
}
