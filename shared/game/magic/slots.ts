// k20's 102_05: the Rekeszek. Each is known by its place, 0 being the highest.
import type { Character } from '../character/schema'
import type { CasterContext } from './casting-rules'

export const spentSlots = ({ caster }: Character): number[] => caster?.spentSlots ?? []

/** One for each target, the lowest that will do. None for a free spell; nothing if too few are left. */
export function slotsFor(
  { magic: { slots = [] }, character }: CasterContext,
  strength: number,
  targets: number,
): number[] | undefined {
  if (strength <= freeStrength(slots)) return []
  const fitting = slots.flatMap((slot, place) =>
    slot >= strength && !spentSlots(character).includes(place) ? [place] : [],
  )
  return fitting.length >= targets ? fitting.slice(-targets) : undefined
}

/** The lowest comes back first. */
export const afterAnHour = (spent: number[]): number[] => spent.filter((place) => place < Math.max(...spent))

/** A spell that is weaker than the weakest Rekesz takes none. */
export const freeStrength = (slots: number[]): number => Math.min(...slots) - 1
