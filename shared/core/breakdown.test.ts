import { describe, expect, it } from 'vitest'
import { addUp, suppress, total, type Term } from './breakdown'

const term = (amount: number): Term => ({ source: 'any', amount })

describe('a breakdown', () => {
  it('adds up the terms that arise, in their order', () => {
    expect(addUp([term(2), false, term(-5), undefined])).toEqual({ total: -3, terms: [term(2), term(-5)] })
  })

  it('is 0 without terms', () => {
    expect([addUp([]).total, total([])]).toEqual([0, 0])
  })

  it('shows what a suppressed term would have been, and leaves it out of the total', () => {
    expect(addUp([term(1), suppress(term(4), 'why')])).toEqual({
      total: 1,
      terms: [term(1), { ...term(0), suppressed: { reason: 'why', amount: 4 } }],
    })
  })

  it('keeps the first reason and amount of a term suppressed twice', () => {
    expect(suppress(suppress(term(4), 'first'), 'second').suppressed).toEqual({ reason: 'first', amount: 4 })
  })

  it('holds no negative zero, counted or suppressed', () => {
    expect(addUp([term(-0)]).terms[0]!.amount).toBe(0)
    expect(suppress(term(-0), 'why').suppressed!.amount).toBe(0)
  })
})
