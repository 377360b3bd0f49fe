// 077: a volley that falls on fighters. Its archers are outside the turn order, so it takes nobody's attack.
import type { Harm } from '../../health/damage'
import {
  arrowHarm,
  rollArrows,
  rollHits,
  type Volley,
  type VolleyResult,
  type VolleyRules,
  type VolleyTarget,
} from '../../ranged/volley'
import type { Encounter } from '../schema'
import type { DiceSource } from '../state/dice'
import { combatantAt, currentModifiers, formationSizeOf, type Combatant, type FightContext } from '../state/fight-state'
import { applyStepWithDice, type DiceStepResult } from '../state/steps'
import { conditionOf } from '../view/view'
import { recordHarm } from './harm'

/** Its situations change the VÉ that it loses, as they do for a shot. */
function harmOfArrow(victim: Combatant, { bow }: Volley, face: number): Harm {
  const { profile, combined } = currentModifiers(victim)
  const harm = arrowHarm(profile.sheet, bow, face)
  return { ...harm, veLoss: combined.veLoss?.ban ? 0 : harm.veLoss * (combined.veLossDoubled ? 2 : 1) }
}

export const volleyInFight = (
  context: FightContext,
  encounter: Encounter,
  rules: VolleyRules,
  volley: Volley,
  targets: VolleyTarget[],
  throws: DiceSource,
): DiceStepResult<VolleyResult[]> =>
  applyStepWithDice(context, encounter, throws, (fight, dice) =>
    targets.map((target) => {
      const victim = combatantAt(fight, target.id)
      // K43: everybody in a formation rolls.
      const { faces, hits } = rollHits(rules, volley, target, dice, Math.max(1, formationSizeOf(victim)))
      fight.record?.({ kind: 'volley', whom: target.id, success: hits > 0 })
      const harm = rollArrows(target, hits, dice, (face) => {
        const arrow = harmOfArrow(victim, volley, face)
        recordHarm(fight, victim, arrow, dice)
        return arrow
      })
      const condition = conditionOf(victim)
      const incapacity =
        condition === 'dead' || condition === 'dying' || condition === 'unconscious' ? condition : undefined
      return { faces, hits, harm, incapacity }
    }),
  )
