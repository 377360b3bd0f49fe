import { caseless, sameName } from './names'
import { MAX_NAME_LENGTH } from './scale'

const ROOM_FOR_NUMBER = 10

/** "Farkas 3" is the third of the kind "Farkas", and so is "Farkas 3 (sánta)". */
export function splitNumber(name: string): { stem: string; number?: number } {
  const [, stem = name, digits] = /^(.+) (\d{1,6})(?:[ ,]\D*)?$/.exec(name.trim()) ?? []
  return { stem: stem.trim(), number: digits === undefined ? undefined : Number(digits) }
}

/** Goes on from the highest number in use, so that a fallen one's is not given out again. */
export function numberedNames(name: string, count: number, taken: string[]): string[] {
  const stem = splitNumber(name).stem.slice(0, MAX_NAME_LENGTH - ROOM_FOR_NUMBER)
  const kin = taken.map(splitNumber).filter((other) => sameName(other.stem, stem))
  const last = kin.reduce((highest, { number = 1 }) => Math.max(highest, number), 0)
  return Array.from({ length: count }, (_, index) => `${stem} ${last + index + 1}`)
}

/** Gives out no name twice, and goes on counting where it stopped. */
function nameGiver(taken: string[]): (name: string) => string {
  const used = new Set(taken.map(caseless))
  const nextNumbers = new Map<string, number>()
  return (name) => {
    const stem = name
      .trim()
      .replace(/ \(\d{1,3}\)$/, '')
      .slice(0, MAX_NAME_LENGTH - ROOM_FOR_NUMBER)
    let [free, number] = [name, nextNumbers.get(stem) ?? 2]
    for (; used.has(caseless(free)); number += 1) free = `${stem} (${number})`
    used.add(caseless(free))
    nextNumbers.set(stem, number)
    return free
  }
}

/** The name itself if it is free, else "Name (2)" or the next that is. */
export const freeName = (name: string, taken: string[]): string => nameGiver(taken)(name)

/** The first of each name keeps it. */
export function freeNames(names: string[]): string[] {
  const firsts = new Map(names.map((name, index) => [name, index] as const).reverse())
  if (firsts.size === names.length) return names
  const give = nameGiver(names)
  return names.map((name, index) => (name && firsts.get(name) !== index ? give(name) : name))
}
