// The Manőverek that are worth offering to one fighter against another.
import { planManover, whyUnfit, type PlannedManover } from '../attack/manover-plan'
import type { Manover } from '../catalog/entry'
import type { Encounter, FighterId } from '../schema'
import { fightStateOf, type FightContext } from '../state/fight-state'

/** One that only a tactic or this round forbids is offered too, and says why when it is chosen. */
export function manoversFor(context: FightContext, encounter: Encounter, actor: FighterId, foe: FighterId): Manover[] {
  const fight = fightStateOf(context, encounter)
  const plan = ({ id }: Manover): PlannedManover => planManover(fight, { actor, foe, manover: id })
  // Planning is slow, and its setting is the same for every Manőver against one foe.
  let againstOne: PlannedManover | undefined
  return fight.fights.manovers.all.filter((manover) => {
    const planned = manover.against ? plan(manover) : (againstOne ??= plan(manover))
    return !whyUnfit({ ...planned, manover, variant: undefined })
  })
}
