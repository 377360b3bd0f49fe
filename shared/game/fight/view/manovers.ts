// The Manőverek that are worth offering to one fighter against another.
import { bansOf, planManover } from '../attack/manover-plan'
import type { Manover } from '../catalog/entry'
import type { Encounter, FighterId } from '../schema'
import type { BanCode } from '../state/bans'
import { fightStateOf, type FightContext } from '../state/fight-state'

/** What follows from who and where the two are. One that only a tactic or this round forbids is offered, and says why. */
const OUT_OF_PLACE: BanCode[] = ['barred', 'grapple', 'smaller', 'formation', 'untrained']

export function manoversFor(context: FightContext, encounter: Encounter, actor: FighterId, foe: FighterId): Manover[] {
  const fight = fightStateOf(context, encounter)
  return fight.fights.manovers.all.filter(
    ({ id }) =>
      !bansOf(fight, planManover(fight, { actor, foe, manover: id })).some(({ code }) => OUT_OF_PLACE.includes(code)),
  )
}
