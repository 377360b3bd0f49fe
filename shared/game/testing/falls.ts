import { diceThrown } from '../../core/dice'
import { hadMishap, rollDiceWith } from '../table/dice'
import type { Die } from '../table/schema'

export const facesOf = (faces: number) => Array.from({ length: faces }, (_, index) => index + 1)

export const fallCount = (dice: Die[]) =>
  dice.reduce((product, { faces, advantage }) => product * faces ** diceThrown(advantage), 1)

/** The share of each outcome among all the ways in which the dice can fall, those of Előny and Hátrány included. */
export function enumerate(dice: Die[]) {
  const ways = fallCount(dice)
  const counts = { success: 0, failure: 0, disaster: 0, tie: 0, dodged: 0, mishap: 0 }
  for (let way = 0; way < ways; way += 1) {
    let rest = way
    const record = rollDiceWith((faces) => {
      const face = (rest % faces) + 1
      rest = Math.floor(rest / faces)
      return face
    }, dice)
    counts[record.outcome!] += 1
    if (hadMishap({ who: [], what: '', ...record })) counts.mishap += 1
  }
  return Object.fromEntries(Object.entries(counts).map(([outcome, count]) => [outcome, count / ways])) as typeof counts
}
