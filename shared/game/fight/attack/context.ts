import type { DamageType } from '../../catalog/vocabulary'
import type { Terms } from '../../terms'
import type { ActiveModifiers } from '../state/active-modifiers'
import type { StrikingWeapon } from '../state/combat-profile'

/** What a blow depends on besides the two fighters' modifiers. */

export interface AttackContext {
  nth: number
  /** The attacker's wound column. */
  column: number
  /** Kiváró's chance is gone: it lost the initiative, is wounded this round, or has a second foe. */
  hindered: boolean
  /** It has got behind another foe than this one. */
  turned: boolean
  /** F4: whether the attacker's charge is still to be struck, and whether this answers the defender's. */
  charging: boolean
  answers?: 'open' | 'landed'
  /** The defender's charge has not hit and is not yet answered, so its VÉ is lower against anyone. */
  exposed: boolean
  /** E7: the defender is down. */
  helpless: boolean
  /** Of formations; 0 for a single fighter. */
  heads: number
  foeHeads: number
}
/** What the KM or a Manőver makes of it. */

export interface AttackModifiers {
  type?: DamageType
  /** Out of turn: the number of attacks does not weigh on it. */
  free?: boolean
  te?: Terms
  sp?: Terms
  /** It finds a gap in the armour. */
  aimed?: boolean
  /** The foe's shield is no help. */
  pastShield?: boolean
  striker?: StrikingWeapon
  /** Whose VÉ it meets in the defender's place. */
  guard?: ActiveModifiers
}
