// 061_03: how near a character is to fainting or death, and the KM's word on it.
import type { CharacterContext } from '../character/knowledge'
import type { Wounds } from '../character/schema'
import { lifeOf } from './life'
import { afterFailedVitalCheck } from './wounds'

/** One who has `fainted` failed a check and may wake; one who is `unconscious` has no box left, and must heal first. */
export type Danger = 'dead' | 'dying' | 'fainted' | 'unconscious' | 'mayFaint'

export function dangerOf(context: CharacterContext): Danger | undefined {
  const { condition, state } = lifeOf(context)
  if (condition === 'dead' || condition === 'dying') return condition
  if (context.character.wounds.state) return 'fainted'
  if (condition === 'unconscious') return condition
  return state === 4 ? 'mayFaint' : undefined
}

/** Without a roll: the dead live and the fainted wake, while the dying die and one in S4 faints. */
export function afterDangerOverruled(context: CharacterContext, danger: Danger): Wounds {
  const { state, ...marks } = context.character.wounds
  return danger === 'dead' || danger === 'fainted' ? marks : afterFailedVitalCheck(context)
}
