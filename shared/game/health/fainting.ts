// 061_04: the S4 check, for harm that does not come from a fight's step.
import type { Roller } from '../../core/dice'
import { attemptBy } from '../checks/attempt'
import type { CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import type { CheckRolls } from '../checks/rolls'
import { combineAll, effectSources } from '../effects/resolve'
import { diceOfCheck, passed, rollDiceWith } from '../table/dice'
import type { Die, Rolled } from '../table/die'
import { stayingConscious } from '../table/situations'
import type { Harm } from './damage'
import { dangerOf } from './danger'

const isUndead = (context: CharacterContext): boolean =>
  Boolean(context.character.creature?.undead) || combineAll(effectSources(context)).undead !== undefined

/** Of one on whom the harm is marked already. Nothing if it calls for none. */
export function faintingCheckAfter(context: CharacterContext, harm?: Harm): CheckRolls | undefined {
  if (!harm || harm.ep + harm.fp === 0 || dangerOf(context) !== 'mayFaint' || isUndead(context)) return undefined
  const { rules, character } = context
  return attemptBy({ rules, setup: stayingConscious(rules), opponent: 0 }, character).rolls
}

export const fainted = (character: Character): Character => ({
  ...character,
  wounds: { ...character.wounds, state: 'unconscious' },
})

/** `faints` is left out where no check was due. */
export function rollFainting(
  context: CharacterContext,
  harm: Harm | undefined,
  roll: Roller,
): { dice: Rolled[]; faints?: boolean } {
  const check = faintingCheckAfter(context, harm)
  if (!check) return { dice: [] }
  const { dice } = rollDiceWith(
    roll,
    diceOfCheck(check).map((die): Die => ({ ...die, role: 'faint' })),
  )
  return { dice, faints: !dice.every(passed) }
}
