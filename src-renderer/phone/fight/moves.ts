// Sends the seat's moves, one at a time, for the turn that it is shown.
import { shallowRef } from 'vue'
import type { SeatFightCommand } from '@shared/live-table/commands/fight/schema'
import type { SeenFighter } from '@shared/live-table/view-types'
import { sendCommand } from '../../app/run-command'
import { view } from '../../device/view'
import { nameLabel } from '../../seen/labels'

type WithoutTurn<Command> = Command extends unknown ? Omit<Command, 'turn'> : never

/** Nothing can be pressed meanwhile. */
export const isSending = shallowRef(false)
/** A field that is keyed by it shows the host's value again after a refusal. */
export const refusals = shallowRef(0)

export async function sendFightCommand(command: WithoutTurn<SeatFightCommand>): Promise<void> {
  isSending.value = true
  try {
    await sendCommand({ ...command, turn: view.value.turn?.key ?? '' }).done
  } catch (error) {
    refusals.value += 1
    throw error
  } finally {
    isSending.value = false
  }
}

export const fighterWithId = (id?: string): SeenFighter | undefined =>
  view.value.shared?.fight?.fighters.find((fighter) => fighter.id === id)

export function nameOfFighter(id?: string): string | undefined {
  const fighter = fighterWithId(id)
  return fighter && nameLabel(fighter)
}
