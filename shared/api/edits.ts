// How an edit lands on a document. The service stores by this, and a client shows its waiting edits by it.
import { merged } from '../core/merge'
import { entryIdentity } from '../game/identity'
import type { DocumentKind, Documents, Edit } from './actions'

type Path = string[]

/** The edit that turns one state of a document into another. Immer leaves what it has not changed identical. */
export function editOf<Each extends DocumentKind>(
  kind: Each,
  id: string,
  before: Documents[Each],
  after: Documents[Each],
): Edit {
  const keys = Object.keys({ ...before, ...after }) as (keyof Documents[Each])[]
  const changed = keys.filter((key) => before[key] !== after[key])
  return { kind, id, set: Object.fromEntries(changed.map((key) => [key, after[key] ?? null])) }
}

export const creationOf = <Each extends DocumentKind>(kind: Each, id: string, value: Documents[Each]): Edit => ({
  kind,
  id,
  set: { ...value },
  isNew: true,
})

/** Matches no revision: an edit with it is merged by what its keys held, and a document with it is read again. */
export const UNKNOWN_REVISION = -1

export const edited = (value: object | undefined, { set }: Pick<Edit, 'set'>): object =>
  Object.fromEntries(Object.entries({ ...value, ...set }).filter(([, inner]) => inner !== null))

/** An entry of a list is named by its identity, so a path does not move when its neighbours do. */
export function changedPaths(before: unknown, after: unknown): Path[] {
  const paths: Path[] = []
  merged(before, before, after, { identityOf: entryIdentity, decide: ({ path }) => void paths.push(path) })
  return paths
}

/** Whether one lies within the other. */
export const overlap = (first: Path, second: Path): boolean =>
  first.every((step, index) => index >= second.length || step === second[index])

/** The state that an edit was made on, as far as its keys go. */
export const baseOf = (now: object, { set, was = {} }: Edit): object =>
  edited(now, { set: Object.fromEntries(Object.keys(set).map((key) => [key, was[key] ?? null])) })

/**
 * An edit of `base` on a document that has since become `now`. Nothing if both changed one field, even to the same
 * value: two clients that each mark the first box have dealt two wounds.
 */
export function rebased(base: object, now: object, edit: Edit): object | undefined {
  const wanted = edited(base, edit)
  const others = changedPaths(base, now)
  if (changedPaths(base, wanted).some((own) => others.some((other) => overlap(own, other)))) return undefined
  return merged(base, now, wanted, { identityOf: entryIdentity, decide: ({ theirs }) => theirs }) as object
}
