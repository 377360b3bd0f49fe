// A step of the open fight as a roll that a Szilánk can have made again.
import type { FighterId } from '@shared/game/fight/schema'
import { offerOfStep } from '@shared/live-table/commands/km-step'
import { useFight } from '../fight/fight'
import type { ResolvedStep } from '../fight/steps'

export async function commitRoll(by: FighterId, settled: ResolvedStep, name?: string): Promise<void> {
  const { encounter: before, context, commit } = useFight()
  if (!before) return
  await commit(settled, name, offerOfStep(context, before, by, settled.move, settled.thrown))
}
