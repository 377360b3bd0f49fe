// The steps that give, change and end a fighter's effects.
import { Refusal } from '../../../core/refusal'
import { effectLabel, withAdded } from '../../effects/effects'
import type { Effect } from '../../effects/schema'
import { isOriginal, type Encounter, type FighterId, type FighterState } from '../schema'
import { combatantAt, type Combatant, type FightContext, type FightState } from '../state/fight-state'
import { applyStep } from '../state/steps'
import { beginEffect, effectsOrNone, withFpMarked } from './effect-start'
import { dropForbiddenTactics } from './forbidden-tactics'

export function gainEffect(fight: FightState, combatant: Combatant, effect: Effect): void {
  const { state, profile } = combatant
  if (fight.encounter.phase === 'prepared')
    state.pendingEffects = withAdded(profile.sheet.rules, state.pendingEffects ?? [], effect)
  else {
    beginEffect(fight, combatant, effect)
    fight.record?.({ kind: 'gained', who: state.id, what: effectLabel(effect) })
  }
  dropForbiddenTactics(fight, combatant)
}

/** A prepared encounter cannot change those that are the character's own. */
const changeable = ({ encounter }: FightState, state: FighterState): ('effects' | 'pendingEffects')[] =>
  encounter.phase === 'prepared' && isOriginal(state) ? ['pendingEffects'] : ['effects', 'pendingEffects']

export function loseEffects(fight: FightState, { state }: Combatant, ends: (effect: Effect) => boolean): void {
  for (const list of changeable(fight, state)) {
    const ended = state[list]?.filter(ends) ?? []
    if (ended.length === 0) continue
    state[list] = effectsOrNone(state[list]?.filter((effect) => !ends(effect)) ?? [])
    if (fight.encounter.phase === 'prepared') continue
    for (const effect of ended) fight.record?.({ kind: 'lost', who: state.id, what: effectLabel(effect) })
  }
}

export const giveFighterEffect = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  effect: Effect,
): Encounter => applyStep(context, encounter, (fight) => gainEffect(fight, combatantAt(fight, id), effect))

export const removeEffect = (context: FightContext, encounter: Encounter, id: FighterId, uid: string): Encounter =>
  applyStep(context, encounter, (fight) => loseEffects(fight, combatantAt(fight, id), (effect) => effect.uid === uid))

/** A key that is present is set, even to nothing. A new grade marks the FP that it brings. */
export const editEffect = (
  context: FightContext,
  encounter: Encounter,
  id: FighterId,
  uid: string,
  edits: Partial<Effect>,
): Encounter =>
  applyStep(context, encounter, (fight) => {
    const combatant = combatantAt(fight, id)
    const { state } = combatant
    const list = changeable(fight, state).find((name) => state[name]?.some((effect) => effect.uid === uid))
    if (!list) throw new Refusal('not-found')
    state[list] = state[list]?.map((was) => {
      if (was.uid !== uid) return was
      const edited = { ...was, ...edits }
      const isRegraded = list === 'effects' && edited.kind === 'status' && edited.grade !== was.grade
      return isRegraded ? withFpMarked(fight, combatant, { ...edited, heldFp: undefined }) : edited
    })
    dropForbiddenTactics(fight, combatant)
  })
