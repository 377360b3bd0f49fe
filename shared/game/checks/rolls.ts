// The dice of a check, once its base and targets are known.
import { NO_CHANCE, chanceOfAll, odds, throwsKeeping, type Odds } from '../../core/dice'
import type { Incapacity } from '../health/life'
import { addUp, advantageOf, type Breakdown } from '../terms'

export const SKILL_DIE = 10
export const ATTRIBUTE_DIE = 6
export const VALLALAS_DIE = 6

/** Könnyű to Emberfeletti. */
export const DIFFICULTIES = { skill: [6, 9, 12, 15, 18, 21], attribute: [3, 4, 5, 6, 7, 8] }

export interface CheckRoll extends Odds {
  base: Breakdown
  target: Breakdown
  advantage: number
}

export type Obstacle =
  | 'eros-missing'
  | 'not-rollable'
  | 'vallalas-over-skill'
  | 'vallalas-in-complex-check'
  | 'too-heavy'
  | 'effect'
  | Incapacity

/** What else decides a check than its rolls. */
interface CheckRisks {
  /** A k6 of at most this is a disaster. */
  vallalas: number
  /** The k6 comes first, and a disaster ends the check; otherwise it is a mishap beside whatever the check comes to. */
  isVallalasFirst: boolean
  /** Why the rules forbid the roll. */
  obstacle?: Obstacle
}

export interface CheckRolls extends CheckRisks {
  faces: number
  /** The first is the main roll; a complex check needs them all. */
  rolls: [CheckRoll, ...CheckRoll[]]
  /** Of the whole check. */
  chance: number
}

export type RollAgainst = Pick<CheckRoll, 'base' | 'target'>

export function rollsOf(
  faces: number,
  [first, ...rest]: [RollAgainst, ...RollAgainst[]],
  { vallalas = 0, isVallalasFirst = false, obstacle: given }: Partial<CheckRisks> = {},
): CheckRolls {
  const obstacle =
    given ?? ([first, ...rest].some(({ base }) => base.terms.some(({ fails }) => fails)) ? 'effect' : undefined)
  const withOdds = ({ base, target }: RollAgainst): CheckRoll => {
    const advantage = advantageOf(base.terms)
    return { base, target, advantage, ...(obstacle ? NO_CHANCE : odds(base.total, target.total, faces, advantage)) }
  }
  const rolls: CheckRolls['rolls'] = [withOdds(first), ...rest.map(withOdds)]
  const chance = chanceOfAll([
    { favourable: VALLALAS_DIE - (isVallalasFirst ? vallalas : 0), of: VALLALAS_DIE },
    ...rolls.map(({ needs, advantage }) => throwsKeeping(needs === null ? 0 : faces + 1 - needs, faces, advantage)),
  ])
  return { faces, rolls, vallalas, isVallalasFirst, obstacle, chance }
}

/** The chance of the whole check with every target moved by `shift`. */
export function chanceWithTargetsMoved(check: CheckRolls, shift: number): number {
  const [first, ...rest] = check.rolls
  const moved = ({ base, target }: CheckRoll): RollAgainst => ({
    base,
    target: addUp([{ source: 'difficulty', amount: target.total + shift }]),
  })
  return rollsOf(check.faces, [moved(first), ...rest.map(moved)], check).chance
}

export const mishapChance = ({ vallalas, isVallalasFirst, obstacle }: CheckRolls): number =>
  isVallalasFirst || obstacle ? 0 : vallalas / VALLALAS_DIE
