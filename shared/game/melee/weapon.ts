// 062_01, 064_02_07, 068: a melee weapon's values in its owner's hands.
import { recordFromKeys } from '../../core/keys'
import type { MeleeWeapon } from '../catalog/schema'
import { attacksOf, harckeretOf } from '../character/attacks'
import {
  eroTerms,
  harcmodorTerm,
  mesterfegyverTerm,
  qualityTerm,
  weaponTerm,
  type BaseValues,
} from '../character/base-values'
import { bonusTerms, mesterfegyverOf, type CharacterContext } from '../character/knowledge'
import { isQualified } from '../character/qualified'
import type { Armour, WeaponEntry } from '../character/schema'
import type { Edition } from '../edition'
import { effectTerms } from '../effects/on-sheet'
import { meleeOf, type Rulebook } from '../rulebook'
import { addUp, type Breakdown, type Term, type Terms } from '../terms'
import type { ArmourValues, Burden, Sfe } from './armour'
import { isInWeakHand, isPaired } from './hands'
import type { Pairing } from './two-weapons'

export type MeleeValue = 'ke' | 'te' | 've'
/** A KÉ only where weapons have their own. */
export type MeleeFigures = Record<'te' | 've', Breakdown> & { ke?: Breakdown }

export const BARE_HANDS = 'puszta-kez'

/** What every weapon's values start from. */
export interface WeaponBaseValues extends CharacterContext {
  base: BaseValues
  burden: Burden
}

/** What is in the hands. */
export interface HeldGear {
  weapons: MeleeWeapon[]
  bothHandsBusy: boolean
  /** The first weapon is in the weaker hand. */
  weakHand: boolean
  attacks: number
}

export interface ArmsRules {
  armour(context: CharacterContext, armour: Armour): ArmourValues
  /** The SFÉ that a blow meets now; nothing without armour of any kind. */
  sfe(context: CharacterContext): Sfe | undefined
  burden(context: CharacterContext): Burden
  /** What a shield does, in hand or on the back. */
  shield(context: CharacterContext): Partial<Record<'ve' | 'te' | 'skill' | 'attribute', Breakdown>>
  /** What fortélyok and the weapon's own notes add to it. */
  weaponTerms(context: CharacterContext, weapon: MeleeWeapon, value: MeleeValue | 'sp' | 'atutes'): Terms
  /** What the shield and the way of fighting add. */
  holdTerms(context: CharacterContext, hold: HeldGear, value: MeleeValue): Terms
  pairing(context: CharacterContext, mainHand: MeleeValues, offHand: MeleeValues): Pairing
}

export interface MeleeValues {
  kind: 'melee'
  entry: WeaponEntry
  weapon: MeleeWeapon
  /** The weapon's name, marked when a másfélkezes one is in one hand. */
  label: string
  mesterfegyver: number
  /** Base, harcmodor, weapon, quality and Mesterfegyver. */
  bare: MeleeFigures
  /** With armour, load, shield, grip and fortélyok. */
  equipped: MeleeFigures
  harckeret: Breakdown
  attacks: Breakdown
  /** Added to k20; null for a weapon that deals no SP. */
  sp: Breakdown | null
  /** The blows whose SP is another. */
  otherSp: NonNullable<MeleeWeapon['otherSp']>
  atutes: number
}

export const meleeValueNames = ({ tables }: Edition): MeleeValue[] =>
  tables.weaponsHaveKe ? ['ke', 'te', 've'] : ['te', 've']

export const meleeFigures = (rules: Rulebook, termsOf: (value: MeleeValue) => Terms): MeleeFigures =>
  recordFromKeys(meleeValueNames(rules.edition), (value) => addUp(termsOf(value)))

/** What a másfélkezes weapon loses in one hand. */
export function gripTerm(weapon: MeleeWeapon, value: MeleeValue | 'sp'): Term | false {
  const amount = (weapon.oneHanded?.[value] ?? weapon[value] ?? 0) - (weapon[value] ?? 0)
  return amount !== 0 && { source: 'one-handed', amount }
}

