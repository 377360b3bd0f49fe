import { expect, it } from 'vitest'
import { elementComplexity, elementSp, spreadStrength } from './elements'

it('example: a fast fireball is Komplexitás 13, and a second part is 3 more', () => {
  expect([elementComplexity('basic', 'fast'), elementComplexity('basic', 'fast', 2)]).toEqual([13, 16])
})

it('example: a wall of 3 metres at Erősség 6 acts as 2', () => {
  expect(spreadStrength(6, 3)).toBe(2)
})

it('deals k20-5 at Erősség 1, k20 at 6 and k20+15 at 21', () => {
  expect([1, 6, 21].map(elementSp)).toEqual([-5, 0, 15])
})
