// 070 to 072: a shot hits if CÉ and the die reach the target's VÉ.
import type { TermOrNone } from '../../core/breakdown'
import { NO_CHANCE, chanceOfAll, facesReaching, oddsOfFaces, throwsKeeping, type Odds } from '../../core/dice'
import type { RangedWeapon } from '../catalog/schema'
import { fokOf, type CharacterContext } from '../character/knowledge'
import type { CheckRolls } from '../checks/rolls'
import type { Edition } from '../edition'
import { banOn, effectSources } from '../effects/resolve'
import { incapacityOf, type Incapacity } from '../health/life'
import type { WeaponBaseValues } from '../melee/weapon'
import type { Sheet } from '../sheet'
import { TABLE_ROWS } from '../table-rows'
import { addUp, addUpAtLeast, advantageOf, givenTerms, type Breakdown, type Term, type Terms } from '../terms'
import { cellaOf, isUnpredictable, szorzoOf, targetVe, type Conditions, type SzorzoRows } from './target'
import type { VolleyRules } from './volley'
import type { RangedValues, RateOfFire } from './weapon'

export const LUCK_DIE = 10

type Gait = keyof typeof TABLE_ROWS.riding

export interface Handling {
  /** Whole rounds spent aiming. */
  aimRounds?: number
  snap?: boolean
  /** What practice on this fixed target is worth. */
  practice?: number
  unfamiliar?: boolean
  /** How much of the unfamiliar weapon's penalty belövés has ended. */
  zeroing?: number
  pairedThrow?: boolean
  /** Of a paired throw, the second roll. */
  offHand?: boolean
  ricochet?: boolean
  /** What is thrown is a weapon that was not made for it. */
  unsuited?: boolean
  /** The shooter is in Harci láz. */
  raging?: boolean
  gait?: Gait
  modifier?: number
  advantage?: number
}

export interface Shot extends Handling {
  /** In metres. */
  distance: number
  /** A number is a finished Szorzó, and its target counts as moving predictably. */
  conditions: Conditions | number
}

export interface Shooter extends CharacterContext {
  values: RangedValues
}

export type ShotObstacle =
  'out-of-range' | 'hurricane' | 'unseen' | 'raging' | 'ricochet-untrained' | 'effect' | Incapacity

/** The ways of shooting that not every edition has. */
export type ShotTechnique = 'practice' | 'unfamiliar' | 'pairedThrow' | 'ricochet' | 'unsuited' | 'raging'

export interface ShotRules {
  faces: number
  rows: SzorzoRows
  /** The lowest Szorzó that the Cella is multiplied by. */
  leastMultiplier: number
  /** CÉ from the saddle, by fok of the fortély. */
  riding: { fortely: string; gaits: Record<Gait, number[]> }
  /** Those that the edition has, each with whether it arises for this shooter. */
  knacks: Partial<Record<ShotTechnique, (shooter: Shooter) => boolean>>
  /** What a weapon without belövés costs. */
  unfamiliar?: Partial<Record<RangedWeapon['type'], number>>
  /** How many faces find a target that is neither seen nor heard; with none there is no shot. */
  blindFaces: number
  rateOfFire(fighter: WeaponBaseValues, weapon: RangedWeapon): RateOfFire
  osztoTerm(context: CharacterContext, weapon: RangedWeapon): TermOrNone<Term>
  /** The fortély that eases a row of the Szorzó, or a far Cella. */
  relief(shooter: Shooter, from: 'unpredictable' | 'jogging' | 'far'): TermOrNone<Term>
  /** The weapon's CÉ and what the way of shooting does to it. */
  ceTerms(shooter: Shooter, shot: Shot, cella: number): Terms
  /** What only this edition forbids, and what it does to the Osztó. */
  strain?(shooter: Shooter, shot: Shot): { obstacle?: ShotObstacle; oszto?: TermOrNone<Term> }
  /** What changes the damage roll of a hit that was made with `face`. */
  damageTerms(shooter: Shooter, shot: Shot, face?: number): Terms
  dodge: { comesFirst: boolean; check(target: CharacterContext, weapon: RangedWeapon, distance: number): CheckRolls }
  volley?: VolleyRules
}

