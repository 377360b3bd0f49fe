// The screen is a second window of the KM's app, or a page on any device. Either way it is shown the same view.
import type { Reply } from '@shared/api'
import { Refusal } from '@shared/core/refusal'
import type { ViewUpdate } from '@shared/live-table/messages'
import { connect, presence } from '../device/connection'
import { tokenInLink } from '../device/link'
import { fetchPicturesWith } from '../device/pictures'
import { takeUpdate } from '../device/view'

/** The preload script's bridge, as screen-window.ts answers it. */
interface ScreenBridge {
  invoke(channel: 'watch' | 'message', message?: object): Promise<Reply<unknown>>
  listen(listener: (update: ViewUpdate) => void): void
}

const bridge = Reflect.get(window, 'szilank') as unknown as ScreenBridge | undefined

async function valueOf(asking: Promise<Reply<unknown>>): Promise<unknown> {
  const outcome = await asking
  if ('failure' in outcome) throw new Refusal(outcome.failure.code)
  return outcome.value
}

export async function startWatching(): Promise<void> {
  if (!bridge) return connect(() => [tokenInLink('screen') ?? []].flat())
  fetchPicturesWith(async (picture) => String(await valueOf(bridge.invoke('message', { type: 'picture', picture }))))
  bridge.listen(takeUpdate)
  await valueOf(bridge.invoke('watch'))
  presence.value = 'present'
}
