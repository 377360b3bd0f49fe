// What follows a shot: the target's dodge (073) and the damage (064_02_07, 069_04).
import { total } from '../../core/breakdown'
import { BOOK } from '../../k100/catalog/book'
import { armourValues, wornArmour } from '../../k100/melee/armour'
import type { RangedWeapon } from '../catalog/schema'
import { fokOf } from '../character/knowledge'
import type { Character } from '../character/schema'
import { evaluateAttributeCheck } from '../checks/attribute-check'
import type { Rolls } from '../checks/rolls'
import { ARMOUR_DIE, DAMAGE_DIE, harmOf, netSp, type Harm } from '../health/damage'
import type { Breakdown } from '../terms'
import type { RangedValues } from './weapon'

/** Metres to a step of the table. */
const DODGE_BANDS = { thrown: 3, blowpipe: 5, bow: 5, crossbow: 10 }
const DODGE_FORTELY = 'kiteres-loves-elol'

/** Beyond the table's last band its lowest target holds. */
export function dodgeTarget({ type }: RangedWeapon, distance: number): number {
  if (type === 'thrown' && distance < 1) return 4
  return Math.max(5, 9 - Math.max(1, Math.ceil(distance / DODGE_BANDS[type])))
}

export function dodgeOf(target: Character, weapon: RangedWeapon, distance: number): Rolls {
  const called = fokOf(target, DODGE_FORTELY) > 0 ? BOOK.fortelyok.all.filter(({ id }) => id === DODGE_FORTELY) : []
  return evaluateAttributeCheck({ attributes: ['gyorsasag'], target: dodgeTarget(weapon, distance), called }, target)
}

export interface Protection {
  sfe: number
  /** Per cent of the body. */
  cover: number
}

export function protectionOf(target: Character, { damage: [type = 'S'] }: RangedWeapon): Protection {
  const armour = wornArmour(target)
  const values = armour && armourValues(armour)
  return { sfe: values?.sfe[type].total ?? 0, cover: values?.cover.total ?? 0 }
}

export interface Hit {
  net: Breakdown
  harm: Harm
}

export function hitOf(
  values: RangedValues,
  protection: Protection,
  damageFace: number,
  armourFace: number,
  victim?: Character,
): Hit {
  // 068_06: armour counts twice against a sling.
  const sfe = armourFace * 10 <= protection.cover ? protection.sfe * (values.weapon.id === 'parittya' ? 2 : 1) : 0
  const net = netSp(damageFace + (values.sp?.total ?? 0), sfe, values.atutes, values.weapon.damage[0])
  return { net, harm: harmOf({ sp: net.total, fumbled: damageFace === 1 }, victim) }
}

/** The chance of each number of boxes that one hit marks, and their mean. */
export function damageSpread(
  values: RangedValues,
  protection: Protection,
): { spread: { boxes: number; chance: number }[]; mean: number } {
  const counts = new Map<number, number>()
  for (let damageFace = 1; damageFace <= DAMAGE_DIE; damageFace += 1) {
    for (let armourFace = 1; armourFace <= ARMOUR_DIE; armourFace += 1) {
      const { ep } = hitOf(values, protection, damageFace, armourFace).harm
      counts.set(ep, (counts.get(ep) ?? 0) + 1)
    }
  }
  const spread = [...counts]
    .map(([boxes, count]) => ({ boxes, chance: count / (DAMAGE_DIE * ARMOUR_DIE) }))
    .sort((first, other) => first.boxes - other.boxes)
  return { spread, mean: total(spread.map(({ boxes, chance }) => boxes * chance)) }
}
