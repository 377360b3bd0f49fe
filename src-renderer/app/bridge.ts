import type { Bridge, Channel, Replies, Request, Signal } from '@shared/api'
import { Refusal } from '@shared/refusal'

declare global {
  interface Window {
    szilank: Bridge
  }
}

type Arguments<Name extends Channel> = Request<Name> extends undefined ? [] : [request: Request<Name>]

/** Asks the main process. The request must be plain data: a Vue proxy cannot cross. */
export async function ask<Name extends Channel>(channel: Name, ...[request]: Arguments<Name>): Promise<Replies[Name]> {
  const outcome = await window.szilank.invoke(channel, request as Request<Name>)
  if ('failure' in outcome) throw new Refusal(outcome.failure.code, outcome.failure.params)
  return outcome.value
}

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
