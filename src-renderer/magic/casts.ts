// A cast outside a fight's turn, as one action.
import { fainted, rollFainting } from '@shared/game/health/fainting'
import { rollCast } from '@shared/game/magic/cast'
import { planCast, type CastOrder, type CastScene, type Participant } from '@shared/game/magic/cast-plan'
import { payForCasting } from '@shared/game/magic/casting'
import { afterImpact } from '@shared/game/magic/impact'
import type { TypedFaces } from '@shared/game/table/dice'
import type { RollSubject } from '@shared/game/table/roll-subject'
import { isFighting } from '../fight/is-fighting'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { rollRepeatably } from '../szilank/rerolls'
import { useLog } from '../table/dice/log'
import { rollDie } from '../table/dice/roll'
import { useParty } from '../table/party'

export function sceneOf(casterId: string): CastScene | undefined {
  const characters = useCharacters()
  const { campOf } = useParty()
  const own = characters.getUndeleted(casterId)
  function find(id: string): Participant | undefined {
    const character = characters.getUndeleted(id)
    if (!own || !character) return undefined
    const isFriend = campOf(character) === campOf(own)
    return { id, name: displayName(character), sheet: characters.sheetOf(character), isFriend }
  }
  const caster = find(casterId)
  return caster && { caster, find, isFighting: isFighting(casterId) }
}

function perform(casterId: string, order: CastOrder, typed?: TypedFaces): string | undefined {
  const scene = sceneOf(casterId)
  if (!scene) return undefined
  const plan = planCast(scene, order)
  const { spends } = plan.casting
  const { duel, impacts, ...rolled } = rollCast(plan, rollDie, typed)
  const about: RollSubject = {
    kind: 'cast',
    spell: plan.spell.name,
    kisszfera: plan.spell.priest?.kisszfera,
    duel: rolled.dice.some(({ role }) => role === 'will') ? undefined : duel,
    kegy: spends.kegy || undefined,
  }
  const { rules } = scene.caster.sheet
  const characters = useCharacters()
  const edits = [...new Set([casterId, ...impacts.map(({ id }) => id)])].flatMap((id) =>
    characters.editFor(id, (draft) => {
      if (id === casterId) payForCasting(draft, spends)
      for (const impact of impacts.filter((each) => each.id === id)) {
        const { wounds, effects } = afterImpact({ rules, character: draft }, impact)
        Object.assign(draft, { wounds, effects })
        const { dice, faints } = rollFainting({ rules, character: draft }, impact.harm, rollDie)
        if (faints === undefined) continue
        rolled.dice.push(...dice)
        impact.result.faints = faints
        if (faints) draft.wounds = fainted(draft).wounds
      }
    }),
  )
  const results = impacts.map(({ id, result }) => ({ ...result, character: id }))
  return useLog().record(
    { who: [scene.caster.name], by: [casterId], about: { ...about, results }, ...rolled },
    ...edits,
  )
}

/** Returns the id of its entry in the log. */
export function castSpell(casterId: string, order: CastOrder, typed?: TypedFaces): string | undefined {
  const scene = sceneOf(casterId)
  const dice = scene ? planCast(scene, order).dice : []
  if (dice.length === 0) return perform(casterId, order)
  return rollRepeatably({ by: casterId, dice, roll: (faces) => perform(casterId, order, faces) }, typed)
}
