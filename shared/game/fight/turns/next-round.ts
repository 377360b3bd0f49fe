// What happens between two rounds.
import { memoize } from '../../../core/memoize'
import { afterRound, effectLabel } from '../../effects/effects'
import { DAMAGE_DIE, harmOf, NO_PROTECTION } from '../../health/damage'
import { afterHealing } from '../../health/wounds'
import { recordHarm, regenerateEp, regainVe } from '../attack/harm'
import { type FighterState, freshRound } from '../schema'
import type { Dice } from '../state/dice'
import { type FightState, type Combatant, currentModifiers, isAffected, isUp } from '../state/fight-state'
import { keepOnly, endCharge, declareCharge } from './charges'
import { effectsOrNone, beginPendingEffects } from './effect-start'

function wasteAway(fight: FightState, combatant: Combatant, dice: Dice): void {
  const { burning, bleeding, undead } = currentModifiers(combatant).combined
  if (!burning && !bleeding) return
  const { id: who } = combatant.state
  const { rules, character } = combatant.profile.sheet
  const fire = burning && { sp: dice('damage', who, DAMAGE_DIE, 0) + (burning.amount ?? 0), fire: true }
  const burn = fire && harmOf(rules.edition, fire, { ...NO_PROTECTION, undead: undead && true }, character)
  const harm = burn?.net.total ? burn.harm : { ep: 0, fp: 0, veLoss: 0 }
  if (bleeding && fight.encounter.round % (bleeding.amount ?? 1) === 0) harm.ep += 1
  if (harm.ep + harm.fp > 0) recordHarm(fight, combatant, harm, dice)
}
function healAtRoundsEnd(fight: FightState, combatant: Combatant): void {
  const { state } = combatant
  const ep = currentModifiers(combatant).combined.healing?.amount
  if (!ep || state.wounds.ep === 0 || state.wounds.state === 'dead') return
  state.wounds = afterHealing(state.wounds, { ep })
  fight.record?.({ kind: 'healed', who: state.id })
}
/** The same list each time, so that the simulator knows its modifiers again in every run. */
const leftAfterRound = memoize(afterRound)
/** E10 */
function runDownEffects(fight: FightState, state: FighterState): void {
  if (!state.effects) return
  const left = leftAfterRound(state.effects)
  if (fight.record)
    for (const effect of state.effects)
      if (afterRound([effect]).length === 0) fight.record({ kind: 'lost', who: state.id, what: effectLabel(effect) })
  state.effects = effectsOrNone(left)
}
function endWhatLastedTheRound(fight: FightState, state: FighterState): void {
  const { round } = fight.encounter
  if (state.conditions.length > 0)
    state.conditions = keepOnly(state.conditions, ({ until }) => until === undefined || until > round)
  if (state.tactics.length > 0) endCharge(fight, state)
}
function beginRoundOf(state: FighterState): void {
  state.now = freshRound(state.owed)
  state.owed = 0
}
/** Ends the round that is running, if any, and waits for the next one's initiative. */

export function startNextRound(fight: FightState, dice: Dice): void {
  const { encounter } = fight
  const ended = encounter.round
  encounter.tied = false
  encounter.turn = undefined
  for (const combatant of fight.combatants) {
    const { state } = combatant
    if (ended > 0 && isAffected(state)) {
      if (state.wounds.state !== 'dead') wasteAway(fight, combatant, dice)
      healAtRoundsEnd(fight, combatant)
      runDownEffects(fight, state)
    }
    if (ended > 0) endWhatLastedTheRound(fight, state)
  }
  // The round also passes for those who are away or in a formation.
  for (const state of encounter.fighters) {
    if (fight.byId.has(state.id)) continue
    if (ended > 0) endWhatLastedTheRound(fight, state)
    if (ended > 0 && state.within) runDownEffects(fight, state)
    beginRoundOf(state)
  }
  if (ended === 0) beginPendingEffects(fight)
  encounter.round += 1
  encounter.pass = 0
  encounter.phase = 'initiative'
  for (const combatant of fight.combatants) {
    const { state } = combatant
    if (isUp(combatant)) {
      const { veRegeneration, epRegeneration, lastRoundsVeLossReturns, undead, forcedCharge } =
        currentModifiers(combatant).combined
      if (forcedCharge?.tactic) declareCharge(fight, combatant, forcedCharge.tactic)
      if (epRegeneration?.amount && regenerateEp(combatant, epRegeneration.amount))
        fight.record?.({ kind: 'healed', who: state.id })
      const most = undead ? Infinity : (veRegeneration?.amount ?? 0) + (lastRoundsVeLossReturns ? state.now.fatigue : 0)
      const amount = most > 0 ? regainVe(combatant, most, undead && fight.fights.undeadRegainAll) : 0
      if (amount > 0) fight.record?.({ kind: 'recovered', who: state.id, amount })
    }
    beginRoundOf(state)
  }
}
