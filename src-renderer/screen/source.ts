// The screen is a second window of the KM's app, or a page on any device. Either way it is shown the same view.
import type { Reply } from '@shared/api'
import { Refusal } from '@shared/core/refusal'
import { languageOf, type Language } from '@shared/core/text'
import type { ViewUpdate } from '@shared/live-table/messages'
import { connect, presence, request } from '../device/connection'
import { tokenInLink } from '../device/link'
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

/** Returns the language to show it in: the KM's, or the device's. */
export async function startWatching(): Promise<Language> {
  if (!bridge) {
    connect([tokenInLink('screen') ?? []].flat())
    return languageOf(navigator.language)
  }
  bridge.listen(takeUpdate)
  const language = await valueOf(bridge.invoke('watch'))
  presence.value = 'present'
  return language as Language
}

/** As a data URL. */
export async function fetchPicture(picture: string): Promise<string> {
  const message = { type: 'picture', picture } as const
  return bridge ? String(await valueOf(bridge.invoke('message', message))) : request(message)
}
