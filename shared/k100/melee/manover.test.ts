import { expect, it } from 'vitest'
import { sheetOf } from '../testing/characters'

it('066_08 examples, R20: HM 41 and 32 give Manőver Alap 5 and 4, where the book rounds down', () => {
  expect([41, 32].map((hm) => sheetOf({ hm: { te: 20, ve: hm - 20 } }).manover.base.total)).toEqual([5, 4])
})

it('066_01: Manőver Alap steps up just past each ten of HM, and ignores CM', () => {
  expect([0, 1, 10, 11].map((te) => sheetOf({ hm: { te }, cm: 40 }).manover.base.total)).toEqual([0, 1, 1, 2])
})

it.each([
  [{ Íjászat: 9 }, 0],
  [{ Kardvívás: 3 }, 1],
  [{ Kardvívás: 3, Zúzás: 1 }, 2],
  [{ Kardvívás: 9, Közelharc: 9 }, 4],
])('066_02: at level 3, %j gives %i Manőver Pont', (skills, points) => {
  expect(sheetOf({ level: 3, skills }).manover.points.total).toBe(points)
})
