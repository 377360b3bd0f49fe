import type { Holder } from '@shared/game/character/knowledge'
import type { Wounds } from '@shared/game/character/schema'
import type { Change } from '../../roster/characters'

/** An edit may be run again on a newer state, so the wounds are worked out from the character that it is given. */
export const changeOfWounds =
  ({ rules }: Pick<Holder, 'rules'>, woundsOf: (holder: Holder) => Wounds): Change =>
  (draft) =>
    (draft.wounds = woundsOf({ rules, character: draft }))
