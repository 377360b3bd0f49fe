/** From 0 up to 1. One seed always answers a question the same way, whatever else was asked before. */
export type SeededRandom = (question: string) => number

export const SEEDS = { min: 0, max: 999_999_999 }

/** FNV-1a, with MurmurHash3's finish to part neighbouring seeds. */
export const seededRandom =
  (seed: number): SeededRandom =>
  (question) => {
    let hash = 0x811c9dc5
    for (const letter of `${seed}/${question}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193)
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
    return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
  }

export const oneOf = <Item>(random: SeededRandom, question: string, items: readonly Item[]): Item | undefined =>
  items[Math.floor(random(question) * items.length)]

export const shuffled = (random: SeededRandom, items: readonly string[]): string[] =>
  items
    .map((item) => ({ item, place: random(`order/${item}`) }))
    .sort((first, second) => first.place - second.place)
    .map(({ item }) => item)

/** For the entries of a generated character, so that one seed gives one file. */
export function seededUids(random: SeededRandom): (entry: object) => string {
  const seen = new Map<string, number>()
  return (entry) => {
    const name = String(Reflect.get(entry, 'name'))
    seen.set(name, (seen.get(name) ?? 0) + 1)
    const half = (part: number): string => (random(`uid/${name}/${seen.get(name)}/${part}`) * 2 ** 32).toString(36)
    return half(0) + half(1)
  }
}
