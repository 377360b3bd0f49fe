// 068: what a weapon's note makes of a blow once it is struck.
import type { Harm } from '../../health/damage'
import type { FightEvent, KmQuestion } from '../schema'
import type { Dice } from '../state/dice'
import { currentModifiers, type Combatant, type FightState } from '../state/fight-state'
import { recordHarm } from './harm'
import { damageOfHit } from './outcome'
import type { AttackPlan } from './plan'
import type { DamagePlan } from './damage-plan'

export function questionsOfNote(note: DamagePlan['note'], { ep, fp }: Harm): Pick<FightEvent, 'asks' | 'sticksOn'> {
  const wounding = ep + fp > 0 ? note : undefined
  const asks: KmQuestion[] = []
  if (wounding?.sticking) asks.push('stuck')
  if (wounding?.poisoning) asks.push('poisoned')
  if (note?.startsGrapple) asks.push('strangled')
  return { asks, sticksOn: wounding?.sticking?.amount }
}

/** A plain damage roll against its own armour. */
export function woundSelf(fight: FightState, plan: AttackPlan, attacker: Combatant, face: number, dice: Dice): void {
  const { selfWound } = plan
  if (!selfWound || face === 0 || face > selfWound.hitsOn) return
  const cut: AttackPlan = {
    ...plan,
    kind: 'blow',
    damage: selfWound,
    offHand: undefined,
    doubled: false,
    lossReduction: 0,
  }
  const { sheet } = currentModifiers(attacker).profile
  const { harm } = damageOfHit(cut, attacker, sheet, { face, margin: 0 }, dice, attacker.state.id)
  recordHarm(fight, attacker, harm, dice)
}
