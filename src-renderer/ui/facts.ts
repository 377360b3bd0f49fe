/** One thing that is true of a character or of house rules, in words. */
export interface Fact {
  label: string
  value: string
  /** Compared instead of the value, where the words leave something out. */
  exactly?: unknown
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

export function differences(before: Facts, after: Facts): Difference[] {
  return [...new Map([...before, ...after])].flatMap(([key, { label, otherwise }]) => {
    const [from, to] = [before.get(key), after.get(key)]
    return from?.value === to?.value && from?.exactly === to?.exactly
      ? []
      : [{ label, from: from?.value ?? otherwise, to: to?.value ?? otherwise }]
  })
}
