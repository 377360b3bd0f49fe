// Giving a character an effect, or changing one, with the FP that it marks.
import { total } from '../../core/breakdown'
import { Refusal } from '../../core/refusal'
import type { CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import { lifeOf } from '../health/life'
import { woundsAfter } from '../health/wounds'
import { changesOf, hasStatus, newStatus, withAdded, withoutEffects } from './effects'
import type { Effect } from './schema'

/** E5: how many boxes an effect fills with FP. */
export function boxesToFill(context: CharacterContext, effect: Effect): number {
  const columns = changesOf(context, effect).find(({ target }) => target === 'fpColumns')?.amount
  return columns
    ? total(
        lifeOf(context)
          .columns.slice(0, columns)
          .map(({ boxes }) => boxes),
      )
    : 0
}

/** E5: marks the FP that the effect brings, and notes how many it holds. */
function withFpMarked(context: CharacterContext, effect: Effect): { effect: Effect; wounds: Character['wounds'] } {
  const { wounds } = context.character
  const held = boxesToFill(context, effect) - wounds.ep
  if (held <= 0) return { effect, wounds }
  return {
    effect: { ...effect, heldFp: held },
    wounds: held > wounds.fp ? woundsAfter(wounds, lifeOf(context).ep.total, { fp: held - wounds.fp }) : wounds,
  }
}

/** E4: a status that it has already is stored a second time, with its own end. */
export function withEffect(context: CharacterContext, given: Effect): Character {
  const { rules, character } = context
  const { effect, wounds } = withFpMarked(context, given)
  return { ...character, wounds, effects: withAdded(rules, character.effects, effect) }
}

/** On, it has the status once, at its first grade; off, it has it at no grade. */
export function withStatusSet(context: CharacterContext, id: string, isOn: boolean): Character {
  const { rules, character } = context
  if (!isOn) return withoutEffects(character, (effect) => effect.kind === 'status' && effect.id === id)
  return hasStatus(character, id) ? character : withEffect(context, newStatus(rules, id))
}

/** A key that is present is set, even to nothing. A new grade marks the FP that it brings. */
export function withEffectEdited(context: CharacterContext, uid: string, edits: Partial<Effect>): Character {
  const { character } = context
  const was = character.effects.find((effect) => effect.uid === uid)
  if (!was) throw new Refusal('not-found')
  const edited = { ...was, ...edits }
  const { effect, wounds } =
    edited.kind === 'status' && edited.grade !== was.grade
      ? withFpMarked(context, { ...edited, heldFp: undefined })
      : { effect: edited, wounds: character.wounds }
  return { ...character, wounds, effects: character.effects.map((held) => (held === was ? effect : held)) }
}
