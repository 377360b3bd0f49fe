import { diceThrown, type Roller } from '@shared/core/dice'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { Die, RollRecord } from '@shared/game/table/schema'
import { t } from '../../locales/index'

export const rollDie: Roller = (faces) => 1 + Math.floor(Math.random() * faces)

/** Rolls whichever dice were not typed in from the table. */
export const recordOf = (who: string[], what: string, dice: Die[], typed?: TypedFaces): RollRecord => ({
  who,
  what,
  ...rollDiceWith(rollDie, dice, typed),
})

/** What a throw with Előny or Hátrány is, in words. */
export const throwLabel = (advantage: number): string =>
  t(advantage < 0 ? 'check.worstOf' : 'check.bestOf', { dice: diceThrown(advantage) })
