// A fight's step as a roll that a Szilánk can have made again.
import { eventsBetween } from '@shared/game/fight/logging'
import { isOriginal, type Encounter, type FighterId } from '@shared/game/fight/schema'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { rerollOf, rerolled } from '@shared/game/fight/throwing'
import type { TypedFaces } from '@shared/game/table/dice'
import { useFight } from '../fight/fight'
import type { ResolvedStep } from '../fight/steps'
import { rollDie } from '../table/dice/roll'
import { useRerolls } from './rerolls'

/** Where a step is taken. */
interface Stage {
  context: FightContext
  encounter?: Encounter
  commit(settled: ResolvedStep): unknown
}

/** The fight that is open now, even if another has been opened by the time of the reroll. */
function openFight(): () => Stage {
  const fight = useFight()
  const id = fight.encounter?.id
  return () => {
    if (fight.encounter?.id !== id) fight.open(id)
    return fight
  }
}

export function commitRoll(by: FighterId, settled: ResolvedStep, stage = openFight()): void {
  const { encounter: before, context } = stage()
  const { again } = settled
  const commit = (): unknown => stage().commit(settled)
  const fighter = before?.fighters.find(({ id }) => id === by)
  const mayBeRerolled = context.rules.edition.tables.szilank.rerolls && fighter && isOriginal(fighter)
  if (!mayBeRerolled || !before || !again) return void commit()
  const thrown = eventsBetween(before, settled.encounter).flatMap(({ dice = [] }) => dice)
  const reroll = rerollOf((throws) => again(context, before, throws), thrown, by)
  if (!reroll) return void commit()

  const roll = (typed?: TypedFaces): void => {
    const fight = stage()
    const now = fight.encounter ?? before
    const { encounter } = rerolled((throws) => again(fight.context, now, throws), reroll.kept, rollDie, typed)
    void fight.commit({ ...settled, encounter })
  }
  useRerolls().make({ by: fighter.character, dice: reroll.dice, roll }, commit)
}
