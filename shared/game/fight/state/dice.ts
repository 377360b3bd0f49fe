// Where a fight's dice come from: typed by the table, rolled, or asked for one by one.
import { keptFace, type Roller } from '../../../core/dice'
import { Refusal } from '../../../core/refusal'
import type { Die, DieRole, Rolled } from '../../table/die'
import type { FighterId } from '../schema'

/** Gives the face that is kept after Előny. `open` gives the die's `openAdvantage`, which only a table needs. */
export type Dice = (
  role: DieRole,
  by: FighterId,
  faces: number,
  advantage: number,
  needs?: number | null,
  open?: (thrown: Rolled[]) => number | undefined,
) => number

/** The faces so far, in the order in which they were asked for, and what rolls the rest. */
export interface DiceSource {
  faces?: (number | Pick<Rolled, 'face' | 'typed' | 'seenFace'>)[]
  roll?: Roller
}

export class MissingDie extends Error {
  constructor(readonly die: Die) {
    super(die.role)
  }
}

export function rollKept(roll: Roller, faces: number, advantage: number): number {
  if (advantage === 0) return roll(faces)
  return keptFace(
    Array.from({ length: 1 + Math.abs(advantage) }, () => roll(faces)),
    advantage,
  )
}

export const rolledDice =
  (roll: Roller): Dice =>
  (_role, _by, faces, advantage) =>
    rollKept(roll, faces, advantage)

export function checkedFace(face: number, faces: number, field: string): number {
  if (face > faces) throw new Refusal('above-scale', { field, value: face, limit: faces })
  if (face < 1) throw new Refusal('below-scale', { field, value: face, limit: 1 })
  return face
}

/** A k10 or a k100 shows its highest face as 0. */
export const faceShown = (shown: number, faces: number): number =>
  shown === 0 && (faces === 10 || faces === 100) ? faces : shown

/** Notes each die in `thrown`. */
export function diceFrom({ faces: given = [], roll }: DiceSource, thrown: Rolled[]): Dice {
  return (role, by, faces, advantage, needs, open) => {
    const openAdvantage = open?.(thrown) ?? advantage
    const die = { role, by, faces, terms: [], advantage, needs, ...(openAdvantage !== advantage && { openAdvantage }) }
    const next = given[thrown.length] ?? (roll && { face: rollKept(roll, faces, advantage), typed: false })
    if (next === undefined) throw new MissingDie(die)
    const { face, typed, seenFace }: Pick<Rolled, 'face' | 'typed' | 'seenFace'> =
      typeof next === 'number' ? { face: next, typed: true } : next
    const kept = checkedFace(faceShown(face, faces), faces, `k${faces}`)
    thrown.push({ ...die, face: kept, typed, ...(seenFace && { seenFace }) })
    return kept
  }
}
