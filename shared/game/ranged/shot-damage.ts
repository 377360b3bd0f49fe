// 064_02_07, 069_04: the damage of a shot that hits.
import { total } from '../../core/breakdown'
import { waysOfFaces } from '../../core/dice'
import type { DamageType } from '../catalog/vocabulary'
import type { Character } from '../character/schema'
import {
  ARMOUR_DIE,
  DAMAGE_DIE,
  eroIn,
  harmOf,
  missesArmour,
  needsArmourDie,
  type DamageResult,
  type Protection,
  type IncomingDamage,
} from '../health/damage'
import { dieOf } from '../table/dice'
import type { Die } from '../table/schema'
import { addUp } from '../terms'
import type { Shooter, Shot } from './shot'
import type { RangedValues } from './weapon'

export const damageTypeOf = ({ weapon }: RangedValues): DamageType => weapon.damage[0] ?? 'S'

export function hitOf(
  { rules, values }: Shooter,
  protection: Protection,
  damageFace: number,
  armourFace: number,
  victim?: Character,
): DamageResult {
  const strike: IncomingDamage = {
    sp: damageFace + (values.sp?.total ?? 0),
    type: damageTypeOf(values),
    atutes: values.atutes,
    doubleSfe: values.weapon.traits?.includes('double-sfe'),
    pastArmour: missesArmour(protection, armourFace),
    fumbled: damageFace === 1,
    ero: eroIn(values.sp?.terms),
  }
  return harmOf(rules.edition, strike, protection, victim)
}

/** The chance of each number of boxes that one hit marks, and their mean. */
export function damageSpread(
  shooter: Shooter,
  protection: Protection,
  advantage = 0,
  victim?: Character,
): { spread: { boxes: number; chance: number }[]; mean: number } {
  const counts = new Map<number, number>()
  for (const { face, ways } of waysOfFaces(DAMAGE_DIE, advantage)) {
    for (let armourFace = 1; armourFace <= ARMOUR_DIE; armourFace += 1) {
      const { ep } = hitOf(shooter, protection, face, armourFace, victim).harm
      counts.set(ep, (counts.get(ep) ?? 0) + ways)
    }
  }
  const all = total([...counts.values()])
  const spread = [...counts]
    .map(([boxes, count]) => ({ boxes, chance: count / all }))
    .sort((first, other) => first.boxes - other.boxes)
  return { spread, mean: total(spread.map(({ boxes, chance }) => boxes * chance)) }
}

/** The shooter, with what this shot adds to the weapon's SP. */
export function withShotDamage(shooter: Shooter, shot: Shot, hitFace?: number): Shooter {
  const { rules, values } = shooter
  if (!values.sp) return shooter
  const sp = addUp([...values.sp.terms, ...rules.edition.shots.damageTerms(shooter, shot, hitFace)])
  return { ...shooter, values: { ...values, sp } }
}

/** The damage die, and the armour's where it covers only a part of the target. */
export function damageDice(shooter: Shooter, shot: Shot, protection: Protection, hitFace?: number): Die[] {
  return [
    dieOf('damage', DAMAGE_DIE, withShotDamage(shooter, shot, hitFace).values.sp?.terms),
    ...(needsArmourDie(protection) ? [dieOf('armour', ARMOUR_DIE)] : []),
  ]
}
