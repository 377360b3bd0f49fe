// The window's one request channel. What is behind it loads when it is first needed, usually after the first paint.
import type { Outcome } from '@shared/api'
import { pack } from '@shared/packing'
import { failureOf } from '@shared/core/refusal'
import type { Backend } from '../backend'
import { log } from '../log'
import { APP_ORIGIN } from '../security'
import type { Desktop } from './context'
import { firstScreen } from './first-screen'

/** Returns the way to the backend, once a request has needed it. */
export function serveRequests(desktop: Desktop): () => Promise<Backend> | undefined {
  let opening: Promise<Backend> | undefined
  const backend = (): Promise<Backend> => (opening ??= import('../backend').then((code) => new code.Backend(desktop)))

  desktop.window.webContents.ipc.handle(
    'request',
    async ({ senderFrame }, channel: unknown, payload: unknown): Promise<Outcome<unknown>> => {
      if (senderFrame?.origin !== APP_ORIGIN) {
        const error = new Error('Request not allowed')
        void log('error', channel, error)
        return { failure: failureOf(error) }
      }
      if (channel === 'app.start' && !opening) {
        const { peekAtListing } = await import('../storage/peek')
        const listing = peekAtListing(desktop.dataDir, desktop.settings.values.campaignId)
        if (listing) return { value: pack(channel, firstScreen(desktop, { listing })) }
      }
      return (await backend()).serve(channel, payload)
    },
  )
  return () => opening
}
