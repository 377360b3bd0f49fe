// 068, 071: a ranged weapon's values in its owner's hands.
import type { AimingAttribute } from '../attributes'
import type { RangedWeapon } from '../catalog/schema'
import { baseCe, eroTerms, harcmodorTerm, mesterfegyverTerm, qualityTerm, weaponTerm } from '../character/base-values'
import { attributeTerm, mesterfegyverOf } from '../character/knowledge'
import { isQualified } from '../character/qualified'
import type { Character, WeaponEntry } from '../character/schema'
import { effectTerms } from '../effects/on-sheet'
import type { WeaponBaseValues } from '../melee/weapon'
import { rangedOf } from '../rulebook'
import { addUp, addUpAtLeast, type Breakdown, type Terms } from '../terms'

/** A KÉ only where weapons have their own. */
export interface RangedFigures {
  ke?: Breakdown
  ce: Breakdown
}

export interface RateOfFire {
  harckeret: Breakdown
  attacks: Breakdown
  /** The rounds between two shots. */
  reload?: Breakdown
}

export interface RangedValues extends RateOfFire {
  kind: 'ranged'
  entry: WeaponEntry
  weapon: RangedWeapon
  label: string
  /** None for a spell. */
  attribute?: AimingAttribute
  mesterfegyver: number
  bare: RangedFigures
  /** Armour and load may slow a shooter, but leave the aim alone. */
  equipped: RangedFigures
  sp: Breakdown | null
  atutes: number
  oszto: Breakdown
  /** Hatótáv, in metres; a spell has none. */
  range: Breakdown | null
}

/** A thrown weapon takes Erő up to its limit; a bow only what it was built for and the archer has. */
function strengthTerms(character: Character, weapon: RangedWeapon, { builtForEro = 0 }: WeaponEntry): Terms {
  if (weapon.type === 'thrown') return eroTerms(character, weapon.maxEroBonus)
  const ero = attributeTerm(character, 'ero')
  const amount = Math.min(ero.amount, builtForEro, weapon.maxEroBonus ?? 0)
  return [amount > 0 && { ...ero, amount }]
}

export function rangedValues(fighter: WeaponBaseValues, entry: WeaponEntry): RangedValues {
  const { rules, character, base, burden } = fighter
  const { armoury, tables, shots } = rules.edition
  const weapon = rangedOf(rules, entry)
  const chosen = armoury.aimingAttributes.find((id) => id === (entry.attribute ?? weapon.attribute)) ?? 'onuralom'
  const attribute = weapon.type === 'spell' ? undefined : chosen
  const mesterfegyver = mesterfegyverOf(character, entry)
  const valueOf = (value: 'ke' | 'ce', start: Terms): Breakdown =>
    addUp([
      ...start,
      harcmodorTerm(fighter, weapon.harcmodor, value),
      weaponTerm(weapon, weapon[value]),
      qualityTerm(rules, entry, value),
      mesterfegyverTerm(rules, mesterfegyver, value),
    ])
  const ke = tables.weaponsHaveKe && valueOf('ke', base.ke.terms)
  const ce = valueOf('ce', [...baseCe(fighter, attribute), ...effectTerms(fighter, 'ce')])
  const reach = weapon.rangePerEro > 0 && attributeTerm(character, 'ero', weapon.rangePerEro)
  const { oszto, atutes } = isQualified(fighter, weapon, entry) ? weapon : { ...weapon, ...weapon.unqualified }
  return {
    kind: 'ranged',
    entry,
    weapon,
    label: weapon.name,
    attribute,
    mesterfegyver,
    bare: ke ? { ke, ce } : { ce },
    equipped: ke ? { ke: addUp([...ke.terms, ...burden.penalties.ke]), ce } : { ce },
    ...shots.rateOfFire(fighter, weapon),
    sp:
      weapon.sp === null
        ? null
        : addUp([
            weaponTerm(weapon, weapon.sp),
            ...strengthTerms(character, weapon, entry),
            qualityTerm(rules, entry, 'sp'),
            mesterfegyverTerm(rules, mesterfegyver, 'sp'),
            ...effectTerms(fighter, 'sp'),
          ]),
    atutes,
    oszto: addUp([
      weaponTerm(weapon, weapon.oszto),
      oszto !== weapon.oszto && { source: 'unqualified', name: `Osztó ${oszto}`, amount: oszto - weapon.oszto },
      shots.osztoTerm(fighter, weapon),
    ]),
    range: weapon.range === null ? null : addUpAtLeast(0, [weaponTerm(weapon, weapon.range), reach]),
  }
}
