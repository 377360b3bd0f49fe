// Pairs the entries of our catalog with upstream's, and lists how they differ.
import { foldName, sameSpelling } from '@shared/core/names'
import type { Checkout } from './checkout'

/** An entry's figures by their labels, in a form that both sides can give. */
export type Facts = Record<string, string | number | boolean | null | undefined>

export interface Entry {
  name: string
  aliases?: string[]
  facts: Facts
}

export interface Section {
  title: string
  ours(): Entry[]
  upstream(checkout: Checkout): Entry[]
}

export interface Difference {
  section: string
  /** Our name for it, if we have it. */
  entry: string
  /** The label of a fact, `NAME`, or `ENTRY` where only one side has the entry. */
  fact: string
  ours: string
  upstream: string
}

export const NAME = 'name'
export const ENTRY = 'entry'
export const NONE = 'none'

const textOf = (value: Facts[string]): string => String(value ?? '') || NONE

const factsOf = ({ facts }: Entry): string[] =>
  Object.entries(facts)
    .filter(([, value]) => textOf(value) !== NONE)
    .map(([label, value]) => `${label} ${value}`)
    .sort()

/** Fewer equal facts than this are no sign that two entries are one. */
const TELLING_FACTS = 4

/** The surest first. Two entries are a pair if they share a key that no other unpaired entry has. */
const PAIRING_KEYS: ((entry: Entry) => string[])[] = [
  ({ name }) => [name],
  ({ name }) => [foldName(name)],
  ({ name, aliases = [] }) => [name, ...aliases].map(foldName),
  ({ facts: { page } }) => (page ? [String(page)] : []),
  (entry) => (factsOf(entry).length >= TELLING_FACTS ? [factsOf(entry).join()] : []),
]

function pairsOf(ours: Entry[], upstream: Entry[]): Map<Entry, Entry> {
  const pairs = new Map<Entry, Entry>()
  for (const keysOf of PAIRING_KEYS) {
    const taken = new Set(pairs.values())
    const ourRest = ours.filter((entry) => !pairs.has(entry))
    const theirRest = upstream.filter((entry) => !taken.has(entry))
    const alike = (entry: Entry, others: Entry[]): Entry[] => {
      const keys = keysOf(entry)
      return others.filter((other) => keysOf(other).some((key) => keys.includes(key)))
    }
    for (const entry of ourRest) {
      const [match, second] = alike(entry, theirRest)
      if (match && !second && alike(match, ourRest).length === 1) pairs.set(entry, match)
    }
  }
  return pairs
}

export function compare(section: string, ours: Entry[], upstream: Entry[]): Difference[] {
  const pairs = pairsOf(ours, upstream)
  const paired = new Set(pairs.values())
  const summary = (entry: Entry): string => factsOf(entry).join('; ') || 'listed'

  function differencesOf(our: Entry): Omit<Difference, 'section' | 'entry'>[] {
    const their = pairs.get(our)
    if (!their) return [{ fact: ENTRY, ours: 'listed', upstream: NONE }]
    const changed = Object.keys({ ...our.facts, ...their.facts })
      .map((fact) => ({ fact, ours: textOf(our.facts[fact]), upstream: textOf(their.facts[fact]) }))
      .filter((values) => values.ours !== values.upstream)
    return sameSpelling(our.name, their.name)
      ? changed
      : [{ fact: NAME, ours: our.name, upstream: their.name }, ...changed]
  }

  return [
    // With its figures, so that a change in an entry that we knowingly lack is reported too.
    ...upstream
      .filter((entry) => !paired.has(entry))
      .map((entry) => ({ section, entry: entry.name, fact: ENTRY, ours: NONE, upstream: summary(entry) })),
    ...ours.flatMap((our) => differencesOf(our).map((values) => ({ section, entry: our.name, ...values }))),
  ]
}
