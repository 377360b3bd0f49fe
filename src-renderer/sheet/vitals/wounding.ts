import type { CharacterContext } from '@shared/game/character/knowledge'
import type { Wounds } from '@shared/game/character/schema'
import { withoutSpentStabilising } from '@shared/game/health/tending'
import { isSeat } from '../../app/bridge'
import type { CharacterRecipe } from '../../roster/characters'

/** An edit may be run again on a newer state, so the wounds are worked out from the character that it is given. */
export const changeOfWounds =
  ({ rules }: Pick<CharacterContext, 'rules'>, woundsOf: (context: CharacterContext) => Wounds): CharacterRecipe =>
  (draft) => {
    draft.wounds = woundsOf({ rules, character: draft })
    // A seat may not write effects, so the host does this for it.
    if (!isSeat) draft.effects = withoutSpentStabilising({ rules, character: draft }).effects
  }
