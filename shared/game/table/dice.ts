// The dice that a check or a shot puts on the table, and what their faces come to.
import { total } from '../../core/breakdown'
import type { Contest } from '../checks/opposed'
import { VALLALAS_DIE, type Rolls } from '../checks/rolls'
import { LUCK_DIE, SHOT_DIE, type ShotResult } from '../ranged/shot'
import type { Die, RollRecord, Rolled } from './schema'

export const plainDie = (role: Die['role'], faces: number, needs?: number | null): Die => ({
  role,
  faces,
  terms: [],
  needs,
})

const vallalasDice = ({ vallalas }: Rolls): Die[] =>
  vallalas > 0 ? [plainDie('vallalas', VALLALAS_DIE, vallalas + 1)] : []

const rollDice = ({ rolls, faces }: Rolls, role: Die['role']): Die[] =>
  rolls.map(({ base, target, needs }) => ({ role, faces, terms: base.terms, target: target.total, needs }))

export const diceOfCheck = (check: Rolls): Die[] => [...vallalasDice(check), ...rollDice(check, 'roll')]

export const diceOfContest = (side: Rolls, { own, opposing }: Contest): Die[] => [
  ...vallalasDice(side),
  { role: 'roll', faces: side.faces, terms: own.terms },
  { role: 'opponent', faces: side.faces, terms: opposing.terms },
]

export const diceOfShot = ({ ce, ve, hit, luck }: ShotResult, dodge?: Rolls): Die[] => [
  ...(luck ? [plainDie('luck', LUCK_DIE, luck.needs)] : []),
  { role: 'roll', faces: SHOT_DIE, terms: ce.terms, target: ve.total, needs: hit.needs },
  ...(dodge ? rollDice(dodge, 'dodge') : []),
]

export const totalOf = ({ face, terms }: Rolled): number => face + total(terms.map(({ amount }) => amount))
export const passed = ({ face, needs }: Rolled): boolean => needs !== null && face >= (needs ?? 0)

/** Throws the dice in order, leaving out those that an earlier one has made moot. */
export function throwDice(
  dice: Die[],
  faceOf: (die: Die, index: number) => Pick<Rolled, 'face' | 'typed'>,
): Pick<RollRecord, 'dice' | 'outcome'> {
  const thrown: Rolled[] = []
  for (const [index, die] of dice.entries()) {
    if (die.role === 'dodge' && !thrown.every(passed)) break
    const rolled = { ...die, ...faceOf(die, index) }
    thrown.push(rolled)
    if (die.role === 'vallalas' && !passed(rolled)) return { dice: thrown, outcome: 'disaster' }
    if (die.role === 'luck' && !passed(rolled)) break
    if (die.role === 'dodge') return { dice: thrown, outcome: passed(rolled) ? 'dodged' : 'success' }
  }
  const own = thrown.find(({ role }) => role === 'roll')
  const opponent = thrown.find(({ role }) => role === 'opponent')
  if (!own || !opponent)
    return {
      dice: thrown,
      outcome: thrown.some(({ needs }) => needs !== undefined)
        ? thrown.every(passed)
          ? 'success'
          : 'failure'
        : undefined,
    }
  const lead = totalOf(own) - totalOf(opponent)
  return { dice: thrown, outcome: lead === 0 ? 'tie' : lead > 0 ? 'success' : 'failure' }
}
