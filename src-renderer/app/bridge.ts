import type { Bridge, Channel, Replies, Request, Signal } from '@shared/api'
import { pack, unpack } from '@shared/packing'
import { Refusal } from '@shared/core/refusal'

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

let held: (() => void) | undefined

function sendHeld(): void {
  held?.()
  held = undefined
}

for (const leaving of ['beforeunload', 'visibilitychange']) window.addEventListener(leaving, sendHeld)

/** Asks the main process. */
export function ask<Name extends Channel>(channel: Name, ...[request]: Arguments<Name>): Promise<Replies[Name]> {
  sendHeld()
  return send(channel, request)
}

/**
 * Asks once the frame is drawn, from which the main process's work would otherwise take the processor.
 * The next request, and leaving or hiding the page, send it sooner, so none is overtaken or lost.
 */
export function askAfterFrame<Name extends Channel>(channel: Name, request: Request<Name>): Promise<Replies[Name]> {
  sendHeld()
  if (document.hidden) return send(channel, request)
  void scheduler.postTask(sendHeld, { priority: 'background' })
  return new Promise((resolve) => (held = () => resolve(send(channel, request))))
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
