// The terms of a fighter's own weapon and wounds, which its KÉ, TÉ and VÉ share.
import { BARE_HANDS } from '../../melee/weapon'
import { type Term, addUp, type Terms } from '../../terms'
import type { ActiveModifiers, ModifierSource } from '../state/active-modifiers'
import { amountOn } from '../../effects/resolve'
import type { StrikingWeapon } from '../state/combat-profile'
import { isWeaponNote } from '../state/weapon-modifiers'

const WEAPON_SOURCES = new Set<Term['source']>(['weapon', 'one-handed', 'quality', 'unqualified'])
export const amountFrom = (terms: Term[], counts: (term: Term) => boolean): number => addUp(terms.filter(counts)).total
const WEAPON_BANS = { ke: undefined, te: 'weaponTe', ve: 'weaponVe' } as const
/** Takes off the weapon's own value where it is 0: by a ban, or in a grapple for a fist and any blade (065_01). */

export function voidWeaponTerms({ profile, sources }: ActiveModifiers, value: 'ke' | 'te' | 've'): Terms {
  const banned = WEAPON_BANS[value]
  const isVoidInGrapple = profile.blade > 0 || profile.held[0].weapon.id === BARE_HANDS
  const cause = sources.find(({ on }) => (on.grappling && isVoidInGrapple) || (banned && on[banned]?.ban))
  if (!cause) return []
  const lostToCramping = Math.min(0, sources.find(({ on }) => on.cramped)?.on[value]?.amount ?? 0)
  const amount = -amountFrom(profile[value], ({ source }) => WEAPON_SOURCES.has(source)) - lostToCramping
  return [amount !== 0 && { ...cause.term, amount }]
}
export function woundTerm(
  { profile, combined }: ActiveModifiers,
  column: number,
  ease = amountOn(combined, 'woundPenaltyReduction'),
): Term | false {
  const amount = (profile.sheet.life.columns[column - 1]?.te.total ?? 0) + ease
  return amount < 0 && { source: 'wounds', value: column, amount }
}
/** Without what belongs to a charge that is over. */

export const sourcesInPlay = ({ sources }: ActiveModifiers, isCharging: boolean): ModifierSource[] =>
  isCharging ? sources : sources.filter(({ entry }) => entry?.lasts !== 'exchange')
/** Without the note of a weapon in the other hand. */
export const strikingWith = (sources: ModifierSource[], { weapon }: StrikingWeapon): ModifierSource[] =>
  sources.filter((source) => !isWeaponNote(source) || source.term.id === weapon.id)
