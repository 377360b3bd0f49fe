// 077: bows shower an area, and each who stands there rolls to see how many arrows find them.
import { total } from '../../core/breakdown'
import { odds } from '../../core/dice'
import type { SHIELDS } from '../catalog/armoury'
import type { RangedWeapon } from '../catalog/schema'
import type { Character } from '../character/schema'
import type { Dice } from '../fight/state/dice'
import { DAMAGE_DIE, harmOf, protectionOf, type Harm } from '../health/damage'
import { fainted, faintingCheckAfter } from '../health/fainting'
import { canAct, incapacityOf, type Incapacity } from '../health/life'
import { withoutSpentStabilising } from '../health/tending'
import { afterHarm } from '../health/wounds'
import type { Rulebook } from '../rulebook'
import type { Sheet } from '../sheet'

export type ShieldSize = keyof typeof SHIELDS

export interface VolleyRules {
  faces: number
  base: number
  /** So many metres add 1 to the target number, and so many levels of the archers take 1 off. */
  metresPerPoint: number
  levelsPerPoint: number
  /** Of a shield that is held towards the archers. */
  shields: Record<ShieldSize, number>
  /** Each so much over the target number is one more hit. */
  marginPerHit: number
}

export interface Volley {
  archers: number
  /** The mean level of their harcmodor. */
  level: number
  distance: number
  bow: RangedWeapon
}

/** One who stands in the area. */
export interface VolleyTarget {
  /** Who throws its dice. */
  id: number
  shield?: ShieldSize
}

export interface VolleyResult {
  /** One, or one for each head of a formation. */
  faces: number[]
  hits: number
  /** Of all the hits together. */
  harm: Harm
  /** What came of the S4 check outside a fight, if one was due. */
  faints?: boolean
  /** What keeps the target from acting afterwards. */
  incapacity?: Incapacity
}

export const volleyBows = ({ ranged }: Rulebook): RangedWeapon[] => ranged.all.filter(({ type }) => type === 'bow')

/** K43: a shield in the hand is taken to be raised, by one who can act. */
export function raisedShield(sheet: Sheet): ShieldSize | undefined {
  const { shield } = sheet.character
  return shield?.place === 'hand' && canAct(sheet) ? shield.size : undefined
}

export const volleyTargetNumber = (
  rules: VolleyRules,
  { archers, level, distance }: Omit<Volley, 'bow'>,
  shield?: ShieldSize,
): number =>
  rules.base +
  Math.floor(distance / rules.metresPerPoint) -
  Math.floor(level / rules.levelsPerPoint) -
  archers +
  (shield ? rules.shields[shield] : 0)

export const volleyHits = ({ marginPerHit }: VolleyRules, targetNumber: number, face: number): number =>
  face < targetNumber ? 0 : 1 + Math.floor((face - targetNumber) / marginPerHit)

/** Of at least one hit. */
export const volleyChance = ({ faces }: VolleyRules, targetNumber: number): number =>
  odds(0, targetNumber, faces).chance

/** K43: an arrow does the bow's own damage, with nothing of its archer's. */
export function arrowHarm(sheet: Sheet, { sp, damage: [type = 'S'], atutes }: RangedWeapon, face: number): Harm {
  const strike = { sp: face + (sp ?? 0), type, atutes }
  return harmOf(sheet.rules.edition, strike, protectionOf(sheet, type), sheet.character).harm
}

export function rollHits(
  rules: VolleyRules,
  volley: Volley,
  { id, shield }: VolleyTarget,
  dice: Dice,
  heads = 1,
): Pick<VolleyResult, 'faces' | 'hits'> {
  const targetNumber = volleyTargetNumber(rules, volley, shield)
  const { needs } = odds(0, targetNumber, rules.faces)
  const faces = Array.from({ length: heads }, () => dice('attack', id, rules.faces, 0, needs))
  return { faces, hits: total(faces.map((face) => volleyHits(rules, targetNumber, face))) }
}

/** K43: each arrow is a wound of its own. `strike` marks one, and gives its harm. */
export function rollArrows({ id }: VolleyTarget, hits: number, dice: Dice, strike: (damageFace: number) => Harm): Harm {
  const harms = Array.from({ length: hits }, () => strike(dice('damage', id, DAMAGE_DIE, 0)))
  const sum = (key: keyof Harm): number => total(harms.map((harm) => harm[key]))
  return { ep: sum('ep'), fp: sum('fp'), veLoss: sum('veLoss') }
}

/** Outside a fight, with the S4 check as in one. */
export function afterVolley(
  rules: VolleyRules,
  volley: Volley,
  target: VolleyTarget & { sheet: Sheet },
  dice: Dice,
): VolleyResult & { character: Character } {
  const { id, sheet } = target
  let character = withoutSpentStabilising(sheet)
  let faints: boolean | undefined
  const { faces, hits } = rollHits(rules, volley, target, dice)
  const harm = rollArrows(target, hits, dice, (face) => {
    const arrow = arrowHarm(sheet, volley.bow, face)
    character = { ...character, wounds: afterHarm({ rules: sheet.rules, character }, arrow) }
    const check = faintingCheckAfter({ rules: sheet.rules, character }, arrow)
    if (!check) return arrow
    const [{ needs, advantage }] = check.rolls
    faints = needs === null || (needs > 1 && dice('faint', id, check.faces, advantage, needs) < needs)
    if (faints) character = fainted(character)
    return arrow
  })
  const incapacity = incapacityOf({ rules: sheet.rules, character })
  // A check that a later arrow has made pointless is not told.
  const isTold = incapacity === (faints ? 'unconscious' : undefined)
  return { faces, hits, harm, faints: isTold ? faints : undefined, incapacity, character }
}
