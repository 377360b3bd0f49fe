// The window's one request channel. What is behind it loads when it is first needed, usually after the first paint.
import type { Reply } from '@shared/api'
import { pack } from '@shared/packing'
import { failureOf } from '@shared/core/refusal'
import { log } from '../log'
import { APP_ORIGIN } from '../security'
import type { WindowAdapter } from './adapter'
import type { Desktop } from './desktop'
import { firstScreenReply } from './first-screen'

export interface LateAdapter {
  load(): Promise<WindowAdapter>
  /** Nothing until something has needed it. */
  loaded(): Promise<WindowAdapter> | undefined
}

export function serveRequests(desktop: Desktop): LateAdapter {
  let opening: Promise<WindowAdapter> | undefined
  const adapter = (): Promise<WindowAdapter> =>
    (opening ??= import('./adapter').then((code) => new code.WindowAdapter(desktop)))

  desktop.window.webContents.ipc.handle(
    'request',
    async ({ senderFrame }, channel: unknown, payload: unknown): Promise<Reply<unknown>> => {
      if (senderFrame?.origin !== APP_ORIGIN) {
        const error = new Error('Request not allowed')
        void log('error', channel, error)
        return { failure: failureOf(error) }
      }
      if (channel === 'app.start' && !opening) {
        const { peekAtListing } = await import('../storage/first-listing')
        const listing = peekAtListing(desktop.dataDir, desktop.settings.values.campaignId)
        if (listing) return { value: pack(channel, firstScreenReply(desktop, { listing })) }
      }
      return (await adapter()).serve(channel, payload)
    },
  )
  return { load: adapter, loaded: () => opening }
}
