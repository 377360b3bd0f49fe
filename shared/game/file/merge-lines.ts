// An update as lines to tick: each is one thing that the other side has changed since the state last exchanged.
import { merged, type Divergence } from '../../core/merge'
import { isAlike } from '../../core/patches'
import { identityOf, summedTally } from '../identity'

export const TAKEN = ['theirs', 'ours', 'sum'] as const
export type Taken = (typeof TAKEN)[number]
export type Picks = Partial<Record<string, Taken>>

export interface Line {
  key: string
  path: string[]
  /** Both sides have changed it. */
  clashes: boolean
  /** It is money, wounds or the like, so both changes can count. */
  canSum: boolean
}

export interface Update<State> {
  base: Partial<State>
  ours: State
  theirs: State
  /** Ours as the source would have carried it, which alone can be compared with the base. */
  oursCarried?: State
  /** The start of the path that makes a line; `silent` comes in without one, and `ignored` never does. */
  lineOf(divergence: Divergence): string[] | 'silent' | 'ignored'
}

const keyOf = (path: string[]): string => path.join('|')

export function linesOf<State>({ base, ours, theirs, oursCarried = ours, lineOf }: Update<State>): Line[] {
  const lines = new Map<string, Line>()
  function decide(divergence: Divergence): undefined {
    const path = lineOf(divergence)
    if (typeof path === 'string') return
    const key = keyOf(path)
    const clashes = !isAlike(divergence.ours, divergence.base)
    const canSum = clashes && summedTally(divergence) !== undefined
    const known = lines.get(key)
    lines.set(key, { key, path, clashes: clashes || known?.clashes === true, canSum: canSum || known?.canSum === true })
  }
  merged(base, oursCarried, theirs, { identityOf, decide })
  if (oursCarried === ours) return [...lines.values()]
  // We may already have what the source could not have told them of.
  const real = new Set(linesOf({ base, ours, theirs, lineOf }).map(({ key }) => key))
  return [...lines.values()].filter(({ key }) => real.has(key))
}

/** Until the KM picks, ours stays where both have changed. */
export const takenOf = ({ key, clashes }: Line, picks: Picks): Taken => picks[key] ?? (clashes ? 'ours' : 'theirs')

export function updated<State>(update: Update<State>, lines: Line[], picks: Picks): State {
  const taken = new Map(lines.map((line) => [line.key, takenOf(line, picks)]))
  function decide(divergence: Divergence): unknown {
    const path = update.lineOf(divergence)
    const side = typeof path === 'string' ? path === 'silent' && 'theirs' : taken.get(keyOf(path))
    if (side === 'sum') return summedTally(divergence) ?? divergence.theirs
    return side === 'theirs' ? divergence.theirs : divergence.ours
  }
  return merged(update.base, update.ours, update.theirs, { identityOf, decide }) as State
}

/** How many things they have changed since the base. */
export const distanceOf = (update: Update<object>): number =>
  linesOf({ ...update, ours: update.base, oursCarried: undefined }).length
