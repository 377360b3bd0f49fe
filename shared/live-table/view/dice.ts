// A JK's dice as the players get them.
import { total } from '../../core/breakdown'
import type { DieRole, Rolled } from '../../game/table/die'
import { advantageOf, type Term } from '../../game/terms'
import type { SeenDie } from '../view-types'

/** The others are thrown for the opponent, the target or its armour. */
const THE_ROLLERS: DieRole[] = [
  'roll',
  'vallalas',
  'mishap',
  'luck',
  'attack',
  'damage',
  'strength',
  'complexity',
  'will',
  'scatter',
]

const sumOf = (terms: Rolled['terms']): number => total(terms.map(({ amount }) => amount))

interface DiceShown {
  /** False where an NJK's values are in the sum. */
  bonus?: boolean
  target?: boolean
}

export const seenDice = (dice: Rolled[], { bonus = true, target: showsTarget }: DiceShown = {}): SeenDie[] =>
  dice
    .filter(({ role }) => THE_ROLLERS.includes(role))
    .map(({ role, faces, face, seenFace = face, typed, terms, needs, target, targetTerms = [] }) => {
      // What a wide hit adds to the damage tells the foe's VÉ.
      const open = bonus && (role !== 'damage' || showsTarget) ? terms.filter(({ secret }) => !secret) : []
      const seenTarget = target === undefined ? undefined : target - sumOf(targetTerms.filter(({ secret }) => secret))
      // Where a secret has turned the outcome, the open sum and its target would contradict the verdict.
      const reaches = face + sumOf(terms) >= (target ?? 0)
      const seemsTo = seenFace + sumOf(open) >= (seenTarget ?? 0)
      const isTurned = bonus && reaches !== seemsTo
      return {
        role,
        faces,
        face: seenFace,
        typed,
        needs: role === 'vallalas' || role === 'mishap' ? needs : undefined,
        advantage: advantageOf(open as Term[]) || undefined,
        bonus: open.length > 0 ? sumOf(open) : undefined,
        target: showsTarget && !isTurned ? seenTarget : undefined,
      }
    })
