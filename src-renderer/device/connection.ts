// A device's line to the KM's app. It comes back by itself, and sends again what was not answered.
import { io, type Socket } from 'socket.io-client'
import { shallowRef } from 'vue'
import type { Reply } from '@shared/api'
import { Refusal } from '@shared/core/refusal'
import { MAX_MESSAGE_LENGTH } from '@shared/live-table/limits'
import type { DeviceEvents, DeviceMessage, DeviceReplies, Dismissal, HostEvents } from '@shared/live-table/messages'
import { takeUpdate } from './view'

const RETRY_MS = 1000
/** How long the KM's app may take to answer before the line counts as dead. */
const PING_MS = 1500

/** `present` only once the view is current. */
export const presence = shallowRef<'connecting' | 'present' | 'away' | Dismissal>('connecting')

export const socket: Socket<HostEvents, DeviceEvents> = io({
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
  timeout: 4000,
})

let tokensOf = (): string[] => []
/** Those that have been turned away in this round of tries. */
const refused = new Set<string | undefined>()
let retrying: ReturnType<typeof setTimeout> | undefined
/** The one in use. */
export const token = shallowRef<string>()

/** Tries the tokens in turn, until the KM's app knows one. They are asked for anew each time. */
export function connect(candidates = tokensOf): void {
  tokensOf = candidates
  refused.clear()
  tryNextToken()
}

function tryNextToken(): void {
  clearTimeout(retrying)
  socket.disconnect()
  token.value = tokensOf().find((each) => !refused.has(each))
  if (!token.value) {
    presence.value = 'unknown-link'
    // Its campaign's table may be opened again, or a scan in another tab may bring a new token.
    retrying = setTimeout(() => connect(), RETRY_MS)
    return
  }
  if (presence.value !== 'unknown-link') presence.value = 'connecting'
  socket.auth = { token: token.value }
  socket.connect()
}

function onDismissed(reason: Dismissal): void {
  if (reason === 'unknown-link') {
    refused.add(token.value)
    return tryNextToken()
  }
  presence.value = reason
  // A seat outlasts a closed table.
  retrying = setTimeout(() => socket.connect(), RETRY_MS)
}

socket.on('view', (update) => {
  takeUpdate(update)
  refused.clear()
  presence.value = 'present'
})
socket.on('disconnect', () => presence.value === 'present' && (presence.value = 'away'))
// After the host's own disconnection, which follows at once.
socket.on('dismissed', (reason) => socket.once('disconnect', () => setTimeout(() => onDismissed(reason))))
socket.on('connect_error', ({ message }) => {
  if (!socket.active) return onDismissed(message as Dismissal)
  // Socket.IO leaves an attempt that has timed out open, and a browser holds every later one back until it ends.
  socket.io.engine.transport.close()
  if (presence.value === 'connecting') presence.value = 'away'
})

/** A phone that wakes still believes in its connection. */
export async function verifyConnection(): Promise<void> {
  if (document.hidden || presence.value !== 'present') return
  presence.value = 'connecting'
  try {
    await socket.timeout(PING_MS).emitWithAck('message', JSON.stringify({ type: 'ping' }))
    if (presence.value === 'connecting' && socket.connected) presence.value = 'present'
  } catch {
    if (presence.value === 'connecting') presence.value = 'away'
    socket.io.engine.close()
  }
}
document.addEventListener('visibilitychange', verifyConnection)
window.addEventListener('online', verifyConnection)

const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, RETRY_MS / 4))

/**
 * Nothing is begun while the device is away. What was begun is seen through: its id keeps it from happening twice.
 * An edit is on the screen before it is sent, as typed text is, so it waits for as long as the seat lasts.
 */
export async function request<Message extends DeviceMessage>(
  message: Message,
): Promise<DeviceReplies[Message['type']]> {
  const text = JSON.stringify(message)
  const sentAs = token.value
  if (text.length > MAX_MESSAGE_LENGTH) throw new Refusal('message-too-large')
  const waits = message.type === 'edit'
  if (!socket.connected && !waits) throw new Refusal('away')
  while (token.value === sentAs && (waits || presence.value !== 'table-closed')) {
    const outcome: Reply<unknown> | undefined = socket.connected
      ? await socket.emitWithAck('message', text).catch(() => undefined)
      : undefined
    if (outcome && 'value' in outcome) return outcome.value as DeviceReplies[Message['type']]
    if (outcome && outcome.failure.code !== 'too-many-messages')
      throw new Refusal(outcome.failure.code, outcome.failure.params)
    await pause()
  }
  throw new Refusal('away')
}
