// A three-way merge of JSON values: what `theirs` changed since `base` is brought into `ours`.
import { isAlike, keysOfBoth } from './patches'
import { isObject } from './tidy'

/** One value that they changed. An entry of a list is named in the path by its identity. */
export interface Divergence {
  path: string[]
  base: unknown
  ours: unknown
  theirs: unknown
}

export interface Merging {
  /** What makes an entry of a list the same one on every side. */
  identityOf(entry: unknown): string
  /** Gives the value that stays; undefined for none. */
  decide(divergence: Divergence): unknown
}

function byIdentity(list: unknown[], { identityOf }: Merging): Map<string, unknown> {
  const entries = new Map<string, unknown>()
  for (const entry of list) {
    let key = identityOf(entry)
    // Two daggers are two entries.
    while (entries.has(key)) key += '+'
    entries.set(key, entry)
  }
  return entries
}

function mergedList(lists: unknown[][], merging: Merging, path: string[]): unknown[] {
  const [base, ours, theirs] = lists.map((list) => byIdentity(list, merging))
  const keysOf = (side?: Map<string, unknown>): string[] => [...(side?.keys() ?? [])]
  // The order is theirs, unless we have changed it.
  const [leading, other] = isAlike(keysOf(base), keysOf(ours)) ? [theirs, ours] : [ours, theirs]
  return [...new Set([...keysOf(leading), ...keysOf(other)])]
    .map((key) => merged(base?.get(key), ours?.get(key), theirs?.get(key), merging, [...path, key]))
    .filter((entry) => entry !== undefined)
}

export function merged(base: unknown, ours: unknown, theirs: unknown, merging: Merging, path: string[] = []): unknown {
  if (isAlike(base, theirs) || isAlike(ours, theirs)) return ours
  if (Array.isArray(ours) && Array.isArray(theirs))
    return mergedList([Array.isArray(base) ? base : [], ours, theirs], merging, path)
  if (!isObject(ours) || !isObject(theirs)) return merging.decide({ path, base, ours, theirs })
  const known = isObject(base) ? base : {}
  return Object.fromEntries(
    keysOfBoth(ours, theirs).map((key) => [key, merged(known[key], ours[key], theirs[key], merging, [...path, key])]),
  )
}
