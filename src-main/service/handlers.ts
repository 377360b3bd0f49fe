import { requests, type Request } from '@shared/api/index'
import { parseStrictly } from '@shared/game/file/parse'
import { actionHandlers } from './actions'
import { backupHandlers } from './backups'
import { bookHandlers } from './book'
import type { Context, Handlers, ServiceChannel } from './context'
import { fileHandlers } from './files'
import { importHandlers } from './importing'
import { printHandlers } from './print'
import { rosterHandlers } from './roster'
import { sceneHandlers } from './scenes'
import { shareHandlers } from './share'

const handlers: Handlers = {
  ...bookHandlers,
  ...rosterHandlers,
  ...sceneHandlers,
  ...actionHandlers,
  ...fileHandlers,
  ...importHandlers,
  ...backupHandlers,
  ...shareHandlers,
  ...printHandlers,
}

const isChannel = (name: unknown): name is ServiceChannel => typeof name === 'string' && Object.hasOwn(handlers, name)

function handle<Name extends ServiceChannel>(context: Context, channel: Name, payload: unknown): unknown {
  return handlers[channel](context, parseStrictly(requests[channel], payload) as Request<Name>)
}

export function handleRequest(context: Context, channel: unknown, payload: unknown): unknown {
  if (!isChannel(channel)) throw new Error('Request not allowed')
  return handle(context, channel, payload)
}
