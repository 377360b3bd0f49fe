import { diceThrown, type Roller } from '@shared/core/dice'
import { rollDiceWith, rolledBy, type TypedFaces } from '@shared/game/table/dice'
import type { RollSubject } from '@shared/game/table/roll-subject'
import type { Die, RollRecord } from '@shared/game/table/schema'
import { t } from '../../locales/index'

export const rollDie: Roller = (faces) => 1 + Math.floor(Math.random() * faces)

/** Rolls whichever dice were not typed in from the table. */
export const recordOf = (
  who: { id: string; name: string }[],
  about: RollSubject,
  dice: Die[],
  typed?: TypedFaces,
  secret = false,
): RollRecord => ({
  ...rolledBy(who),
  about,
  ...rollDiceWith(rollDie, dice, typed),
  ...(secret && { secret }),
})

/** What a throw with Előny or Hátrány is, in words. */
export const throwLabel = (advantage: number): string =>
  t(advantage < 0 ? 'check.worstOf' : 'check.bestOf', { dice: diceThrown(advantage) })
