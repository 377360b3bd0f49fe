// 062_01, 063_06, 064_02_07, 068_01 to 068_05
import { tableOf } from '../../core/keys'
import type { Burden } from '../../k100/melee/armour'
import { acrobaticsTerm, shieldTerm, type MeleeValue } from '../../k100/melee/style'
import type { MeleeWeapon } from '../catalog/schema'
import { attacksOf, harckeretOf } from '../character/attacks'
import { harcmodorTerm, mesterfegyverTerm, weaponTerm, type BaseValues } from '../character/base-values'
import { attributeTerm, fokOf, fortelyTerm, mesterfegyverOf } from '../character/knowledge'
import type { Character, WeaponEntry } from '../character/schema'
import { meleeOf, type Rulebook } from '../rulebook'
import { addUp, type Breakdown, type Term } from '../terms'

export const MELEE_VALUES = ['ke', 'te', 've'] as const
export const BARE_HANDS = 'puszta-kez'

/** What every weapon's values start from. */
export interface Fighter {
  rules: Rulebook
  character: Character
  base: BaseValues
  burden: Burden
}

export interface MeleeValues {
  kind: 'melee'
  entry: WeaponEntry
  weapon: MeleeWeapon
  mesterfegyver: number
  /** Base, harcmodor, weapon and Mesterfegyver. */
  bare: Record<MeleeValue, Breakdown>
  /** With armour, load, shield, grip and fortélyok. */
  equipped: Record<MeleeValue, Breakdown>
  harckeret: Breakdown
  attacks: Breakdown
  /** Added to k20; null for a weapon that deals no SP. */
  sp: Breakdown | null
  atutes: number
}

/** What each fok adds to Puszta kéz: fortelyok.slan/sarkany_okol. */
const SARKANY_OKOL = { values: [0, 0, 7, 14], sp: [0, 3, 5, 7] }
const NATURAL_WEAPON_SP = 6
/** 068_03: a másfélkezes weapon in one hand. */
const ONE_HANDED = { ke: -3, te: -5, ve: -5, sp: -3 }

export function fistTerm(character: Character, weapon: MeleeWeapon, value: MeleeValue | 'sp'): Term | undefined {
  if (weapon.id !== BARE_HANDS) return undefined
  const table = value === 'sp' ? SARKANY_OKOL.sp : SARKANY_OKOL.values
  const slan = fortelyTerm(character, 'sarkany-okol', (fok) => table[Math.min(fok, 3)] ?? 0)
  // Each of the two replaces the fist's SP, so the better one counts.
  const clawsAreBetter =
    value === 'sp' && fokOf(character, 'termeszetes-fegyver') > 0 && NATURAL_WEAPON_SP > (slan?.amount ?? 0)
  return clawsAreBetter ? fortelyTerm(character, 'termeszetes-fegyver', () => NATURAL_WEAPON_SP) : slan
}

export const oneHandedTerm = (value: MeleeValue | 'sp'): Term => ({ source: 'one-handed', amount: ONE_HANDED[value] })

/** R9: Harckeret növelés is for melee only. */
export const harckeretBonus = (character: Character): Term | undefined =>
  fortelyTerm(character, 'harckeret-noveles', (fok) => 2 * fok)

export function meleeValues({ rules, character, base, burden }: Fighter, entry: WeaponEntry): MeleeValues {
  const weapon = meleeOf(rules, entry)
  const mesterfegyver = mesterfegyverOf(character, entry)
  const isMk = weapon.traits.includes('mk')
  const inOneHand = isMk && (entry.oneHanded === true || character.shield?.place === 'hand')
  const bothHandsBusy = isMk ? !inOneHand : weapon.hands === 2
  const bare = tableOf(MELEE_VALUES, (value) =>
    addUp([
      ...base[value].terms,
      harcmodorTerm(character, weapon.harcmodor, value),
      weaponTerm(weapon, weapon[value]),
      mesterfegyverTerm(mesterfegyver, value),
    ]),
  )
  const harckeret = harckeretOf(character, weapon.harcmodor, [harckeretBonus(character)])
  // 068_02: this dagger's Átütés grows with Erő.
  const atutes = weapon.atutes + (weapon.id === 'tor-pancelszuro' ? character.attributes.ero : 0)
  return {
    kind: 'melee',
    entry,
    weapon,
    mesterfegyver,
    bare,
    equipped: tableOf(MELEE_VALUES, (value) =>
      addUp([
        ...bare[value].terms,
        fistTerm(character, weapon, value),
        inOneHand && oneHandedTerm(value),
        shieldTerm(character, value, bothHandsBusy),
        acrobaticsTerm(character, value, weapon.blade),
        ...burden.penalties[value],
      ]),
    ),
    harckeret,
    attacks: attacksOf(harckeret, weapon.speed),
    sp:
      weapon.sp === null
        ? null
        : addUp([
            weaponTerm(weapon, weapon.sp),
            !weapon.traits.includes('no-ero') && attributeTerm(character, 'ero'),
            mesterfegyverTerm(mesterfegyver, 'sp'),
            fistTerm(character, weapon, 'sp'),
            inOneHand && oneHandedTerm('sp'),
          ]),
    atutes: inOneHand ? 0 : Math.max(0, atutes),
  }
}
