import { sameName } from '../../core/names'
import { numberedNames, splitNumber } from '../../core/numbering'
import type { Scale } from '../../core/scale'
import type { Character } from '../character/schema'

export const PACK_SIZE: Scale = { min: 1, max: 30 }

/** One that is alone of its kind needs no number. */
export function packNames(name: string, count: number, taken: string[]): string[] {
  if (count === 1 && !taken.some((other) => sameName(other, name) || sameName(splitNumber(other).stem, name)))
    return [name.trim()]
  return numberedNames(name, count, taken)
}

/** Fresh and unhurt copies of one creature. */
export const packOf = (model: Character, names: string[], scene: string, newId: () => string): Character[] =>
  names.map((name) => ({
    ...model,
    id: newId(),
    name,
    scene: scene.trim() || undefined,
    wounds: { ep: 0, fp: 0, veLoss: 0 },
    archived: false,
  }))
