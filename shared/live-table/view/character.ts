// A JK as everybody sees it, and as its own player does.
import { memoize } from '../../core/memoize'
import type { Character } from '../../game/character/schema'
import { lifeOf } from '../../game/health/life'
import { characterForPlayers } from '../../game/players-view'
import type { CampaignData } from '../campaign-data'
import type { SeenCharacter } from '../view-types'

/** An effect's source may be a foe's true name. A character who has not changed is not gone through again. */
export const characterForSeat = memoize((whole: Character): Character => {
  const character = characterForPlayers(whole)
  return { ...character, effects: character.effects.map(({ source, ...effect }) => effect) }
})

export function seenCharacter(data: CampaignData, whole: Character): SeenCharacter {
  // Worked out without its secret effects, which the numbers would give away.
  const character = characterForSeat(whole)
  const { ep, condition } = lifeOf({ rules: data.rules, character })
  return {
    id: character.id,
    name: character.name,
    portrait: data.portraitOf(character.id),
    boxes: ep.total,
    ep: character.wounds.ep,
    fp: character.wounds.fp,
    condition,
    effects: character.effects.map(({ name, grade }) => ({ name, grade })),
  }
}
