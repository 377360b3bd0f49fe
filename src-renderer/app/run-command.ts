// How a component has a character do something: worked out here in the KM's window, and by the host for a phone.
import type { ActionResult } from '@shared/api/actions'
import { LONGEST_EVENING_MS } from '@shared/game/szilank/szilank'
import { actionOfCommand, type Command } from '@shared/live-table/commands/command'
import type { CommandContext } from '@shared/live-table/commands/context'
import type { SeatCommand } from '@shared/live-table/commands/schema'
import { language } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useRerolls } from '../szilank/rerolls'
import { rollDie } from '../table/dice/roll'
import { forgetDialogTyping } from '../ui/dialog-typing'
import { useActions } from './actions'
import { isSeat } from './bridge'
import { loadedCampaignState } from './loaded-campaign'
import { newId } from './ids'
import { dismissErrors } from './notices'
import { useRules } from './rules'
import { currentScreen } from './undo-controls'

interface CommandRun {
  /** The log's entry has this id, if the command makes one. */
  rollId: string
  done: Promise<ActionResult>
}

export const windowCommandContext = (rollId = ''): CommandContext => ({
  ...loadedCampaignState(),
  rolls: () => useRerolls().rolls,
  rules: useRules().rulebook,
  language: language.value,
  now: new Date().toISOString(),
  eveningBegan: new Date(Date.now() - LONGEST_EVENING_MS).toISOString(),
  roll: rollDie,
  newId,
  rollId,
  sheetOf: useCharacters().sheetOf,
})

/** A phone's command goes after the edits that were made before it. An old refusal would be taken for its answer. */
export function sendCommand(command: SeatCommand): CommandRun {
  dismissErrors()
  forgetDialogTyping()
  const id = newId()
  async function send(): Promise<ActionResult> {
    const [{ request }] = await Promise.all([import('../device/connection'), useActions().flush()])
    await request({ type: 'command', id, command })
    return { name: '', touched: [] }
  }
  return { rollId: id, done: send() }
}

/** On a phone the command must hold nothing that is the KM's to say, or the host refuses it. */
export function runCommand(characterId: string, command: Command): CommandRun {
  if (isSeat) return sendCommand(command as SeatCommand)
  const rollId = newId()
  const { name, edits } = actionOfCommand(windowCommandContext(rollId), characterId, command)
  return { rollId, done: useActions().perform({ name, screen: currentScreen() }, ...edits) }
}

/** The part of a command that only the KM gives. */
export const ifKm = <Fields extends object>(fields: Fields): Fields | undefined => (isSeat ? undefined : fields)
