import type { Bridge, Channel, Replies, Request, Signal } from '@shared/api'
import { Refusal } from '@shared/core/refusal'
import { pack, unpack } from '@shared/packing'

declare global {
  interface Window {
    szilank: Bridge
  }
}

/** The page is on a player's device, and offers only what a seat may do. */
export const isSeat = window.szilank.isSeat === true

type Arguments<Name extends Channel> = Request<Name> extends undefined ? [] : [request: Request<Name>]

export async function send<Name extends Channel>(channel: Name, request: unknown): Promise<Replies[Name]> {
  const outcome = await window.szilank.invoke(channel, pack(channel, request))
  if ('failure' in outcome) throw new Refusal(outcome.failure.code, outcome.failure.params)
  return unpack(outcome.value) as Replies[Name]
}

/** Asks the main process. */
export const ask = <Name extends Channel>(channel: Name, ...[request]: Arguments<Name>): Promise<Replies[Name]> =>
  send(channel, request)

const listeners = new Set<(signal: Signal) => void>()
window.szilank.listen((signal) => listeners.forEach((listener) => listener(signal)))

/** Returns the function that ends the listening. */
export function onSignal<Type extends Signal['type']>(
  type: Type,
  handle: (signal: Extract<Signal, { type: Type }>) => unknown,
): () => void {
  const listener = (signal: Signal): unknown =>
    signal.type === type && handle(signal as Extract<Signal, { type: Type }>)
  listeners.add(listener)
  return () => listeners.delete(listener)
}
