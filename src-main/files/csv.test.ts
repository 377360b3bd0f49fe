import { expect, test } from 'vitest'
import { csvOf } from './csv'

test('a name that looks like a formula stays text, and a negative number stays a number', () => {
  expect(csvOf([['=1+1', ' @x', '-Árny', -4]], 'en')).toBe('\uFEFF"\'=1+1","\' @x","\'-Árny",-4\r\n')
})

test('Hungarian is split at semicolons, and quotes keep a cell whole', () => {
  expect(
    csvOf(
      [
        ['Kard; "hosszú"', 2],
        ['Őrs', 0],
      ],
      'hu',
    ),
  ).toBe('\uFEFF"Kard; ""hosszú""";2\r\n"Őrs";0\r\n')
})
