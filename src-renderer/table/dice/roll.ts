import { throwDice } from '@shared/game/table/dice'
import type { Die, RollRecord } from '@shared/game/table/schema'

export const rollDie = (faces: number): number => 1 + Math.floor(Math.random() * faces)

/** Rolls whichever dice were not typed in from the table. */
export function recordOf(who: string[], what: string, dice: Die[], typed: (number | undefined)[] = []): RollRecord {
  const faceOf = ({ faces }: Die, index: number): { face: number; typed: boolean } => ({
    face: typed[index] ?? rollDie(faces),
    typed: typed[index] !== undefined,
  })
  return { who, what, ...throwDice(dice, faceOf) }
}
