// What a character picks up on the way, once the archetype's own wishes are ahead of the level.
import { alternativesOf } from './archetype'
import pastimes from './data/pastimes.json'
import { shuffled, type SeededRandom } from './seeded-random'

interface Pastimes {
  skills: string[]
  fortelyok: string[]
}

/** By the id of a suggested archetype. */
export const PASTIMES = new Map<string, Pastimes>(Object.entries(pastimes.byArchetype))

/** For a campaign's own archetype, and for a veteran who has run out of what suits the trade. */
export const COMMON_PASTIMES: Pastimes = pastimes.common

/** The lists overlap and are soon bought out, so without a taste of their own all veterans would know the same. */
const LIKED_SHARE = 0.45

/** The wishes in the seed's order, each cut to the alternatives that the character has a taste for. */
export const likedPastimes = (random: SeededRandom, wishes: string[]): string[] =>
  shuffled(random, wishes).flatMap((wish) => {
    const { ids, subjects } = alternativesOf(wish)
    const liked = ids.filter((id) => random(`likes/${id}`) < LIKED_SHARE).join('|')
    if (!liked) return []
    return subjects.length > 0 ? `${liked}:${subjects.join('|')}` : liked
  })
