// The steps that start a fight or a round, and that pass a turn.
import type { Roller } from '../../core/dice'
import { Refusal } from '../../core/refusal'
import { rolledDice } from './dice'
import { tellDyingChecks } from './dying'
import { standNow, type Arena, type Field } from './field'
import type { Encounter } from './schema'
import { step } from './steps'
import { openTurns, spendAttack, turnRound } from './turns'

export function refuseEmptySide({ encounter, combatants }: Field): void {
  const empty = encounter.sides.find((_, side) => !combatants.some(({ state }) => state.side === side))
  if (empty) throw new Refusal('empty-side', { side: empty.name })
}

/** Starts the fight, or the next round, which then waits for initiative. `roll` is for those who burn or bleed. */
export const nextRound = (arena: Arena, encounter: Encounter, roll: Roller): Encounter =>
  step(arena, encounter, (field) => {
    if (encounter.phase === 'prepared') refuseEmptySide(field)
    turnRound(field, rolledDice(roll))
    tellDyingChecks(field)
  })

/** Fixes the order. Whoever has no roll yet gets a place on making one. */
export const beginTurns = (arena: Arena, encounter: Encounter): Encounter =>
  encounter.phase === 'initiative' ? step(arena, encounter, (field) => void openTurns(field)) : encounter

/** The fighter on turn spends an attack on something else, such as a spell; with `all`, the rest of its round. */
export const passTurn = (
  arena: Arena,
  encounter: Encounter,
  { all = false, what }: { all?: boolean; what?: string } = {},
): Encounter =>
  step(arena, encounter, (field) => {
    const owner = field.byId.get(encounter.turn ?? 0)
    if (!owner) return
    spendAttack(field, owner)
    if (all)
      owner.state.now.used = Math.max(owner.state.now.used, standNow(owner).attacks.total, owner.members?.length ?? 0)
    field.tell?.({ kind: 'passed', who: owner.state.id, what })
  })
