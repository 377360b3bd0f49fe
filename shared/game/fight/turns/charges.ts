// How a charge begins and ends, and what else ends when one of two fighters falls.
import type { ActiveEntry, FighterState, FighterId } from '../schema'
import { type FightState, type Combatant, currentModifiers, mayAct } from '../state/fight-state'

/** Keeps the list itself if all of it stays. */

export const keepOnly = (choices: ActiveEntry[], stays: (choice: ActiveEntry) => boolean): ActiveEntry[] =>
  choices.every(stays) ? choices : choices.filter(stays)
export function endCharge({ fights }: FightState, state: FighterState): void {
  const spent = state.tactics.filter(({ id }) => fights.tactics.get(id)?.oncePerFight).map(({ id }) => id)
  if (spent.length > 0) state.tried = [...state.tried, ...spent]
  state.tactics = keepOnly(state.tactics, ({ id }) => fights.tactics.get(id)?.lasts !== 'exchange')
}
/** F4: a charge ends once it is struck and answered. One from the saddle holds to the round's end, as it bars more attacks. */

export function endChargeIfAnswered(fight: FightState, combatant: Combatant): void {
  const { charged, answered } = combatant.state.now
  if (charged && answered && currentModifiers(combatant).combined.maxAttacks === undefined)
    endCharge(fight, combatant.state)
}
/** F31: a charge waits for no reply from one who is out, and a grapple or a hold ends with either of the two. */

export function releaseFromFallen(fight: FightState): void {
  const { byId, fights } = fight
  const isOut = (id: FighterId): boolean => {
    const combatant = byId.get(id)
    return !combatant || !mayAct(fight, combatant)
  }
  for (const combatant of fight.combatants) {
    const { state } = combatant
    if (state.now.chargedAt && !state.now.answered && isOut(state.now.chargedAt)) {
      state.now.answered = true
      endChargeIfAnswered(fight, combatant)
    }
    for (const choice of state.conditions) {
      const entry = fights.conditions.get(choice.id)
      // One who has fallen can still be guarded.
      if (!choice.other || entry?.other === 'ward' || !(isOut(choice.other) || isOut(state.id))) continue
      state.conditions = state.conditions.filter(({ id }) => id !== choice.id)
      if (!isOut(state.id)) fight.record?.({ kind: 'lost', who: state.id, what: entry?.name })
    }
  }
}
/** 082: hatred opens with its charge. The KM takes it back where there is no room. */
export function declareCharge(fight: FightState, combatant: Combatant, id: string): void {
  const { state } = combatant
  const entry = fight.fights.tactics.get(id)
  const { owner, combined } = currentModifiers(combatant)
  if (!entry || state.tried.includes(id) || combatant.members || combined.tactics?.ban || entry.bars?.(owner)) return
  state.tactics = [{ id }]
  fight.record?.({ kind: 'gained', who: state.id, what: entry.name })
}
