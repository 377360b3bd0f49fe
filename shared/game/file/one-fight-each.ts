// A character is in one running fight at a time, also when the fights come from a file.
import { isOriginal, type StoredEncounter, type StoredFighter } from '../fight/schema'
import { isFightingIn, newcomersOf } from '../fight/state/running'

/** One who stays out of an encounter, being in another. */
export interface Absence {
  name: string
  /** The names of the two. */
  encounter: string
  fightsIn: string
}

/**
 * It stays listed, so the KM can bring it back. The story gets no line: the next merge would take that for the fight
 * having been played on here.
 */
function withoutFighter(encounter: StoredEncounter, { id }: StoredFighter): StoredEncounter {
  const fighters = encounter.fighters.map((fighter): StoredFighter => {
    if (fighter.id === id) return { ...fighter, out: 'left', within: undefined }
    const conditions = fighter.conditions.filter(({ other }) => other !== id)
    if (!fighter.members?.includes(id) || fighter.out === 'left') return { ...fighter, conditions }
    const members = fighter.members.filter((member) => member !== id)
    return { ...fighter, conditions, members, out: members.length > 0 ? fighter.out : 'left' }
  })
  return { ...encounter, fighters }
}

/**
 * `fights` are as they are here and as they would be, the oldest first. A character stays in the fight that it is in,
 * or else in the latest that it would enter. Gives the fights that had to change.
 */
export function inOneFightEach(fights: { before?: StoredEncounter; after: StoredEncounter }[]): {
  changed: StoredEncounter[]
  absences: Absence[]
} {
  const places = new Map<string, StoredEncounter>()
  for (const { before, after } of fights)
    for (const { character } of after.fighters.filter(isOriginal))
      if (before && isFightingIn(before, character) && isFightingIn(after, character)) places.set(character, after)

  const absences: Absence[] = []
  const changed = fights.toReversed().flatMap(({ before, after }) => {
    let result = after
    for (const fighter of newcomersOf(before, after)) {
      const place = places.get(fighter.character) ?? after
      places.set(fighter.character, place)
      if (place === after) continue
      absences.push({ name: fighter.name, encounter: after.name, fightsIn: place.name })
      result = withoutFighter(result, fighter)
    }
    return result === after ? [] : [result]
  })
  return { changed, absences }
}
