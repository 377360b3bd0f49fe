// A cast outside a fight's turn.
import { fainted, rollFainting } from '../../game/health/fainting'
import { rollCast } from '../../game/magic/cast-results'
import { planCast, type CastOrder, type CastContext, type Participant } from '../../game/magic/cast-plan'
import { payForCasting } from '../../game/magic/casting-checks'
import { afterImpact } from '../../game/magic/impact'
import { campOf, type Camp } from '../../game/table/camps'
import type { TypedFaces } from '../../game/table/dice'
import type { RollSubject } from '../../game/table/roll-subject'
import {
  characterEdits,
  characterIn,
  isFighting,
  nameIn,
  requireCharacter,
  type CommandContext,
  type CommandResult,
} from './context'

export interface CastCommand {
  kind: 'cast'
  order: CastOrder
  typed?: TypedFaces
  secret?: boolean
  /** Where the KM has overruled that a JK is a friend and an NJK a foe. */
  camps?: Record<string, Camp>
}

export function castContextOf(context: CommandContext, casterId: string, camps?: CastCommand['camps']): CastContext {
  const own = requireCharacter(context, casterId)
  const participant = (character: typeof own): Participant => ({
    id: character.id,
    name: nameIn(context, character),
    sheet: context.sheetOf(character),
    isFriend: campOf(character, camps) === campOf(own, camps),
  })
  function find(id: string): Participant | undefined {
    const character = characterIn(context, id)
    return character && participant(character)
  }
  return { caster: participant(own), find, isFighting: isFighting(context, casterId) }
}

export function cast(
  context: CommandContext,
  casterId: string,
  { order, typed, camps, secret }: CastCommand,
): CommandResult {
  const { rules, roll } = context
  const plan = planCast(castContextOf(context, casterId, camps), order)
  const { spends } = plan.casting
  const { duel, impacts, ...rolled } = rollCast(plan, roll, typed)
  const edits = [...new Set([casterId, ...impacts.map(({ id }) => id)])].flatMap((id) =>
    characterEdits(context, id, (draft) => {
      if (id === casterId) payForCasting(draft, spends)
      for (const impact of impacts.filter((each) => each.id === id)) {
        const { wounds, effects } = afterImpact({ rules, character: draft }, impact)
        Object.assign(draft, { wounds, effects })
        const { dice, faints } = rollFainting({ rules, character: draft }, impact.harm, roll)
        if (faints === undefined) continue
        rolled.dice.push(...dice)
        impact.result.faints = faints
        if (faints) draft.wounds = fainted(draft).wounds
      }
    }),
  )
  const about: RollSubject = {
    kind: 'cast',
    spell: plan.spell.name,
    kisszfera: plan.spell.priest?.kisszfera,
    duel: rolled.dice.some(({ role }) => role === 'will') ? undefined : duel,
    kegy: spends.kegy || undefined,
    results: impacts.map(({ id, result }) => ({ ...result, character: id })),
  }
  const record = { who: [plan.caster.name], by: [casterId], about, ...rolled, ...(secret && { secret }) }
  return { record, edits, dice: plan.dice.length > 0 ? plan.dice : undefined }
}
