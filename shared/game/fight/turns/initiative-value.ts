// 063: a fighter's KÉ, its initiative die, and the place in the order that they give.
import type { Roller } from '../../../core/dice'
import { memoize } from '../../../core/memoize'
import { termsOn } from '../../effects/resolve'
import { initiativeRoll } from '../../table/initiative'
import { type Breakdown, type Term, addUp, advantageOf } from '../../terms'
import { voidWeaponTerms } from '../attack/own-terms'
import type { ActiveModifiers } from '../state/active-modifiers'
import { rollKept } from '../state/dice'
import { SPELL, rangedAt, type Combatant, currentModifiers, type FightState } from '../state/fight-state'

/** Beyond any KÉ, so that those who are first or last by rule keep their order among themselves. */
export const A_WHOLE_ORDER = 10000
function keWith(modifiers: ActiveModifiers, opensWith?: string): Breakdown {
  const { sheet, ke } = modifiers.profile
  const other = opensWith === SPELL ? sheet.magic.casting?.ke : rangedAt(sheet, opensWith)?.equipped.ke
  const own: (Term | false | undefined)[] = opensWith
    ? (other ?? sheet.base.ke).terms
    : [...ke, ...voidWeaponTerms(modifiers, 'ke')]
  return addUp([...own, ...termsOn(modifiers.sources, 'ke')])
}
const openings = memoize<ActiveModifiers, { ke?: Breakdown; advantage: number }>(() => ({
  ke: undefined,
  advantage: 0,
}))
/** Kept with the modifiers, which belong to one combatant and so to one opening weapon. */

export function initiativeValueOf(combatant: Combatant): { ke: Breakdown; advantage: number } {
  const modifiers = currentModifiers(combatant)
  const opening = openings(modifiers)
  if (!opening.ke) {
    opening.ke = keWith(modifiers, combatant.state.opensWith)
    opening.advantage = advantageOf(opening.ke.terms)
  }
  return { ke: opening.ke, advantage: opening.advantage }
}

export const isNjk = ({ profile }: Combatant): boolean => profile.sheet.character.kind === 'njk'
/** F30: one with Előny or Hátrány on initiative throws for itself. */
const sharesDie = (combatant: Combatant): boolean => isNjk(combatant) && initiativeValueOf(combatant).advantage === 0
function sharedDieOf(
  { encounter, combatants, fights }: FightState,
  combatant: Combatant,
  roll: Roller,
): number | undefined {
  const isOfAll = encounter.sharedDie === 'all'
  const mate = combatants.find(
    (other) => other.state.now.roll !== undefined && (isOfAll || other.kind === combatant.kind) && sharesDie(other),
  )
  return mate?.state.now.roll ?? (isOfAll ? fights.sharedInitiative?.(roll) : undefined)
}

export function throwInitiative(fight: FightState, combatant: Combatant, roll: Roller): number {
  const shared = fight.encounter.sharedDie && sharesDie(combatant) && sharedDieOf(fight, combatant, roll)
  if (shared) return shared
  const { edition } = combatant.profile.sheet.rules
  const { advantage } = initiativeValueOf(combatant)
  return advantage === 0 ? initiativeRoll(edition, roll) : rollKept(roll, edition.initiative.faces, advantage)
}

export function rankOf(combatant: Combatant): number | undefined {
  const { roll, late } = combatant.state.now
  if (roll === undefined) return undefined
  const { actsFirst, actsLast } = currentModifiers(combatant).combined
  const tier = late || actsLast ? -1 : actsFirst ? 2 : combatant.members ? 1 : 0
  return tier * A_WHOLE_ORDER + initiativeValueOf(combatant).ke.total + roll
}
