// The VÉ that some tactics cost.
import { withVeLoss, woundsAfter } from '../../health/wounds'
import { type Combatant, currentModifiers, boxesOf } from '../state/fight-state'

/** The VÉ that they cost when they are declared. */

export const costOfTactics = (combatant: Combatant): number =>
  combatant.state.tactics.length > 0 ? (currentModifiers(combatant).combined.veLossOnDeclaring?.amount ?? 0) : 0
/** F43: a tactic that is dropped unused costs nothing. */

export function refundTactics({ state }: Combatant, cost: number): void {
  if (!state.now.paid || cost === 0) return
  state.now.paid = false
  state.wounds = withVeLoss(state.wounds, Math.max(0, state.wounds.veLoss - cost))
}
/** Once a round. */

export function payForTactics(combatant: Combatant): void {
  const { state } = combatant
  const costs = !state.now.paid && costOfTactics(combatant)
  if (!costs) return
  state.now.paid = true
  state.wounds = woundsAfter(state.wounds, boxesOf(combatant), { veLoss: costs })
}
