// What the screen has room for, and what it gives that room to.
import { isDeepEqual } from '@shared/core/patches'
import type { SeenFight, SeenFighter, ShownByKm } from '@shared/live-table/view-types'

/** Three columns of twelve. */
export const MOST_FIGHTERS = 36

/** In rem, by the number of columns. In larger type a long word would not fit on its line. */
export const LARGEST_TYPE = { 1: 1.6, 2: 1.2, 3: 0.8 }

export const columnsFor = (fighters: number): 1 | 2 | 3 => (fighters <= 8 ? 1 : fighters <= 24 ? 2 : 3)

const isOut = ({ condition }: SeenFighter): boolean => condition === 'down' || condition === 'dead'

/** Of too many, the fallen are left out first, then those whose turn is farthest off. A JK always stays. */
export function listedFighters({ fighters, turn }: SeenFight): SeenFighter[] {
  if (fighters.length <= MOST_FIGHTERS) return fighters
  const from = Math.max(
    0,
    fighters.findIndex(({ id }) => id === turn),
  )
  const urgency = (fighter: SeenFighter): number =>
    fighter.characterId || fighter.id === turn ? 0 : isOut(fighter) ? 2 : 1
  const coming = [...fighters.slice(from), ...fighters.slice(0, from)]
  const kept = new Set(coming.sort((first, other) => urgency(first) - urgency(other)).slice(0, MOST_FIGHTERS))
  return fighters.filter((fighter) => kept.has(fighter))
}

/** The id of the diary's entry that the KM has just shown, which comes before the scene until that changes. */
export function entryJustShown(before: ShownByKm, now: ShownByKm, last?: string): string | undefined {
  const isIn = ({ diary }: ShownByKm, wanted?: string): boolean => diary.some(({ id }) => id === wanted)
  const added = now.diary.find(({ id }) => !isIn(before, id))
  // The list holds only the latest, so an older one moves up to its end when another is hidden.
  const hasMovedUp = added === now.diary.at(-1) && now.diary.length <= before.diary.length
  if (added && !hasMovedUp) return added.id
  return isIn(now, last) && (!now.scene || isDeepEqual(before.scene, now.scene)) ? last : undefined
}
