export interface GenericTerm<Source extends string = string, Reason extends string = string> {
  source: Source
  amount: number
  /** The id of the attribute, skill, fortély, weapon or table row that the term comes from. */
  id?: string
  /** Its name, so that a logged term stays readable after the entry is gone. */
  name?: string
  /** The level, fok or count behind the amount. */
  value?: number
  /** Steps of Előny or, below zero, of Hátrány. They change the dice, not the sum. */
  advantage?: number
  /** The roll fails by it, whatever the dice. */
  fails?: boolean
  /** It counts, and no player may see it. */
  secret?: boolean
  /** Set when the term did not count: `amount` is then 0, so the amounts always add up to the total. */
  suppressed?: { reason: Reason; amount: number; advantage?: number }
}

export interface GenericBreakdown<T extends GenericTerm = GenericTerm> {
  total: number
  terms: T[]
}

/** A place in a list of terms; false stands for a rule that does not arise. */
export type TermOrNone<T> = T | false | undefined

/** Arithmetic on penalties yields -0, which would print with its sign. */
const withoutNegativeZero = <T extends GenericTerm>(term: T): T =>
  Object.is(term.amount, -0) ? { ...term, amount: 0 } : term

export function sumTerms<T extends GenericTerm>(candidates: TermOrNone<T>[]): GenericBreakdown<T> {
  const terms: T[] = []
  let total = 0
  for (const term of candidates) {
    if (!term) continue
    terms.push(withoutNegativeZero(term))
    total += term.amount
  }
  return { total, terms }
}

export function suppressTerm<T extends GenericTerm>(term: T, reason: NonNullable<T['suppressed']>['reason']): T {
  if (term.suppressed) return term
  const { advantage, ...rest } = term
  const suppressed = { reason, amount: withoutNegativeZero(term).amount, ...(advantage ? { advantage } : {}) }
  return { ...rest, amount: 0, suppressed } as T
}

export const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0)
