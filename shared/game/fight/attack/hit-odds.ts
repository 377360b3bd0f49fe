// Which faces of the attack die hit, and how likely that is.
import { facesReaching, type Odds, oddsOfFaces } from '../../../core/dice'
import type { FightRules } from '../catalog/rules'
import type { AttackPlan } from './plan'

/** F5: never below 0. */

export const veAgainst = (plan: AttackPlan, veLoss: number): number =>
  Math.max(0, plan.ve.total - (plan.wearsDown ? veLoss : 0))
/** As a mass battle rounds it, or as it is. */

export const roundedForMassBattle = ({ massBattle }: AttackPlan, value: number): number =>
  massBattle ? 10 * Math.floor((value + 10 - massBattle.roundsUpFrom) / 10) : value

export function facesHitting(fights: FightRules, plan: AttackPlan, veLoss: number): number {
  if (plan.hits !== undefined) return plan.hits
  const roundedUp = plan.massBattle ? 10 - plan.massBattle.roundsUpFrom : 0
  const te = roundedForMassBattle(plan, plan.te.total) + roundedUp
  const faces = facesReaching(te, roundedForMassBattle(plan, veAgainst(plan, veLoss)), plan.faces)
  return fights.extremes ? Math.min(faces, plan.faces - 1) : faces
}

export function oddsOf(fights: FightRules, plan: AttackPlan, veLoss: number): Odds {
  const hits = plan.ban || plan.faces === 0 ? 0 : facesHitting(fights, plan, veLoss)
  const { needs, chance } = oddsOfFaces(hits, plan.faces, plan.advantage)
  return { needs, chance: chance * (plan.luck?.chance ?? 1) * (1 - (plan.dodge?.chance ?? 0)) }
}
