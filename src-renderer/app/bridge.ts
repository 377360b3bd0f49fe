import type { Bridge, Channel, Replies, Request, Signal } from '@shared/api'
import { pack, unpack } from '@shared/packing'
import { Refusal } from '@shared/refusal'

declare global {
  interface Window {
    szilank: Bridge
  }
}

type Arguments<Name extends Channel> = Request<Name> extends undefined ? [] : [request: Request<Name>]

async function send<Name extends Channel>(channel: Name, request: unknown): Promise<Replies[Name]> {
  const outcome = await window.szilank.invoke(channel, pack(channel, request))
  if ('failure' in outcome) throw new Refusal(outcome.failure.code, outcome.failure.params)
  return unpack(outcome.value) as Replies[Name]
}

const held: (() => void)[] = []
const sendHeld = (): void => held.splice(0).forEach((sendOne) => sendOne())
// Chromium paints an input's result before it delivers a message; unlike a timer, this is never throttled.
const nextTask = new MessageChannel()
nextTask.port1.onmessage = sendHeld
window.addEventListener('beforeunload', sendHeld)
window.addEventListener('pagehide', sendHeld)

/** Asks the main process. */
export function ask<Name extends Channel>(channel: Name, ...[request]: Arguments<Name>): Promise<Replies[Name]> {
  sendHeld()
  return send(channel, request)
}

/**
 * Asks in the next task, so that the main process's work does not take the processor from the frame being drawn.
 * Requests keep their order, and one that is held goes at once if the page is left.
 */
export function askAfterFrame<Name extends Channel>(channel: Name, request: Request<Name>): Promise<Replies[Name]> {
  nextTask.port2.postMessage(null)
  return new Promise((resolve) => held.push(() => resolve(send(channel, request))))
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
