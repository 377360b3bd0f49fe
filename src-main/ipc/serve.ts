import { requests, type Channel, type Outcome, type Request } from '@shared/api'
import { parseStrictly } from '@shared/k100/file/parse'
import { failureOf } from '@shared/refusal'
import { APP_ORIGIN } from '../security'
import { appHandlers } from './app'
import type { Context, Handlers } from './context'
import { fileHandlers } from './files'
import { printHandlers } from './print'
import { rosterHandlers } from './roster'
import { tableHandlers } from './table'

const handlers: Handlers = { ...appHandlers, ...rosterHandlers, ...tableHandlers, ...fileHandlers, ...printHandlers }

const isChannel = (name: unknown): name is Channel => typeof name === 'string' && Object.hasOwn(requests, name)

function answer<Name extends Channel>(context: Context, channel: Name, payload: unknown): unknown {
  return handlers[channel](context, parseStrictly(requests[channel], payload) as Request<Name>)
}

export function serveRequests(context: Context): void {
  context.window.webContents.ipc.handle(
    'request',
    async (event, channel: unknown, payload: unknown): Promise<Outcome<unknown>> => {
      try {
        if (event.senderFrame?.origin !== APP_ORIGIN || !isChannel(channel)) throw new Error('Request not allowed')
        return { value: await answer(context, channel, payload) }
      } catch (error) {
        return { failure: failureOf(error) }
      }
    },
  )
}
