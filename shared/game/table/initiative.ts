// 064_02: the higher KÉ + die acts first.
import type { Roller } from '../../core/dice'
import type { Scale } from '../../core/scale'
import type { Edition } from '../edition'

export function initiativeRoll(edition: Edition, roll: Roller): number {
  const { faces, rollsTopFaceAgain } = edition.initiative
  const face = roll(faces)
  return rollsTopFaceAgain && face === faces ? face + initiativeRoll(edition, roll) : face
}

/** A die that is rolled again may come to well above its faces. */
export const initiativeScale = ({ initiative }: Edition): Scale => ({
  min: 1,
  max: initiative.rollsTopFaceAgain ? 99 : initiative.faces,
})

/** Equal results act at the same moment, and share a place. */
export function initiativeOrder<Row extends { ke: number; roll: number }>(
  rows: Row[],
): (Row & { total: number; place: number })[] {
  const sorted = rows
    .map((row) => ({ ...row, total: row.ke + row.roll }))
    .sort((first, other) => other.total - first.total)
  return sorted.map((row) => ({ ...row, place: sorted.findIndex((other) => other.total === row.total) + 1 }))
}
