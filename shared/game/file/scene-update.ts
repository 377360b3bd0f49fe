// How a scene is merged when its campaign comes back.
import { UNKNOWN } from '../../core/merge'
import type { Scene } from '../scenes/schema'
import { doubted, erasesUnknownKey, mergeOf, type Merge } from './merge-lines'

/** Each of their entries is a line. Any other field is one line as a whole. */
const ITEMISED = ['pictures', 'cast', 'checks', 'encounters']

interface ReturnedScene {
  ours: Scene | undefined
  carried: Scene | undefined
  theirs: Scene | undefined
  bases: (Scene | undefined)[]
  mayHaveNoBase: boolean
  isForPlayers: boolean
}

/** An entry that was written by hand has no uid, and gets that of the first one here that is like it. */
function withUidsOf<Entry extends { uid?: string }>(ours: Entry[], theirs: Entry[], key: keyof Entry): Entry[] {
  const taken = new Set(theirs.map(({ uid }) => uid))
  return theirs.map((entry) => {
    const uid = entry.uid ?? ours.find((own) => own[key] === entry[key] && !taken.has(own.uid))?.uid
    taken.add(uid)
    return { ...entry, uid }
  })
}

const matched = (ours: Scene | undefined, other: Scene | undefined): Scene | undefined =>
  ours && other
    ? {
        ...other,
        pictures: withUidsOf(ours.pictures, other.pictures, 'hash'),
        checks: withUidsOf(ours.checks, other.checks, 'name'),
      }
    : other

function lacksWhatIsShown(ours: Scene | undefined, theirs: Scene | undefined): boolean {
  if (!ours || !theirs) return !theirs
  const there = new Set(theirs.pictures.map(({ uid }) => uid))
  return Boolean(ours.shown && !theirs.shown) || ours.pictures.some(({ uid, shown }) => shown && !there.has(uid))
}

export function sceneMerge(id: string, returned: ReturnedScene): Merge<Scene | undefined> {
  const { ours, carried, mayHaveNoBase, isForPlayers } = returned
  const theirs = matched(ours, returned.theirs)
  const bases = returned.bases.map((base) => matched(ours, base))
  const merge = mergeOf({
    ours,
    carried,
    theirs,
    bases: mayHaveNoBase ? [...bases, UNKNOWN] : bases,
    lineOf(divergence) {
      const { path } = divergence
      if (erasesUnknownKey(divergence)) return 'ignored'
      return ['scene', id, ...path.slice(0, ITEMISED.includes(path[0] ?? '') ? 2 : 1)]
    },
  })
  // What the players' file lacks may only have been hidden there.
  return isForPlayers && lacksWhatIsShown(ours, theirs) ? doubted(merge) : merge
}
