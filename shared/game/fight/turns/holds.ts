// 066_06: one who is pinned must bear the pain each round to do anything.
import { bearsPain } from '../attack/checks'
import { IN_AGONY, PINNED } from '../catalog/condition-ids'
import type { Dice } from '../state/dice'
import { currentModifiers, isUp, type Combatant, type FightState } from '../state/fight-state'
import { gainCondition } from './conditions'

export function endureHold(fight: FightState, victim: Combatant, dice: Dice): void {
  const { painCheck, undead } = currentModifiers(victim).combined
  if (!painCheck?.amount || undead || !isUp(victim) || bearsPain(victim, painCheck.amount, dice)) return
  const holder = victim.state.conditions.find(({ id }) => id === PINNED)?.other
  gainCondition(fight, victim, { id: IN_AGONY, other: holder })
}
