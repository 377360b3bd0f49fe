import { expect, it } from 'vitest'
import { SCALES } from '../scales'
import { furtherTarget } from './setup-changes'

it('a further roll is one step easier, down to the easiest', () => {
  const { min } = SCALES.target
  expect([furtherTarget(12, true), furtherTarget(6, false), furtherTarget(min, true)]).toEqual([9, 5, min])
})
