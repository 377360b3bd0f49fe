// The steps that start a fight or a round, and that pass a turn.
import type { Roller } from '../../../core/dice'
import { Refusal } from '../../../core/refusal'
import { strikeLightning } from '../../magic/lightning'
import { rolledDice } from '../state/dice'
import { recordDyingChecksDue } from './dying'
import { currentModifiers, type Combatant, type FightContext, type FightState } from '../state/fight-state'
import type { Encounter } from '../schema'
import { applyStep } from '../state/steps'
import { endureHold } from './holds'
import { noteStartingSetup } from './starting-setup'
import { openTurns, spendAttack } from './turns'
import { startNextRound } from './next-round'

export function refuseEmptySide({ encounter, combatants }: FightState): void {
  const empty = encounter.sides.find((_, side) => !combatants.some(({ state }) => state.side === side))
  if (empty) throw new Refusal('empty-side', { side: empty.name })
}

/** Starts the fight, or the next round, which then waits for initiative. `roll` is for those who burn or bleed. */
export const nextRound = (context: FightContext, encounter: Encounter, roll: Roller): Encounter =>
  applyStep(context, encounter, (fight) => {
    if (encounter.phase === 'prepared') {
      refuseEmptySide(fight)
      noteStartingSetup(fight.encounter)
    } else strikeLightning(fight, rolledDice(roll))
    startNextRound(fight, rolledDice(roll))
    for (const combatant of fight.combatants) endureHold(fight, combatant, rolledDice(roll))
    recordDyingChecksDue(fight)
  })

/** Fixes the order. Whoever has no roll yet gets a place on making one. */
export const beginTurns = (context: FightContext, encounter: Encounter): Encounter =>
  encounter.phase === 'initiative' ? applyStep(context, encounter, (fight) => void openTurns(fight)) : encounter

export function spendRound(fight: FightState, owner: Combatant): void {
  const { now } = owner.state
  spendAttack(fight, owner)
  now.used = Math.max(now.used, currentModifiers(owner).attacks.total, owner.members?.length ?? 0)
  now.done = true
}

/** The fighter on turn spends an attack on something else, such as a spell; with `all`, the rest of its round. */
export const passTurn = (
  context: FightContext,
  encounter: Encounter,
  { all = false, what }: { all?: boolean; what?: string } = {},
): Encounter =>
  applyStep(context, encounter, (fight) => {
    const owner = fight.byId.get(encounter.turn ?? 0)
    if (!owner) return
    if (all) spendRound(fight, owner)
    else spendAttack(fight, owner)
    fight.record?.({ kind: 'passed', who: owner.state.id, what })
  })
