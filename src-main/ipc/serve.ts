import { requests, type Channel, type Outcome, type Request } from '@shared/api'
import { parseStrictly } from '@shared/k100/file/parse'
import { pack, unpack } from '@shared/packing'
import { failureOf, type Failure } from '@shared/refusal'
import { log } from '../log'
import { APP_ORIGIN } from '../security'
import { explained } from '../storage/errors'
import { appHandlers } from './app'
import { backupHandlers } from './backups'
import { signal, type Context, type Handlers } from './context'
import { fileHandlers } from './files'
import { printHandlers } from './print'
import { rosterHandlers } from './roster'
import { tableHandlers } from './table'

const handlers: Handlers = {
  ...appHandlers,
  ...rosterHandlers,
  ...tableHandlers,
  ...fileHandlers,
  ...backupHandlers,
  ...printHandlers,
}

const isChannel = (name: unknown): name is Channel => typeof name === 'string' && Object.hasOwn(requests, name)

function answer<Name extends Channel>(context: Context, channel: Name, payload: unknown): unknown {
  return handlers[channel](context, parseStrictly(requests[channel], payload) as Request<Name>)
}

/** Damage, whenever it comes to light, stops all use of the database and turns the window to the backups. */
export function noteFailure({ store, window }: Context, failure: Failure): void {
  log.warn(failure.code, failure.params.detail ?? '')
  if (failure.code !== 'damaged-database' || store.failure) return
  store.abandon(failure)
  signal(window, { type: 'database-lost', failure })
}

export function serveRequests(context: Context): void {
  context.window.webContents.ipc.handle(
    'request',
    async (event, channel: unknown, payload: unknown): Promise<Outcome<unknown>> => {
      try {
        if (event.senderFrame?.origin !== APP_ORIGIN || !isChannel(channel)) throw new Error('Request not allowed')
        return { value: pack(channel, await answer(context, channel, unpack(payload))) }
      } catch (error) {
        const failure = failureOf(explained(error))
        if (failure.code === 'unexpected') log.error(channel, error)
        noteFailure(context, failure)
        return { failure }
      }
    },
  )
}
