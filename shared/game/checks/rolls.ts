// The dice of a check, once its base and targets are known: 014_02, 036.
import { NO_CHANCE, chanceOfAll, facesReaching, odds, type Odds } from '../../core/dice'
import type { Breakdown } from '../terms'

export const SKILL_DIE = 10
export const ATTRIBUTE_DIE = 6
export const VALLALAS_DIE = 6

/** Könnyű to Emberfeletti. */
export const DIFFICULTIES = { skill: [6, 9, 12, 15, 18, 21], attribute: [3, 4, 5, 6, 7, 8] }

export interface Roll extends Odds {
  base: Breakdown
  target: Breakdown
}

export type Obstacle = 'eros-missing' | 'not-rollable' | 'vallalas-over-skill' | 'vallalas-in-complex-check'

export interface Rolls {
  faces: number
  /** The first is the main roll; a complex check needs them all. */
  rolls: [Roll, ...Roll[]]
  /** A k6 of at most this, rolled first, is a disaster. */
  vallalas: number
  /** Why the rules forbid the roll. */
  obstacle?: Obstacle
  /** Of the whole check. */
  chance: number
}

export type Setting = Pick<Roll, 'base' | 'target'>

export function rollsOf(
  faces: number,
  [first, ...rest]: [Setting, ...Setting[]],
  vallalas = 0,
  obstacle?: Obstacle,
): Rolls {
  const withOdds = ({ base, target }: Setting): Roll => ({
    base,
    target,
    ...(obstacle ? NO_CHANCE : odds(base.total, target.total, faces)),
  })
  const chance = chanceOfAll([
    { favourable: VALLALAS_DIE - vallalas, of: VALLALAS_DIE },
    ...[first, ...rest].map(({ base, target }) => ({
      favourable: facesReaching(base.total, target.total, faces),
      of: faces,
    })),
  ])
  return { faces, rolls: [withOdds(first), ...rest.map(withOdds)], vallalas, obstacle, chance: obstacle ? 0 : chance }
}
