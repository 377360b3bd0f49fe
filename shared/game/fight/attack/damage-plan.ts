// What is known of a blow's damage before its die is thrown.
import { total } from '../../../core/breakdown'
import type { DamageType } from '../../catalog/vocabulary'
import { combineAll, termsOn, type Combined } from '../../effects/resolve'
import type { Change } from '../../effects/vocabulary'
import { eroIn, protectionOf, type IncomingDamage, type Protection } from '../../health/damage'
import { sfeAgainst } from '../../melee/armour'
import { addUp, type Breakdown, type Terms } from '../../terms'
import type { FightRules } from '../catalog/rules'
import type { ActiveModifiers, ModifierSource } from '../state/active-modifiers'
import type { StrikingWeapon } from '../state/combat-profile'
import { isWeaponNote } from '../state/weapon-modifiers'
import type { AttackModifiers } from './context'
import { amountFrom, strikingWith } from './own-terms'

export interface DamagePlan extends Pick<IncomingDamage, 'doubleSfe' | 'curved' | 'deepWoundSp' | 'ero' | 'severs'> {
  atutes: number
  type: DamageType
  weapon: string
  /** Added to the die; null for a weapon that deals none. */
  sp: Breakdown | null
  /** Steps of Előny, before those of the attack's face. */
  steps: number
  /** 0 without a die. */
  faces: number
  protection: Protection
  brawl: boolean
  /** In place of SP: the highest face of the damage die costs 1 ÉP. */
  pricks?: boolean
  /** What the weapon's note does, some of which follows the hit. */
  note?: Combined
}
export function typeChange(fights: FightRules, { weapon }: StrikingWeapon, type: DamageType): Change | undefined {
  const rank = weapon.damage.indexOf(type)
  if (rank === 0 || weapon.damage.length === 0 || (rank === 1 && fights.twoTyped.includes(weapon.id))) return undefined
  return fights.offTypes[rank > 0 ? 0 : 1]
}

export function protectionMet(
  defender: ActiveModifiers,
  type: DamageType,
  sp: Breakdown | null,
  aimed = false,
): Pick<DamagePlan, 'protection' | 'ero'> {
  const { sheet } = defender.profile
  const protection = protectionOf(sheet, type)
  // A hide or a spell has no gap.
  const sfe =
    aimed && !sheet.character.creature
      ? amountFrom(
          sfeAgainst(sheet.sfe, type)?.terms ?? [],
          ({ source }) => source === 'fortely' || source === 'effect',
        )
      : protection.sfe
  return {
    protection: { ...protection, sfe, undead: defender.combined.undead && true },
    ero: eroIn(sp?.terms),
  }
}
export function damageOf(
  fights: FightRules,
  striker: StrikingWeapon,
  own: ModifierSource[],
  added: Terms,
  defender: ActiveModifiers,
  attackModifiers: AttackModifiers,
): DamagePlan {
  const { weapon, atutes, otherSp } = striker
  const type = attackModifiers.type ?? weapon.damage[0] ?? 'Z'
  const sources = strikingWith(own, striker)
  const note = sources.find(isWeaponNote)?.on
  const damageFaces = combineAll(own).damageDie?.amount ?? 20
  const { structure, cover } = protectionOf(defender.profile.sheet, type)
  const other = otherSp.find(({ damage, armoured }) => damage === type && (!armoured || structure))
  const terms = striker.sp && [
    ...striker.sp.terms,
    other && {
      source: 'weapon' as const,
      id: weapon.id,
      name: `${weapon.name} (${type})`,
      amount: other.sp - striker.sp.total,
    },
    ...termsOn(sources, 'sp'),
    ...added,
  ]
  // F7
  const sp = terms && addUp(damageFaces === 0 ? [terms[0]] : terms)
  const isBare = !defender.profile.sheet.rules.edition.health.rollsForCover || cover === 0
  return {
    weapon: weapon.name,
    type,
    atutes,
    doubleSfe: weapon.traits.includes('double-sfe'),
    curved: weapon.traits.includes('curved') && isBare,
    sp,
    steps:
      total((sp?.terms ?? []).map(({ advantage = 0 }) => advantage)) + (typeChange(fights, striker, type)?.steps ?? 0),
    faces: damageFaces,
    brawl: weapon.traits.includes('fp'),
    deepWoundSp: damageFaces > 0 ? note?.deepWoundSp?.amount : undefined,
    note,
    ...protectionMet(defender, type, sp, attackModifiers.aimed),
  }
}
