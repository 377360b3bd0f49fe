// A step of a character's fight, as the effect of a command.
import { editOf } from '../../../api/edits'
import { idInCampaign } from '../../../api/keys'
import { characterChangesOf, type SettledStep } from '../../../game/fight/consequences'
import { recordOfStep } from '../../../game/fight/logging'
import { asStored } from '../../../game/fight/schema'
import type { TypedFaces } from '../../../game/table/dice'
import type { Die } from '../../../game/table/die'
import { withEncounterUids } from '../../../game/uids'
import { describeStep } from '../../../wording/fights'
import { characterEdits, characterIn, refuseUnless, type CommandContext, type CommandResult } from '../context'
import { findFighter, type FighterInEncounter } from './turn'

export function requireFighter(context: CommandContext, characterId: string): FighterInEncounter {
  const { rules, running } = context
  const sheets = new Map(
    [...new Set(running.flatMap(({ fighters }) => fighters.map(({ character }) => character)))].map((id) => {
      const character = characterIn(context, id)
      return [id, character && context.sheetOf(character)]
    }),
  )
  const fighting = findFighter({ rules, running, sheetOf: (id) => sheets.get(id) }, running, characterId)
  refuseUnless(fighting)
  return fighting
}

export function resultOfStep(
  context: CommandContext,
  { encounter: before }: FighterInEncounter,
  step: SettledStep,
): CommandResult {
  const { campaignId, newId, language } = context
  const key = idInCampaign(campaignId, before.id)
  const held = context.document('encounter', key)
  refuseUnless(held)
  const after = withEncounterUids({ ...asStored(step.encounter), campaignId, deleted: false }, newId)
  return {
    name: describeStep(before, step.encounter, language),
    record: recordOfStep(before, step),
    edits: [
      editOf('encounter', key, held, after),
      ...characterChangesOf(before, step).flatMap(({ character, change }) =>
        characterEdits(context, character, change),
      ),
    ],
  }
}

/** Before any is thrown: a refusal that came only after a hit would tell of the hit, and allow another try. */
export const refuseImpossible = (dice: Pick<Die, 'faces'>[], typed: TypedFaces = []): void =>
  refuseUnless(dice.every(({ faces }, index) => (typed[index] ?? []).every((face = 1) => face <= faces)))
