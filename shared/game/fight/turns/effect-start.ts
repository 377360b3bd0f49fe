// How an effect begins on a fighter.
import { withAdded } from '../../effects/effects'
import { boxesToFill } from '../../effects/giving'
import type { Effect } from '../../effects/schema'
import { markHarm } from '../attack/harm'
import type { Combatant, FightState } from '../state/fight-state'

export const effectsOrNone = (effects: Effect[]): Effect[] | undefined => (effects.length > 0 ? effects : undefined)

/** E5 */
export function withFpMarked(fight: FightState, combatant: Combatant, effect: Effect): Effect {
  const { ep, fp } = combatant.state.wounds
  const heldFp = boxesToFill(combatant.profile.sheet, effect) - ep
  if (heldFp > fp) markHarm(fight, combatant, { ep: 0, fp: heldFp - fp, veLoss: 0 })
  return heldFp > 0 ? { ...effect, heldFp } : effect
}

export function beginEffect(fight: FightState, combatant: Combatant, given: Effect): void {
  const { state, profile } = combatant
  state.effects = withAdded(profile.sheet.rules, state.effects ?? [], withFpMarked(fight, combatant, given))
}

/** What was given in the preparation reaches the fighter only now. */
export function beginPendingEffects(fight: FightState): void {
  for (const combatant of fight.combatants) {
    const { pendingEffects } = combatant.state
    if (!pendingEffects) continue
    combatant.state.pendingEffects = undefined
    for (const effect of pendingEffects) beginEffect(fight, combatant, effect)
  }
}
