import { sameSpelling } from '../../core/names'
import type { Character } from '../character/schema'
import { SCALES } from '../scales'

export type Item = Character['equipment'][number]

/** It joins a pile of the very same thing, if that has room. A new pile is yet to get its uid. */
export function withItem(equipment: Item[], item: Item): Item[] {
  const pile = equipment.find(
    ({ name, size, note = '', count }) =>
      sameSpelling(name, item.name) &&
      size === item.size &&
      note === (item.note ?? '') &&
      count + item.count <= SCALES.count.max,
  )
  if (!pile) return [...equipment, { ...item, uid: undefined }]
  return equipment.with(equipment.indexOf(pile), { ...pile, count: pile.count + item.count })
}

/** What the two carry after some of the giver's item has changed hands. */
export function handedOver(
  giver: Item[],
  receiver: Item[],
  index: number,
  wanted: number,
): { giver: Item[]; receiver: Item[] } {
  const item = giver[index]
  if (!item) return { giver, receiver }
  const count = Math.min(wanted, item.count)
  return {
    giver: count < item.count ? giver.with(index, { ...item, count: item.count - count }) : giver.toSpliced(index, 1),
    receiver: withItem(receiver, { ...item, count }),
  }
}
