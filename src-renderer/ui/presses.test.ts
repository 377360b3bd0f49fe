import { expect, test } from 'vitest'
import { pressFilter } from './presses'

const COUNTS = true
const CONFIRMS = false

/** The times of those that act, of presses made on one spot or with one key. */
function acting(...presses: [time: number, counts: boolean][]) {
  const acts = pressFilter()
  return presses.filter(([time, counts], index) => acts({ time, counts, isAgain: index > 0 })).map(([time]) => time)
}
const series = (count: number, gap: number, counts: boolean) =>
  acting(...Array.from({ length: count }, (_, index): [number, boolean] => [index * gap, counts]))

test.each([0, 40, 150, 299, 400])('five presses on Wound or Undo, %i ms apart, act five times', (gap) => {
  expect(series(5, gap, COUNTS)).toHaveLength(5)
})

test.each([0, 120, 299])('a double click of %i ms on Delete acts once', (gap) => {
  expect(series(2, gap, CONFIRMS)).toEqual([0])
})

test.each([300, 400])('eight Enters on Roll, %i ms apart, roll eight times', (gap) => {
  expect(series(8, gap, CONFIRMS)).toHaveLength(8)
})

test('the wait runs from the press that acted, not from one that was refused', () => {
  expect(series(8, 200, CONFIRMS)).toEqual([0, 400, 800, 1200])
})

test('the second half of a double click does not reach a control that has taken the place of the first', () => {
  expect(acting([0, CONFIRMS], [100, COUNTS], [300, COUNTS], [350, COUNTS])).toEqual([0, 300, 350])
  expect(acting([0, COUNTS], [100, CONFIRMS], [300, CONFIRMS])).toEqual([0, 300])
})

test('a press elsewhere acts however soon it comes', () => {
  const acts = pressFilter()
  expect([0, 10, 20].map((time) => acts({ time, counts: false, isAgain: false }))).toEqual([true, true, true])
})
