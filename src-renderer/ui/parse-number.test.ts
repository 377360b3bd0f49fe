import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseNumber, parseSum } from './parse-number'

const SCALE = { min: -5, max: 7 }

it('reads a number however it is typed or pasted', () => {
  expect(['-2', '−2', ' +3 ', '07', '-0'].map((text) => parseNumber(text, SCALE))).toEqual([-2, -2, 3, 7, 0])
  expect(['1,5', '1.5', '2'].map((text) => parseNumber(text, SCALE, 0.5))).toEqual([1.5, 1.5, 2])
})

it.each(['', ' ', '-', '+', '1,5', '1.', '1e0', '0x1', '8', '-6', '1 2', 'NaN', 'Infinity'])(
  'reads nothing from "%s"',
  (text) => {
    expect(parseNumber(text, SCALE)).toBeUndefined()
  },
)

it('never yields anything outside its scale', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0123456789-+−,. e'), maxLength: 4 })
  fc.assert(
    fc.property(typed, (text) =>
      [undefined, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7].some((allowed) =>
        Object.is(allowed, parseNumber(text, SCALE)),
      ),
    ),
  )
})

it.each([
  ['1 000', 1000],
  ['12\u00a0345 678', 12345678],
  ['1 0', undefined],
  ['1 0000', undefined],
  ['1.000', undefined],
])('reads %j as %s', (typed, value) => {
  expect(parseNumber(typed, { min: 0, max: 1e9 })).toBe(value)
})

it.each([
  ['+5', 15],
  ['− 3', 7],
  ['25-7', 18],
  ['1 000 + 20 - 1', 1019],
  ['+5-2', 13],
  ['5', 5],
  ['-0', 10],
  ['-11', undefined],
  ['25-', undefined],
  ['+', undefined],
  ['', undefined],
  ['5--2', undefined],
])('reads %j, typed over an amount of 10, as %s', (typed, value) => {
  expect(parseSum(typed, { min: 0, max: 9999 }, 10)).toBe(value)
})

it('keeps a sign a sign in a number that is no amount', () => {
  expect(['-2', '+3', '-2+1'].map((text) => parseSum(text, SCALE))).toEqual([-2, 3, -1])
})
