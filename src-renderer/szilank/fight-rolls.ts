// A fight's step as a roll that a Szilánk can have made again.
import { isOriginal, type Encounter, type FighterId } from '@shared/game/fight/schema'
import type { DiceSource } from '@shared/game/fight/state/dice'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import type { DiceStepResult } from '@shared/game/fight/state/steps'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { DieRole } from '@shared/game/table/die'
import { useFight } from '../fight/fight'
import type { ResolvedStep } from '../fight/steps'
import { rollDie } from '../table/dice/roll'
import { useRerolls } from './rerolls'

export type StepWithDice = (context: FightContext, encounter: Encounter, throws: DiceSource) => DiceStepResult<unknown>

const DECIDING: DieRole[] = ['attack', 'manover', 'dying']

/**
 * Commits the step. A reroll keeps the dice before the fighter's deciding one, and throws that and all after it anew.
 * Of a step in phases, the last one decided it.
 */
export function commitRoll(by: FighterId, settled: ResolvedStep, step?: StepWithDice): void {
  const fight = useFight()
  const before = fight.encounter
  const commit = (): unknown => fight.commit(settled)
  const fighter = before?.fighters.find(({ id }) => id === by)
  const thrown = settled.encounter.story.slice(before?.story.length).flatMap(({ dice = [] }) => dice)
  const index = thrown.findLastIndex((die) => die.by === by && DECIDING.includes(die.role))
  const deciding = thrown[index]
  if (!before || !step || !fighter || !isOriginal(fighter) || !deciding) return void commit()
  const dice = [{ role: 'roll' as const, faces: deciding.faces, advantage: deciding.advantage, terms: [] }]
  function roll(typed?: TypedFaces): void {
    if (fight.encounter?.id !== before?.id) fight.open(before?.id)
    const faces = [...thrown.slice(0, index), ...rollDiceWith(rollDie, dice, typed).dice]
    const again = fight.encounter && step?.(fight.context, fight.encounter, { faces, roll: rollDie })
    if (again && !again.asks) void fight.commit({ ...settled, encounter: again.encounter })
  }
  useRerolls().make({ by: fighter.character, dice, roll }, commit)
}
