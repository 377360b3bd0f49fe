// An update as lines to tick: each is one thing that the other side has changed, or may have.
import { UNKNOWN, mergedAgainst, type PossibleDivergence, type Sides } from '../../core/merge'
import { isDeepEqual } from '../../core/patches'
import { entryIdentity } from '../identity'
import { bothOf, onlyAdds } from './merge-values'

export const TAKEN = ['theirs', 'ours', 'both'] as const
export type MergeChoice = (typeof TAKEN)[number]
export type Picks = Partial<Record<string, MergeChoice>>

/** Only they changed it; it cannot be told who did; both did. A line is the last of these that any part of it is. */
const VERDICTS = ['theirs', 'doubt', 'clash'] as const
export type LineVerdict = (typeof VERDICTS)[number]

export interface MergeLine {
  key: string
  path: string[]
  verdict: LineVerdict
  /** It is money, wounds, a text or the like, so both changes can count. */
  canTakeBoth: boolean
}

/** One record, here and in the file. */
export interface Merge<State> {
  ours: State
  /** With the uids and numbers that its entries have here. */
  theirs: State
  lines: MergeLine[]
  /** With these sides taken, and ours wherever none is given. */
  resultOf(taken: Picks): State
}

export interface Update<State> extends Sides {
  ours: State
  theirs: State
  /** The start of the path that makes a line; `silent` comes in without one, and `ignored` never does. */
  lineOf(divergence: PossibleDivergence): string[] | 'silent' | 'ignored'
  /** The uids of the entries that may have been taken for another of the same name. */
  unsure?: Set<string>
}

const keyOf = (path: string[]): string => path.join('|')

function identity(entry: unknown, path: string[]): string {
  // Fighters name their side by its place, and another program's entries have no name that we know of.
  if (path.at(-1) === 'sides') return ''
  return path.includes('extra') ? JSON.stringify(entry) : entryIdentity(entry)
}

/** It is theirs only if it is so against every base. */
function verdictOf(divergence: PossibleDivergence): LineVerdict {
  const { bases, ours, carried, theirs } = divergence
  // They would overwrite a value that they have never seen.
  if (theirs !== undefined && ours !== undefined && !isDeepEqual(ours, carried)) return 'clash'
  if (bases.every((base) => isDeepEqual(base, carried)) || onlyAdds(divergence)) return 'theirs'
  const mayBeOneSided = bases.some(
    (base) => base === UNKNOWN || isDeepEqual(base, carried) || isDeepEqual(base, theirs),
  )
  return mayBeOneSided ? 'doubt' : 'clash'
}

const worstOf = (verdicts: LineVerdict[]): LineVerdict =>
  VERDICTS.findLast((each) => verdicts.includes(each)) ?? 'theirs'

function linesOf<State>(update: Update<State>): MergeLine[] {
  const parts = new Map<string, { path: string[]; found: PossibleDivergence[] }>()
  function decide(divergence: PossibleDivergence): undefined {
    const path = update.lineOf(divergence)
    if (typeof path === 'string') return
    const known = parts.get(keyOf(path)) ?? { path, found: [] }
    known.found.push(divergence)
    parts.set(keyOf(path), known)
  }
  mergedAgainst(update, { identityOf: identity, decide })
  return [...parts].map(([key, { path, found }]) => {
    const disputed = found.filter((divergence) => verdictOf(divergence) !== 'theirs')
    const isUnsure = found.some((divergence) => divergence.path.some((step) => update.unsure?.has(step)))
    return {
      key,
      path,
      verdict: worstOf([...disputed.map(verdictOf), isUnsure ? 'doubt' : 'theirs']),
      canTakeBoth: disputed.length > 0 && disputed.every((divergence) => bothOf(divergence) !== undefined),
    }
  })
}

function updated<State>(update: Update<State>, taken: Picks): State {
  function decide(divergence: PossibleDivergence): unknown {
    const path = update.lineOf(divergence)
    if (path === 'ignored') return divergence.ours
    const isSurelyTheirs = verdictOf(divergence) === 'theirs'
    const side = path === 'silent' ? isSurelyTheirs && 'theirs' : taken[keyOf(path)]
    if (side === 'both') return isSurelyTheirs ? divergence.theirs : (bothOf(divergence) ?? divergence.ours)
    return side === 'theirs' ? divergence.theirs : divergence.ours
  }
  return mergedAgainst(update, { identityOf: identity, decide }) as State
}

export const mergeOf = <State>(update: Update<State>): Merge<State> => ({
  ours: update.ours,
  theirs: update.theirs,
  lines: linesOf(update),
  resultOf: (taken) => updated(update, taken),
})

/** Until the KM picks, ours stays wherever the change is not surely theirs alone. */
export const choiceFor = ({ key, verdict }: MergeLine, picks: Picks): MergeChoice =>
  picks[key] ?? (verdict === 'theirs' ? 'theirs' : 'ours')

export const mergeResultOf = <State>(merge: Merge<State>, picks: Picks): State =>
  merge.resultOf(Object.fromEntries(merge.lines.map((line) => [line.key, choiceFor(line, picks)])))

/** Nothing of it is ticked. */
export const doubted = <State>(merge: Merge<State>): Merge<State> => ({
  ...merge,
  lines: merge.lines.map((line) => ({ ...line, verdict: worstOf([line.verdict, 'doubt']) })),
})

/** Some change of theirs stays out without the KM having said so. */
export const isPartlyTaken = ({ lines }: Merge<unknown>, picks: Picks): boolean =>
  lines.some(({ key, verdict }) => verdict !== 'theirs' && picks[key] === undefined)

/** What another program keeps in a record is not ours to erase. Only an entry of one of its lists can go. */
export const erasesUnknownKey = ({ path, theirs }: PossibleDivergence): boolean =>
  theirs === undefined && path.includes('extra') && !/^[[{"]/.test(path.at(-1) ?? '')
