// The VÉ that a blow meets.
import { termsOn, type Combined, amountOn, combineAll } from '../../effects/resolve'
import { type Terms, type Term, type Breakdown, addUp } from '../../terms'
import type { FightRules } from '../catalog/rules'
import type { ActiveModifiers, ModifierSource } from '../state/active-modifiers'
import type { CombatProfile } from '../state/combat-profile'
import type { AttackContext, AttackModifiers } from './context'
import { amountFrom, voidWeaponTerms, sourcesInPlay, strikingWith } from './own-terms'

/** A shield that is fought with is a shield too. */
function shieldVeOf({ held, ve }: CombatProfile): number {
  const shields = held.flatMap(({ weapon }) => (weapon.traits.includes('shield') ? weapon.id : []))
  return amountFrom(ve, ({ source, id = '' }) => source === 'shield' || (source === 'weapon' && shields.includes(id)))
}

export function ownVe(modifiers: ActiveModifiers, sources: ModifierSource[]): Terms {
  const shield = shieldVeOf(modifiers.profile)
  const damaged = termsOn(sources, 'shieldDamage').map((term) => ({ ...term, amount: -Math.min(shield, term.amount) }))
  return [
    ...modifiers.profile.ve,
    ...voidWeaponTerms(modifiers, 've'),
    ...termsOn(sources, 've'),
    ...(shield > 0 ? damaged : []),
  ]
}

export const replacesFoeVe = ({ foeVeFixed, foeVeUnarmed }: Combined): boolean => !!(foeVeFixed ?? foeVeUnarmed)
type VeInstead = Term | 'unarmed'
/** F20 */

export const veTermsOf = (instead: VeInstead, { profile }: ActiveModifiers): Term[] =>
  instead === 'unarmed' ? profile.fist.equipped.ve.terms.filter(({ source }) => source !== 'shield') : [instead]
/** E7: of one who is down or cannot move. */

export function helplessVe(fights: FightRules, { combined }: ActiveModifiers, isDown: boolean): VeInstead | undefined {
  if (!isDown && !combined.moving?.ban) return undefined
  return fights.helplessVe === 'unarmed' ? 'unarmed' : { source: 'helpless', amount: fights.helplessVe }
}
/** The VÉ that stands in place of the defender's own: by the attacker's stealth, or E7. */
export function veInstead(
  fights: FightRules,
  own: ModifierSource[],
  defender: ActiveModifiers,
  { helpless }: AttackContext,
  { guard }: AttackModifiers,
): VeInstead | undefined {
  const unaware = own.find(({ on }) => replacesFoeVe(on))
  if (unaware)
    return unaware.on.foeVeFixed ? { ...unaware.term, amount: amountOn(unaware.on, 'foeVeFixed') } : 'unarmed'
  return guard ? undefined : helplessVe(fights, defender, helpless)
}
export function veOf(
  fights: FightRules,
  attacker: ActiveModifiers,
  own: ModifierSource[],
  defender: ActiveModifiers,
  attackContext: AttackContext,
  attackModifiers: AttackModifiers,
): Breakdown {
  const instead = veInstead(fights, own, defender, attackContext, attackModifiers)
  if (instead) return addUp(veTermsOf(instead, defender))
  const parrier = attackModifiers.guard ?? defender
  const sources = sourcesInPlay(parrier, attackContext.exposed)
  const held = shieldVeOf(parrier.profile)
  const shield = Math.max(0, held - amountOn(combineAll(sources), 'shieldDamage'))
  const past =
    own.find(({ on }) => on.foeShield?.ban)?.term ?? (attackModifiers.pastShield && { source: 'past-shield' as const })
  const wraps = strikingWith(own, attackModifiers.striker ?? attacker.profile.striker).some(
    ({ on }) => on.foeShieldHalved,
  )
  return addUp([
    ...ownVe(parrier, sources),
    ...(attackContext.nth === 1 ? termsOn(sources, 'veAgainstFirstAttack') : []),
    ...(attackModifiers.guard ? termsOn(sources, 'veWhenGuarding') : []),
    ...(attacker.combined.grappling ? [] : termsOn(sources, 'veAgainstOutsiders')),
    shield > 0 &&
      (past ? { ...past, amount: -shield } : wraps && { source: 'past-shield', amount: -Math.ceil(shield / 2) }),
  ])
}
