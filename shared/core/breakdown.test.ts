import { describe, expect, it } from 'vitest'
import { sumTerms, suppressTerm, total, type GenericTerm } from './breakdown'

const term = (amount: number): GenericTerm => ({ source: 'any', amount })

describe('a breakdown', () => {
  it('adds up the terms that arise, in their order', () => {
    expect(sumTerms([term(2), false, term(-5), undefined])).toEqual({ total: -3, terms: [term(2), term(-5)] })
  })

  it('is 0 without terms', () => {
    expect([sumTerms([]).total, total([])]).toEqual([0, 0])
  })

  it('shows what a suppressed term would have been, and leaves it out of the total', () => {
    expect(sumTerms([term(1), suppressTerm(term(4), 'why')])).toEqual({
      total: 1,
      terms: [term(1), { ...term(0), suppressed: { reason: 'why', amount: 4 } }],
    })
  })

  it('keeps the first reason and amount of a term suppressed twice', () => {
    expect(suppressTerm(suppressTerm(term(4), 'first'), 'second').suppressed).toEqual({ reason: 'first', amount: 4 })
  })

  it('holds no negative zero, counted or suppressed', () => {
    expect(sumTerms([term(-0)]).terms[0]!.amount).toBe(0)
    expect(suppressTerm(term(-0), 'why').suppressed!.amount).toBe(0)
  })
})
