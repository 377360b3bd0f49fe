// 070 to 072, 076
import { NO_CHANCE, chanceOfAll, facesReaching, oddsOfFaces, type Odds } from '../../core/dice'
import {
  RICOCHET_LEVEL,
  aimTerms,
  handlingTerms,
  pointBlankTerm,
  weaponCeTerms,
  type Handling,
} from '../../k100/ranged/modifiers'
import { fortelyTerm, skillLevel } from '../character/knowledge'
import type { Sheet } from '../sheet'
import { addUp, addUpAtLeast, type Breakdown } from '../terms'
import { cellaOf, isUnpredictable, szorzoOf, targetVe, type Conditions } from './target'
import type { RangedValues } from './weapon'

export const SHOT_DIE = 100
export const LUCK_DIE = 10

export interface Shot extends Handling {
  /** In metres. */
  distance: number
  /** A number is a finished Szorzó, and its target counts as moving predictably. */
  conditions: Conditions | number
  /** The shooter is in Harci láz. */
  raging?: boolean
}

export type ShotObstacle = 'out-of-range' | 'hurricane' | 'raging' | 'ricochet-untrained'

export interface ShotResult {
  obstacle?: ShotObstacle
  ce: Breakdown
  szorzo: Breakdown
  oszto: Breakdown
  cella: Breakdown
  ve: Breakdown
  /** The k100. */
  hit: Odds
  /** 076: in total darkness a k10 has to find the target first. */
  luck?: Odds
  /** Of both dice. */
  chance: number
}

function obstacleTo(
  { character }: Sheet,
  { weapon, range }: RangedValues,
  shot: Shot,
  conditions?: Conditions,
): ShotObstacle | undefined {
  if (shot.distance > range.total) return 'out-of-range'
  if (conditions?.wind === 'hurricane') return 'hurricane'
  if (shot.raging && weapon.type !== 'thrown') return 'raging'
  return shot.ricochet && skillLevel(character, weapon.harcmodor) < RICOCHET_LEVEL ? 'ricochet-untrained' : undefined
}

/** A 1 always fails and a 10 always passes. */
const luckyFaces = (distance: number, erzekenyseg: number): number =>
  Math.min(LUCK_DIE - 1, Math.max(1, facesReaching(erzekenyseg, Math.ceil(distance), LUCK_DIE)))

export function evaluateShot(sheet: Sheet, values: RangedValues, shot: Shot): ShotResult {
  const { character, rules, life } = sheet
  const shooter = { character, values, options: rules.options }
  const conditions = typeof shot.conditions === 'number' ? undefined : shot.conditions
  const szorzo =
    typeof shot.conditions === 'number'
      ? addUp([{ source: 'szorzo', amount: shot.conditions }])
      : szorzoOf(character, shot.conditions, shot.gait !== undefined)
  const oszto = addUpAtLeast(1, [...values.oszto.terms, shot.raging && fortelyTerm(character, 'harci-laz', () => -1)])
  const cella = cellaOf(character, shot.distance, oszto.total)
  const ve = targetVe(szorzo.total, cella.total)
  const ce = addUp([
    ...weaponCeTerms(shooter),
    ...aimTerms(shooter, shot.aimRounds ?? 0, conditions !== undefined && isUnpredictable(conditions)),
    cella.total === 1 && pointBlankTerm(shooter),
    ...handlingTerms(shooter, shot),
    rules.options.woundsAffectCe && life.penalty.te,
  ])
  const obstacle = obstacleTo(sheet, values, shot, conditions)
  const numbers = { obstacle, ce, szorzo, oszto, cella, ve }
  if (obstacle) return { ...numbers, hit: NO_CHANCE, chance: 0 }

  const hits = conditions?.visibility === 'unseen-silent' ? 1 : facesReaching(ce.total, ve.total, SHOT_DIE)
  const inDarkness = conditions?.visibility === 'unseen-noisy'
  const lucky = inDarkness ? luckyFaces(shot.distance, character.attributes.erzekenyseg) : LUCK_DIE
  return {
    ...numbers,
    hit: oddsOfFaces(hits, SHOT_DIE),
    luck: inDarkness ? oddsOfFaces(lucky, LUCK_DIE) : undefined,
    chance: chanceOfAll([
      { favourable: hits, of: SHOT_DIE },
      { favourable: lucky, of: LUCK_DIE },
    ]),
  }
}
