// What a fight needs of a sheet with one weapon in hand, worked out once.
import { memoize } from '../../../core/memoize'
import type { MeleeWeapon } from '../../catalog/schema'
import { weaponAt } from '../../character/weapon-reference'
import { typedTeTerms, withoutAttack } from '../../creatures/values'
import { woundState } from '../../health/life'
import { BARE_HANDS, meleeDamage, meleeValues, type MeleeValues } from '../../melee/weapon'
import { meleeWeapons, type Sheet } from '../../sheet'
import { bareHandsBeside, combatValuesOf } from '../../table/combat-values'
import type { Term } from '../../terms'

/** A weapon as it wounds. */
export interface StrikingWeapon extends Pick<MeleeValues, 'sp' | 'atutes' | 'otherSp'> {
  weapon: MeleeWeapon
}

export interface CombatProfile extends Record<'ke' | 'te' | 've', Term[]> {
  sheet: Sheet
  /** The weapon that it was asked for with. */
  key?: string
  /** One weapon, or the two of a pair. */
  held: [MeleeValues, ...MeleeValues[]]
  label: string
  /** The longest. */
  blade: number
  harckeret: number
  attacks: number
  striker: StrikingWeapon
  /** It wounds instead on a k6 of at most `hitsOn`. */
  offHand?: StrikingWeapon & { hitsOn: number }
  fist: MeleeValues
  boxes: number
  /** The wound column, by the number of marked boxes. */
  columnAt: number[]
  size: number
}

export const BARE_HANDS_KEY = `melee/${BARE_HANDS}`
/** The second of two weapons, alone; without a second, bare hands. */
export const OFF_HAND_KEY = 'off-hand'

/** Bare hands that hold a two-handed ranged weapon, and so no shield. */
export const BOTH_HANDS_KEY = 'both-hands'

const withoutAttackCount = (terms: Term[]): Term[] => terms.filter(({ source }) => source !== 'several-attacks')

function profileWith(sheet: Sheet, key?: string): CombatProfile {
  const { rules, life, twoWeapons, base } = sheet
  const fist = meleeValues(sheet, { id: BARE_HANDS, name: '', kind: 'melee', mesterfegyver: 0, quality: 0 })
  const offHand = key === OFF_HAND_KEY ? (twoWeapons?.off ?? fist) : undefined
  const chosen =
    offHand ??
    weaponAt(meleeWeapons(sheet.weapons), key) ??
    (key === BARE_HANDS_KEY ? fist : key === BOTH_HANDS_KEY ? bareHandsBeside(sheet, 2) : undefined)
  const pair = !offHand && (!chosen || chosen.entry.hand) ? twoWeapons : undefined
  const single =
    sheet.character.creature?.attacks.length === 0
      ? withoutAttack(sheet, fist)
      : (chosen ?? combatValuesOf(sheet).held[0] ?? fist)
  const held: CombatProfile['held'] = pair ? [pair.main, pair.off] : [single]
  const { equipped, harckeret, attacks } = pair ?? single
  const strikerOf = (values: MeleeValues): StrikingWeapon => {
    if (!pair) return values
    const { sp, atutes } = values === pair.striker ? pair : meleeDamage(sheet, values.entry, values.mesterfegyver, true)
    return { ...values, sp, atutes }
  }
  const boxes = life.ep.total
  return {
    sheet,
    key,
    held,
    label: held.map(({ label }) => label).join(' + '),
    ke: (equipped.ke ?? base.ke).terms,
    te: [...withoutAttackCount(equipped.te.terms), ...(single === fist ? [] : typedTeTerms(sheet, attacks.total))],
    ve: equipped.ve.terms,
    blade: Math.max(...held.map(({ weapon }) => weapon.blade)),
    harckeret: harckeret.total,
    attacks: attacks.total,
    striker: strikerOf(pair && (pair.parrying || !chosen) ? pair.striker : single),
    offHand: pair?.offHandHitsOn && !chosen ? { ...strikerOf(pair.off), hitsOn: pair.offHandHitsOn } : undefined,
    fist,
    boxes,
    columnAt: Array.from({ length: boxes + 1 }, (_, marked) => woundState(boxes, marked)),
    size: rules.edition.fights.sizeOf?.(sheet) ?? 0,
  }
}

const profilesOf = memoize<Sheet, Map<string | undefined, CombatProfile>>(() => new Map())

/** A weapon that the sheet no longer has gives way to the one in hand. */
export function profileOf(sheet: Sheet, weapon?: string): CombatProfile {
  const known = profilesOf(sheet)
  const profile = known.get(weapon) ?? profileWith(sheet, weapon)
  known.set(weapon, profile)
  return profile
}
