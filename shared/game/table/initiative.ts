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
