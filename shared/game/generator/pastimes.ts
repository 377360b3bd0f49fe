// What a character picks up on the way, once the archetype's own wishes are ahead of the level.
import pastimes from './data/pastimes.json'

export interface Pastimes {
  skills: string[]
  fortelyok: string[]
}

/** By the id of a suggested archetype. */
export const PASTIMES = new Map<string, Pastimes>(Object.entries(pastimes.byArchetype))

/** For a campaign's own archetype, and for a veteran who has run out of what suits the trade. */
export const COMMON_PASTIMES: Pastimes = pastimes.common
