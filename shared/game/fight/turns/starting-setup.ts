// A fight spends its surprise and knocks its fighters down, so how it began is noted for playing it again.
import { isOriginal, type ActiveEntry, type Encounter } from '../schema'
import { noneIfEmpty } from './passing-on'

/** A grapple or a guard names a fighter by a number that the copy does not keep. */
const copiesOf = (choices: ActiveEntry[] = []): ActiveEntry[] | undefined =>
  noneIfEmpty(choices.filter(({ other }) => !other).map((choice) => ({ ...choice })))

export function noteStartingSetup(encounter: Encounter): void {
  for (const group of [encounter, ...encounter.sides])
    if (group.conditions) group.startedWith = copiesOf(group.conditions)
  for (const fighter of encounter.fighters) {
    const { weapon, opensWith, tactics, conditions, received, pendingEffects, overrules } = fighter
    const setup = {
      weapon,
      opensWith,
      tactics: copiesOf(tactics),
      conditions: copiesOf(conditions),
      received: received && [...received],
      pendingEffects: pendingEffects?.map(({ uid, ...effect }) => effect),
      overrules: overrules && { ...overrules },
    }
    if (!isOriginal(fighter) || Object.values(setup).some(Boolean)) fighter.startedWith = setup
  }
}
