import { expect, test } from 'vitest'
import { initialsOf } from './initials'

test.each([
  ['Horgas Apó', 'HA'],
  ['Tetves, a tolvaj', 'T'],
  ['éjjeli őr', 'ÉŐ'],
  ['Bandita 1', 'B1'],
  ['Bandita 12', 'B12'],
  ['', '?'],
])('the initials of "%s" are %s', (name, initials) => {
  expect(initialsOf(name)).toBe(initials)
})
