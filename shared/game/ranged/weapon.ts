// 068_06, 068_07, 071, 074
import type { AimingAttribute } from '../attributes'
import type { RangedWeapon } from '../catalog/schema'
import { attacksOf, harckeretOf } from '../character/attacks'
import { baseCe, harcmodorTerm, mesterfegyverTerm, weaponTerm } from '../character/base-values'
import { attributeTerm, fokOf, fortelyTerm, mesterfegyverOf } from '../character/knowledge'
import type { Character, WeaponEntry } from '../character/schema'
import type { Fighter } from '../melee/weapon'
import { rangedOf } from '../rulebook'
import { addUp, addUpAtLeast, addUpAtMost, type Breakdown, type Term } from '../terms'

export interface RangedValues {
  kind: 'ranged'
  entry: WeaponEntry
  weapon: RangedWeapon
  attribute: AimingAttribute
  mesterfegyver: number
  bare: Record<'ke' | 'ce', Breakdown>
  /** R9: armour and load slow a shooter, but leave the aim alone. */
  equipped: Record<'ke' | 'ce', Breakdown>
  harckeret: Breakdown
  attacks: Breakdown
  sp: Breakdown | null
  atutes: number
  oszto: Breakdown
  /** Hatótáv, in metres. */
  range: Breakdown
}

const LIGHT_CROSSBOWS = ['kezi-nyilpuska', 'nyilpuska']

/** R8: the light crossbows shoot once a round without Gyors újratöltés, and the heavy one always. */
function attacksWith(character: Character, weapon: RangedWeapon, harckeret: Breakdown): Breakdown {
  const quickened = (speed: number | null): number | null =>
    speed && Math.max(1, speed - (fokOf(character, 'gyors-loves') > 0 ? 1 : 0))
  if (weapon.id === 'nehez-nyilpuska') return attacksOf(harckeret, null)
  if (!LIGHT_CROSSBOWS.includes(weapon.id)) return attacksOf(harckeret, quickened(weapon.speed))
  const speed = fokOf(character, 'gyors-ujratoltes') > 0 ? quickened(8) : null
  return addUpAtMost(3, attacksOf(harckeret, speed).terms)
}

/** A thrown weapon takes all of Erő; a bow only what it was built for and the archer has. */
function strengthTerm(character: Character, weapon: RangedWeapon, { builtForEro = 0 }: WeaponEntry): Term | false {
  const ero = attributeTerm(character, 'ero')
  if (weapon.type === 'thrown') return ero
  const amount = Math.min(ero.amount, builtForEro, weapon.maxEroBonus ?? 0)
  return amount > 0 && { ...ero, amount }
}

export function rangedValues({ rules, character, base, burden }: Fighter, entry: WeaponEntry): RangedValues {
  const weapon = rangedOf(rules, entry)
  const attribute = entry.attribute ?? weapon.attribute
  const mesterfegyver = mesterfegyverOf(character, entry)
  const training = (value: 'ke' | 'ce'): Term => harcmodorTerm(character, weapon.harcmodor, value)
  const ke = addUp([
    ...base.ke.terms,
    training('ke'),
    weaponTerm(weapon, weapon.ke),
    mesterfegyverTerm(mesterfegyver, 'ke'),
  ])
  const ce = addUp([
    ...baseCe(character, attribute),
    training('ce'),
    weaponTerm(weapon, weapon.ce),
    entry.quality !== 0 && { source: 'quality', amount: entry.quality },
    mesterfegyverTerm(mesterfegyver, 'ce'),
  ])
  const harckeret = harckeretOf(character, weapon.harcmodor)
  const reach: Term = { ...attributeTerm(character, 'ero'), amount: weapon.rangePerEro * character.attributes.ero }
  return {
    kind: 'ranged',
    entry,
    weapon,
    attribute,
    mesterfegyver,
    bare: { ke, ce },
    equipped: { ke: addUp([...ke.terms, ...burden.penalties.ke]), ce },
    harckeret,
    attacks: attacksWith(character, weapon, harckeret),
    sp:
      weapon.sp === null
        ? null
        : addUp([
            weaponTerm(weapon, weapon.sp),
            strengthTerm(character, weapon, entry),
            mesterfegyverTerm(mesterfegyver, 'sp'),
          ]),
    atutes: weapon.atutes,
    oszto: addUp([
      weaponTerm(weapon, weapon.oszto),
      weapon.harcmodor === 'magikus-loveszet' && fortelyTerm(character, 'magikus-lovesz', (fok) => fok),
    ]),
    range: addUpAtLeast(0, [weaponTerm(weapon, weapon.range), weapon.rangePerEro > 0 && reach]),
  }
}
