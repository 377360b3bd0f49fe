import { groupedBy } from '@shared/core/keys'

/** One thing that is true of a character or of house rules, in words. */
export interface Fact {
  label: string
  value: string
  /** Compared instead of the value, where the words leave something out. */
  exactly?: unknown
  /** In full, where the value is cut short. */
  whole?: string
  /** What it reads as where it is missing: 0, for a count. */
  otherwise?: string
}

export type Facts = Map<string, Fact>

export interface Difference {
  label: string
  from?: string
  to?: string
}

export function factsFrom(candidates: (Fact | false | undefined)[]): Facts {
  const facts: Facts = new Map()
  for (const fact of candidates) {
    if (!fact || fact.value === '') continue
    let key = fact.label
    // Two daggers are two facts.
    while (facts.has(key)) key += '+'
    facts.set(key, fact)
  }
  return facts
}

const isSame = (first?: Fact, other?: Fact): boolean =>
  first?.label === other?.label && first?.value === other?.value && first?.exactly === other?.exactly

/** Without those that the other side has too, so that of two daggers it is the one that changed that shows. */
function ownFacts(facts: Facts, other: Facts): Facts {
  const unmatched = groupedBy([...other.values()], ({ label }) => label)
  return factsFrom(
    [...facts.values()].filter((fact) => {
      const namesakes = unmatched.get(fact.label) ?? []
      const twin = namesakes.findIndex((each) => isSame(each, fact))
      if (twin >= 0) namesakes.splice(twin, 1)
      return twin < 0
    }),
  )
}

function differencesIn(before: Facts, after: Facts, textOf: (fact: Fact, other?: Fact) => string): Difference[] {
  const [gone, come] = [ownFacts(before, after), ownFacts(after, before)]
  return [...new Map([...gone, ...come])].map(([key, { label, otherwise }]) => {
    const [from, to] = [gone.get(key), come.get(key)]
    return { label, from: from ? textOf(from, to) : otherwise, to: to ? textOf(to, from) : otherwise }
  })
}

export const differences = (before: Facts, after: Facts): Difference[] =>
  differencesIn(before, after, ({ value }) => value)

/** With nothing cut short. Where the words are the same, what is stored tells the two apart. */
export const wholeDifferences = (before: Facts, after: Facts): Difference[] =>
  differencesIn(before, after, ({ value, whole, exactly }, other) => {
    const stored = value === other?.value && String(exactly ?? '').replace(/null|[[\]{}",:]+/g, ' ')
    return whole ?? (stored ? `${value} (${stored.replace(/ +/g, ' ').trim()})` : value)
  })
