// A step whose dice come one by one, and the same step thrown again for a Szilánk.
import type { Roller } from '../../core/dice'
import { rollDiceWith, type TypedFaces } from '../table/dice'
import type { Die, DieRole, Rolled } from '../table/die'
import { loggedRole } from './logging'
import type { FighterId } from './schema'
import type { DiceSource } from './state/dice'
import type { DiceStepResult } from './state/steps'

export type DiceStep = (throws: DiceSource) => DiceStepResult<unknown>
export type FinishedStep = Exclude<DiceStepResult<unknown>, { asks: Die }>

/** The dice that stand, and those of the new ones that can be typed. */
export interface Reroll {
  kept: Rolled[]
  dice: Die[]
}

const DECIDING: DieRole[] = ['attack', 'manover', 'dying']

/** Only what it takes to ask for a real die. */
export const dieToType = ({ role, faces, advantage, openAdvantage }: Die): Die => ({
  role: loggedRole(role),
  faces,
  advantage,
  openAdvantage,
  terms: [],
})

/** A die outlasts a change to the step, as long as the step still calls for such a die. */
export function resumed(step: DiceStep, dice: Rolled[] = []): DiceStepResult<unknown> {
  let answer = step({})
  for (const die of dice) {
    const { asks, thrown } = answer
    if (asks?.role !== die.role || asks.faces !== die.faces || asks.advantage !== die.advantage) break
    answer = step({ faces: [...thrown, die] })
  }
  return answer
}

/** Goes on from these dice, and rolls each further one until one is to be waited for. */
export function rolledUntil(
  step: DiceStep,
  dice: Rolled[],
  roll: Roller,
  waitsFor: (die: Die) => boolean,
): DiceStepResult<unknown> {
  let answer = step({ faces: dice })
  while (answer.asks && !waitsFor(answer.asks))
    answer = step({ faces: [...answer.thrown, ...rollDiceWith(roll, [answer.asks]).dice] })
  return answer
}

/**
 * A reroll keeps the dice before the fighter's deciding one, and throws that and all after it anew. Of a step in
 * phases, the last one decided it.
 */
export function rerollOf(step: DiceStep, thrown: Rolled[], by: FighterId): Reroll | undefined {
  const index = thrown.findLastIndex((die) => die.by === by && DECIDING.includes(die.role))
  const deciding = thrown[index]
  if (!deciding) return undefined
  const kept = thrown.slice(0, index)
  // The best face shows which damage die the table may have to throw.
  const atBest = step({ faces: [...kept, deciding.faces], roll: () => 1 })
  const damage = atBest.thrown.slice(index).find(({ role }) => role === 'damage')
  return { kept, dice: [deciding, ...(damage ? [damage] : [])].map(dieToType) }
}

/** A fall throws its last die anew. */
export function rerollOfLast(thrown: Rolled[]): Reroll | undefined {
  const last = thrown.at(-1)
  return last && { kept: thrown.slice(0, -1), dice: [{ ...dieToType(last), role: last.role }] }
}

export function rerolled(step: DiceStep, kept: Rolled[], roll: Roller, [first, second]: TypedFaces = []): FinishedStep {
  let answer = step({ faces: kept })
  while (answer.asks) {
    const anew = answer.thrown.slice(kept.length)
    const isDamage = answer.asks.role === 'damage' && !anew.some(({ role }) => role === 'damage')
    const typed = anew.length === 0 ? first : isDamage ? second : undefined
    answer = step({ faces: [...answer.thrown, ...rollDiceWith(roll, [answer.asks], [typed ?? []]).dice] })
  }
  return answer
}
