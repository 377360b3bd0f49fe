// The difference of two JSON values, small enough to keep for ever: of a long text or a list, only the part that changed.
import { isObject } from './json'

type Path = (string | number)[]

export interface Patch {
  path: Path
  /** Where a splice of a text or a list begins. */
  at?: number
  before?: unknown
  after?: unknown
}

export const keysOfBoth = (first: object, second: object): string[] => Object.keys({ ...first, ...second })

/** A key that is undefined is the same as none. */
export function isDeepEqual(first: unknown, second: unknown): boolean {
  if (first === second) return true
  if (Array.isArray(first) && Array.isArray(second))
    return first.length === second.length && first.every((item, index) => isDeepEqual(item, second[index]))
  if (!isObject(first) || !isObject(second)) return false
  for (const key in first) if (!isDeepEqual(first[key], second[key])) return false
  for (const key in second) if (!Object.hasOwn(first, key) && second[key] !== undefined) return false
  return true
}

function splice(path: Path, before: string | unknown[], after: string | unknown[]): Patch {
  const shorter = Math.min(before.length, after.length)
  let [at, tail] = [0, 0]
  while (at < shorter && isDeepEqual(before[at], after[at])) at += 1
  while (at + tail < shorter && isDeepEqual(before.at(-1 - tail), after.at(-1 - tail))) tail += 1
  return { path, at, before: before.slice(at, before.length - tail), after: after.slice(at, after.length - tail) }
}

const LONG_TEXT = 100

export function patchesBetween(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (isDeepEqual(before, after)) return []
  if (isObject(before) && isObject(after))
    return keysOfBoth(before, after).flatMap((key) => patchesBetween(before[key], after[key], [...path, key]))
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) return [splice(path, before, after)]
    return before.flatMap((item, index) => patchesBetween(item, after[index], [...path, index]))
  }
  const isText = typeof before === 'string' && typeof after === 'string' && before.length > LONG_TEXT
  return [isText ? splice(path, before, after) : { path, before, after }]
}

function withPatch(value: unknown, patch: Patch, [step, ...rest]: Path): unknown {
  if (typeof step === 'number' && Array.isArray(value)) return value.with(step, withPatch(value[step], patch, rest))
  if (typeof step === 'string' && isObject(value)) {
    const changed = { ...value, [step]: withPatch(value[step], patch, rest) }
    // Or whoever lists the object's values would find a hole.
    if (changed[step] === undefined) Reflect.deleteProperty(changed, step)
    return changed
  }
  if (step !== undefined) throw new Error('The patch does not fit')
  if (patch.at === undefined) return patch.after
  // A splice is of three texts or of three lists, which slice and concat alike.
  const [whole, removed, added] = [value, patch.before, patch.after] as [string, string, string]
  return whole.slice(0, patch.at).concat(added, whole.slice(patch.at + removed.length))
}

export const patched = (value: unknown, patches: Patch[]): unknown =>
  patches.reduce((result, patch) => withPatch(result, patch, patch.path), value)

/** For one who has the old value, and needs at most the length of what a splice removes. */
export const forSending = ({ before, ...patch }: Patch): Patch =>
  patch.at === undefined ? patch : { ...patch, before: { length: (before as string | unknown[]).length } }

export const reversed = (patches: Patch[]): Patch[] =>
  patches.map(({ before, after, ...place }) => ({ ...place, before: after, after: before }))
