// A seat's messages as actions of the service, with the player as their author.
import type { Edit } from '@shared/api/actions'
import { editOf } from '@shared/api/edits'
import { Refusal } from '@shared/core/refusal'
import { authorFor } from '@shared/live-table/authors'
import { actionOfCommand } from '@shared/live-table/commands/command'
import { refuseInMidBlow } from '@shared/live-table/commands/fight/guards'
import { commandOfSeat } from '@shared/live-table/commands/for-seat'
import { afterPlayersEdit } from '@shared/live-table/edit'
import type { MessageOf } from '@shared/live-table/messages'
import { describeAsPlayers } from '@shared/wording/fight-commands'
import type { Service } from '../service/service'
import { hasHappened, lastActionBy } from '../storage/player-actions'
import { revisionOf } from '../storage/revisions'
import { hostCommandContext } from './command-context'
import type { StoredCampaignData } from './stored-campaign-data'
import { lastEdit, screenOfEdits } from './seat-undo'

type SeatMessage = MessageOf<'edit' | 'command' | 'undo'>

async function askAs(service: Service, author: string, channel: string, request: unknown): Promise<void> {
  const connection = service.connect({ id: author, maySee: () => true, send: () => undefined })
  const outcome = await connection.request(channel, request)
  connection.close()
  if ('failure' in outcome) throw new Refusal(outcome.failure.code, outcome.failure.params)
}

/** Nothing is awaited between the reading and the writing, so the action is worked out on the present state. */
export async function handleSeatMessage(
  service: Service,
  data: StoredCampaignData,
  characterId: string,
  message: SeatMessage,
): Promise<void> {
  const { db } = data
  const author = authorFor(characterId)
  const held = data.document('character', characterId)
  if (!held) throw new Refusal('not-found')
  if (hasHappened(db, author, message.id)) return
  const perform = (info: object, edits: Edit[]): Promise<void> =>
    askAs(service, author, 'actions.perform', {
      ...info,
      campaignId: held.campaignId,
      messageId: message.id,
      edits: edits.map((edit) => ({ ...edit, revision: revisionOf(db, edit) })),
    })

  if (message.type !== 'command') refuseInMidBlow(data, characterId)
  switch (message.type) {
    case 'edit': {
      const { name, typing } = message
      const edit = editOf('character', characterId, held, afterPlayersEdit(data.rules, held, message))
      return perform({ name, typing, screen: screenOfEdits(characterId) }, [edit])
    }
    case 'command': {
      const context = hostCommandContext(data, message.id, service.platform.language())
      const { command } = message
      const { name, edits } = actionOfCommand(context, characterId, commandOfSeat(data, characterId, command))
      const changed = edits.find(({ kind }) => kind === 'encounter')
      const fight = changed && data.document('encounter', changed.id)
      if (!fight) return perform({ name }, edits)
      // The Undo of the KM's fight takes it back, and the dice of one blow in one step.
      const typing = command.kind === 'strike' || command.kind === 'throw' ? command.turn : undefined
      return perform({ name: describeAsPlayers(name, context.language), screen: `fight/${fight.id}`, typing }, edits)
    }
    case 'undo': {
      const edit = lastEdit(db, characterId)
      if (edit?.messageId === message.of)
        return askAs(service, author, 'actions.step', { scope: { actionId: edit.actionId }, direction: 'undo' })
      // An undo that is sent twice finds itself as the last action.
      if (lastActionBy(db, author)?.step !== 'undo') throw new Refusal('only-the-km')
    }
  }
}