export interface ShotResult {
  obstacle?: ShotObstacle
  /** E6: the KM is warned, and chooses the target's visibility to suit. */
  isBlind: boolean
  ce: Breakdown
  szorzo: Breakdown
  oszto: Breakdown
  cella: Breakdown
  ve: Breakdown
  faces: number
  advantage: number
  hit: Odds
  /** In total darkness a k10 has to find the target first. */
  luck?: Odds
  /** Of all the dice. */
  chance: number
}

export const isErratic = ({ conditions }: Shot): boolean =>
  typeof conditions !== 'number' && isUnpredictable(conditions)

function obstacleTo({ rules, values }: Shooter, { distance }: Shot, conditions?: Conditions): ShotObstacle | undefined {
  if (values.range && distance > values.range.total) return 'out-of-range'
  if (conditions?.wind === 'hurricane') return 'hurricane'
  return conditions?.visibility === 'unseen-silent' && rules.edition.shots.blindFaces === 0 ? 'unseen' : undefined
}

function ridingTerm({ rules, character }: Shooter, gait: Gait): Term {
  const { fortely, gaits } = rules.edition.shots.riding
  const fok = Math.min(gaits[gait].length - 1, fokOf(character, fortely))
  return { source: 'riding', id: gait, value: fok, amount: gaits[gait][fok] ?? 0 }
}

/** A 1 always fails and a 10 always passes. */
const luckyFaces = (distance: number, erzekenyseg: number): number =>
  Math.min(LUCK_DIE - 1, Math.max(1, facesReaching(erzekenyseg, Math.ceil(distance), LUCK_DIE)))

/** `situations` are what a fight adds to the CÉ. */
export function evaluateShot(sheet: Sheet, values: RangedValues, shot: Shot, situations: Terms = []): ShotResult {
  const { character, rules, life } = sheet
  const { shots } = rules.edition
  const { faces } = shots
  const shooter = { rules, character, values }
  const conditions = typeof shot.conditions === 'number' ? undefined : shot.conditions
  const szorzo =
    typeof shot.conditions === 'number'
      ? addUp([{ source: 'szorzo', amount: shot.conditions }])
      : szorzoOf(shooter, shot.conditions, shot.gait !== undefined)
  const strain = shots.strain?.(shooter, shot)
  const oszto = addUpAtLeast(1, [...values.oszto.terms, strain?.oszto])
  const cella = cellaOf(shooter, shot.distance, oszto.total)
  const ve = targetVe(rules.edition, szorzo.total, cella.total)
  const sources = effectSources(shooter)
  // A spell is not shot with the hands.
  const barred =
    values.weapon.type === 'spell'
      ? banOn(sources, 'casting')
      : (banOn(sources, 'fighting') ?? banOn(sources, 'moving'))
  const ce = addUp([
    ...shots.ceTerms(shooter, shot, cella.total),
    shot.gait && ridingTerm(shooter, shot.gait),
    ...situations,
    ...givenTerms(shot),
    rules.options.woundsAffectCe === true && life.penalty.te,
    barred,
  ])
  const advantage = advantageOf(ce.terms)
  const failure = ce.terms.some(({ fails }) => fails) ? 'effect' : undefined
  const obstacle = incapacityOf(shooter) ?? failure ?? obstacleTo(shooter, shot, conditions) ?? strain?.obstacle
  const numbers = {
    obstacle,
    isBlind: banOn(sources, 'seeing') !== undefined,
    ce,
    szorzo,
    oszto,
    cella,
    ve,
    faces,
    advantage,
  }
  if (obstacle) return { ...numbers, hit: NO_CHANCE, chance: 0 }

  const hits = conditions?.visibility === 'unseen-silent' ? shots.blindFaces : facesReaching(ce.total, ve.total, faces)
  const inDarkness = conditions?.visibility === 'unseen-noisy'
  const lucky = inDarkness ? luckyFaces(shot.distance, character.attributes.erzekenyseg) : LUCK_DIE
  return {
    ...numbers,
    hit: oddsOfFaces(hits, faces, advantage),
    luck: inDarkness ? oddsOfFaces(lucky, LUCK_DIE) : undefined,
    chance: chanceOfAll([throwsKeeping(hits, faces, advantage), { favourable: lucky, of: LUCK_DIE }]),
  }
}

/** Where a failed dodge has a row of its own, that is the target's motion. */
export function atDodgingTarget({ shots }: Edition, shot: Shot): Shot {
  if (typeof shot.conditions === 'number' || shots.rows.motion.dodging === undefined) return shot
  return { ...shot, conditions: { ...shot.conditions, motion: 'dodging' } }
}
