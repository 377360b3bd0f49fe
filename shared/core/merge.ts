// A three-way merge of JSON values: what `theirs` changed since the base is brought into `ours`.
import { isDeepEqual, keysOfBoth } from './patches'
import { isObject } from './json'

/** One value that they changed. An entry of a list is named in the path by its identity. */
export interface Divergence {
  path: string[]
  base: unknown
  ours: unknown
  theirs: unknown
}

interface Merging<Found = Divergence> {
  /** What makes an entry of the list at `path` the same one on every side. */
  identityOf(entry: unknown, path: string[]): string
  /** Gives the value that stays; undefined for none. */
  decide(divergence: Found): unknown
}

/** A base of which nothing is known: it is like no value, at any depth. */
export const UNKNOWN = Symbol('unknown')

export interface Sides {
  /** Every state that they may have started from. */
  bases: unknown[]
  ours: unknown
  /** Ours as their format would carry it, which alone can be compared with theirs and with the bases. */
  carried: unknown
  theirs: unknown
}

/** One value that they changed against at least one of the bases. */
export type PossibleDivergence = Sides & { path: string[] }

type Entries = Map<string, unknown>

function byIdentity(list: unknown, { identityOf }: Merging<PossibleDivergence>, path: string[]): Entries {
  const entries: Entries = new Map()
  for (const entry of Array.isArray(list) ? list : []) {
    let key = identityOf(entry, path)
    // Two daggers are two entries.
    while (entries.has(key)) key += '+'
    entries.set(key, entry)
  }
  return entries
}

/** What their format made up, and we do not have, comes here only with a change in it. That is made to `start`. */
function mergedFrom(start: unknown, sides: Sides, merging: Merging<PossibleDivergence>, path: string[]): unknown {
  const isMadeUp = sides.ours === undefined && typeof sides.carried === 'object' && typeof sides.theirs === 'object'
  if (!isMadeUp) return mergedAgainst(sides, merging, path)
  const result = mergedAgainst({ ...sides, ours: start }, merging, path)
  return isDeepEqual(result, start) ? undefined : result
}

function mergedList(sides: Sides, merging: Merging<PossibleDivergence>, path: string[]): unknown[] {
  const entriesOf = (list: unknown): Entries => byIdentity(list, merging, path)
  const [ours, carried, theirs] = [entriesOf(sides.ours), entriesOf(sides.carried), entriesOf(sides.theirs)]
  const bases = sides.bases.map((base) => (base === UNKNOWN ? base : entriesOf(base)))
  // The order is theirs, unless we have changed it.
  const isOurOrderOld = bases.every((base) => base !== UNKNOWN && isDeepEqual([...base.keys()], [...ours.keys()]))
  const keys = isOurOrderOld ? [...theirs.keys()] : [...new Set([...ours.keys(), ...theirs.keys()])]
  if (isOurOrderOld)
    for (const [place, key] of [...ours.keys()].entries()) if (!theirs.has(key)) keys.splice(place, 0, key)
  return keys
    .map((key) => {
      const inner = bases.map((base) => (base === UNKNOWN ? base : base.get(key)))
      const entry = { bases: inner, ours: ours.get(key), carried: carried.get(key), theirs: theirs.get(key) }
      return mergedFrom(entry.carried, entry, merging, [...path, key])
    })
    .filter((entry) => entry !== undefined)
}

function mergedObject(sides: Sides, merging: Merging<PossibleDivergence>, path: string[]): object {
  const at = (value: unknown, key: string): unknown =>
    value === UNKNOWN ? value : isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined
  const { bases, ours, carried, theirs } = sides
  return Object.fromEntries(
    keysOfBoth(ours as object, theirs as object).map((key) => {
      const inner = bases.map((base) => at(base, key))
      const field = { bases: inner, ours: at(ours, key), carried: at(carried, key), theirs: at(theirs, key) }
      return [key, mergedFrom(Array.isArray(field.carried) ? [] : {}, field, merging, [...path, key])]
    }),
  )
}

/** The merge where it is not known which of several states they started from. */
export function mergedAgainst(sides: Sides, merging: Merging<PossibleDivergence>, path: string[] = []): unknown {
  const { bases, ours, carried, theirs } = sides
  const isTheirs = (value: unknown): boolean => isDeepEqual(value, theirs)
  if (isTheirs(ours) || (carried !== ours && isTheirs(carried)) || bases.every(isTheirs)) return ours
  if (Array.isArray(ours) && Array.isArray(theirs)) return mergedList(sides, merging, path)
  if (isObject(ours) && isObject(theirs)) return mergedObject(sides, merging, path)
  return merging.decide({ ...sides, path })
}

export const merged = (base: unknown, ours: unknown, theirs: unknown, merging: Merging, path: string[] = []): unknown =>
  mergedAgainst(
    { bases: [base], ours, carried: ours, theirs },
    {
      identityOf: merging.identityOf,
      decide: ({ path, bases: [base], ours, theirs }) => merging.decide({ path, base, ours, theirs }),
    },
    path,
  )
