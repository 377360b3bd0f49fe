import { sameName } from '../../core/names'
import { MAX_NAME_LENGTH, type Scale } from '../../core/scale'
import type { Character } from '../character/schema'

export const PACK_SIZE: Scale = { min: 1, max: 30 }
const ROOM_FOR_NUMBER = 10

/** "Farkas 3" is the third of the kind "Farkas". */
export function splitNumber(name: string): { stem: string; number?: number } {
  const [, stem = name.trim(), digits] = /^(.+) (\d{1,6})$/.exec(name.trim()) ?? []
  return { stem: stem.trim(), number: digits === undefined ? undefined : Number(digits) }
}

/** The numbers go on from the highest that is taken. One that is alone of its kind needs none. */
export function packNames(name: string, count: number, taken: string[]): string[] {
  if (count === 1 && !taken.some((other) => sameName(other, name) || sameName(splitNumber(other).stem, name)))
    return [name.trim()]
  const stem = splitNumber(name).stem.slice(0, MAX_NAME_LENGTH - ROOM_FOR_NUMBER)
  const kin = taken.map(splitNumber).filter((other) => sameName(other.stem, stem))
  const last = kin.reduce((highest, { number = 1 }) => Math.max(highest, number), 0)
  return Array.from({ length: count }, (_, index) => `${stem} ${last + index + 1}`)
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
