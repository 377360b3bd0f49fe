// A stored encounter lacks the wounds and effects that are its characters' own; a step and a campaign file want them at hand.
import { isDeepEqual } from '../../../core/patches'
import type { Wounds } from '../../character/schema'
import type { Effect } from '../../effects/schema'
import { unhurt } from '../../health/schema'
import { isOriginal, type Encounter, type FighterState, type StoredEncounter, type StoredFighter } from '../schema'

const hasWounds = (fighter: StoredFighter): fighter is FighterState => fighter.wounds !== undefined

/** The same object if it has them already. A fighter whose character is gone counts as unhurt. */
export function withWounds(encounter: StoredEncounter, woundsOf: (character: string) => Wounds | undefined): Encounter {
  const fighters = encounter.fighters.map((fighter): FighterState => {
    const own = encounter.phase !== 'ended' && isOriginal(fighter) ? woundsOf(fighter.character) : undefined
    if (hasWounds(fighter) && (!own || isDeepEqual(own, fighter.wounds))) return fighter
    return { ...fighter, wounds: own ?? unhurt() }
  })
  const isSame = fighters.every((fighter, index) => fighter === encounter.fighters[index])
  return isSame ? (encounter as Encounter) : { ...encounter, fighters }
}

/** The same object if it has them already. */
export function withOwnEffects(
  encounter: Encounter,
  effectsOf: (character: string) => Effect[] | undefined,
): Encounter {
  const fighters = encounter.fighters.map((fighter): FighterState => {
    const own = isOriginal(fighter) ? effectsOf(fighter.character) : undefined
    if (!own || isDeepEqual(own, fighter.effects ?? [])) return fighter
    return { ...fighter, effects: own.length > 0 ? own : undefined }
  })
  return fighters.every((fighter, index) => fighter === encounter.fighters[index])
    ? encounter
    : { ...encounter, fighters }
}
