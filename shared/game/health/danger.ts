// 061_03: how near a character is to fainting or death, and the KM's word on it.
import type { Holder } from '../character/knowledge'
import type { Wounds } from '../character/schema'
import { lifeOf } from './life'
import { afterFailedVitalCheck } from './wounds'

/** One who has `fainted` failed a check and may wake; one who is `unconscious` has no box left, and must heal first. */
export type Danger = 'dead' | 'dying' | 'fainted' | 'unconscious' | 'mayFaint'

export function dangerOf(holder: Holder): Danger | undefined {
  const { condition, state } = lifeOf(holder)
  if (condition === 'dead' || condition === 'dying') return condition
  if (holder.character.wounds.state) return 'fainted'
  if (condition === 'unconscious') return condition
  return state === 4 ? 'mayFaint' : undefined
}

/** Without a roll: the dead live and the fainted wake, while the dying die and one in S4 faints. */
export function afterDangerOverruled(holder: Holder, danger: Danger): Wounds {
  const { state, ...marks } = holder.character.wounds
  return danger === 'dead' || danger === 'fainted' ? marks : afterFailedVitalCheck(holder)
}