/** What the note in a weapon's row takes from a bearer without the training or the Erő for it. */
export function bearerTerms(context: CharacterContext, entry: WeaponEntry, value: MeleeValue | 'sp'): Terms {
  const weapon = meleeOf(context.rules, entry)
  const { unqualified, tooWeak } = weapon
  const plain = unqualified && !isQualified(context, weapon, entry) && context.rules.melee.get(unqualified.as)
  const lost = plain && value !== 'sp' ? (plain[value] ?? 0) - (weapon[value] ?? 0) : 0
  const short = tooWeak ? tooWeak.ero - context.character.attributes.ero : 0
  return [
    plain && lost !== 0 && { source: 'unqualified', id: plain.id, name: plain.name, amount: lost },
    tooWeak && short > 0 && { source: 'too-weak', value: short, amount: short * tooWeak[value] },
  ]
}

export const meleeHarckeret = (fighter: WeaponBaseValues, weapon: MeleeWeapon, extra: Terms = []): Breakdown =>
  harckeretOf(fighter, weapon.harcmodor, [
    ...bonusTerms(fighter, 'harckeret'),
    ...extra,
    ...fighter.burden.penalties.harckeret,
  ])

/** `mesterfegyver` is the fok that counts. */
export function meleeDamage(
  fighter: WeaponBaseValues,
  entry: WeaponEntry,
  mesterfegyver: number,
  inOneHand: boolean,
): Pick<MeleeValues, 'sp' | 'atutes'> {
  const { rules, character } = fighter
  const { weaponTerms } = rules.edition.arms
  const weapon = meleeOf(rules, entry)
  const row = inOneHand ? { ...weapon, ...weapon.oneHanded } : weapon
  return {
    sp:
      weapon.sp === null
        ? null
        : addUp([
            weaponTerm(weapon, weapon.sp),
            ...(weapon.traits.includes('no-ero') ? [] : eroTerms(character, row.maxEroBonus)),
            qualityTerm(rules, entry, 'sp'),
            mesterfegyverTerm(rules, mesterfegyver, 'sp'),
            ...weaponTerms(fighter, weapon, 'sp'),
            ...bearerTerms(fighter, entry, 'sp'),
            inOneHand && gripTerm(weapon, 'sp'),
            ...effectTerms(fighter, 'sp'),
          ]),
    atutes: Math.max(0, row.atutes + addUp(weaponTerms(fighter, weapon, 'atutes')).total),
  }
}

/** `besideBow`: a two-handed ranged weapon is in hand, which leaves none for a shield. */
export function meleeValues(fighter: WeaponBaseValues, entry: WeaponEntry, besideBow = false): MeleeValues {
  const { rules, character, base, burden } = fighter
  const { weaponTerms, holdTerms } = rules.edition.arms
  const weapon = meleeOf(rules, entry)
  const mesterfegyver = mesterfegyverOf(character, entry)
  const paired = isPaired(character, entry)
  const inOneHand =
    weapon.oneHanded !== undefined && (entry.oneHanded === true || paired || character.shield?.place === 'hand')
  const bare = meleeFigures(rules, (value) => [
    ...base[value].terms,
    harcmodorTerm(fighter, weapon.harcmodor, value),
    weaponTerm(weapon, weapon[value]),
    qualityTerm(rules, entry, value),
    mesterfegyverTerm(rules, mesterfegyver, value),
  ])
  const harckeret = meleeHarckeret(fighter, weapon)
  const attacks = attacksOf(harckeret, weapon.speed)
  const bothHandsBusy = besideBow || (weapon.oneHanded ? !inOneHand : weapon.hands === 2)
  const weakHand = !paired && !bothHandsBusy && isInWeakHand(character, entry)
  const hold: HeldGear = { weapons: [weapon], bothHandsBusy, weakHand, attacks: attacks.total }
  const damage = meleeDamage(fighter, entry, mesterfegyver, inOneHand)
  const spBonus = (damage.sp?.total ?? 0) - (weapon.sp ?? 0)
  return {
    kind: 'melee',
    entry,
    weapon,
    label: inOneHand ? `${weapon.name} (1K)` : weapon.name,
    mesterfegyver,
    bare,
    equipped: meleeFigures(rules, (value) => [
      ...(bare[value]?.terms ?? []),
      ...weaponTerms(fighter, weapon, value),
      ...bearerTerms(fighter, entry, value),
      inOneHand && gripTerm(weapon, value),
      ...holdTerms(fighter, hold, value),
      ...burden.penalties[value],
    ]),
    harckeret,
    attacks,
    ...damage,
    otherSp: (weapon.otherSp ?? []).map((blow) => ({ ...blow, sp: blow.sp + spBonus })),
  }
}
