import { expect, it } from 'vitest'
import { addUp } from '../../terms'
import { overruledTo } from './overruled'

it("an overruled value is the same with and without its secret terms, so the players' sum gives none away", () => {
  const value = addUp([
    { source: 'base', amount: 30 },
    { source: 'effect', amount: -4, secret: true },
  ])
  const { total, terms } = overruledTo(value, 50)
  expect([total, addUp(terms.filter(({ secret }) => !secret)).total]).toEqual([50, 50])
  expect(overruledTo(value)).toBe(value)
})
