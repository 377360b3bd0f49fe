// HTTP and WebSocket: who is let in, and how much they may send. It is loaded when a table is first opened.
import { once } from 'node:events'
import { createServer, type Server as HttpServer } from 'node:http'
import type { AddressInfo, Socket as Connection } from 'node:net'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Server, type Socket } from 'socket.io'
import type { Reply } from '@shared/api'
import { Refusal } from '@shared/core/refusal'
import {
  DEVICES_OF_A_LINK,
  MAX_DEVICES,
  MAX_MESSAGE_LENGTH,
  MESSAGES_A_SECOND,
  MESSAGE_UNIT,
} from '@shared/live-table/limits'
import { deviceMessageSchema, type DeviceEvents, type Dismissal, type HostEvents } from '@shared/live-table/messages'
import type { Role } from './view-broadcaster'
import type { Device, Room } from './room'
import { pageServer } from './pages'
import { failureForPlayers } from './refusals'

type DeviceSocket = Socket<DeviceEvents, HostEvents>

/** A device that has gone silent is known to be away within the sum of the two. */
const HEARTBEAT = { pingInterval: 2000, pingTimeout: 5000 }
/** A browser opens six for a page. */
const MAX_CONNECTIONS = MAX_DEVICES * 6
/** Whoever goes on at this many times the limit is cut off. */
const FLOOD = 10
/** For the last messages to leave. */
const GOODBYE_MS = 250

function readMessage(text: unknown): ReturnType<typeof deviceMessageSchema.parse> {
  if (typeof text === 'string' && text.length > MAX_MESSAGE_LENGTH) throw new Refusal('message-too-large')
  try {
    return deviceMessageSchema.parse(typeof text === 'string' ? JSON.parse(text) : undefined)
  } catch {
    throw new Refusal('unreadable-message')
  }
}

export class TableServer {
  private readonly http: HttpServer
  private readonly io: Server<DeviceEvents, HostEvents>
  private readonly connections = new Set<Connection>()
  private readonly limiter = new RateLimiterMemory({ points: MESSAGES_A_SECOND, duration: 1 })

  constructor(
    private readonly room: Room,
    pagesFolder: string,
  ) {
    this.http = createServer({ requestTimeout: 10_000, headersTimeout: 10_000 }, pageServer(pagesFolder))
    this.http.maxConnections = MAX_CONNECTIONS
    this.http.on('connection', (connection) => {
      this.connections.add(connection.once('close', () => this.connections.delete(connection)))
    })
    this.io = new Server(this.http, {
      ...HEARTBEAT,
      transports: ['websocket'],
      serveClient: false,
      connectTimeout: 5000,
      // In bytes, and with room for a message that is just too long, so that it is answered and not cut off.
      maxHttpBufferSize: MAX_MESSAGE_LENGTH * 2,
    })
    this.io.use((socket, next) => {
      const reason = this.whyNotAdmitted(socket.handshake.auth.token)
      next(reason && new Error(reason))
    })
    this.io.on('connection', (socket) => this.welcome(socket))
  }

  /** Returns the port, which the system picks for 0. */
  async listen(address: string, port: number): Promise<number> {
    await once(this.http.listen(port, address), 'listening')
    return (this.http.address() as AddressInfo).port
  }

  /** The devices keep trying to come back. */
  async close(): Promise<void> {
    const closing = this.io.close()
    // A device that can no longer be reached would be waited for, for half a minute.
    const cutting = setTimeout(() => this.connections.forEach((connection) => connection.destroy()), GOODBYE_MS)
    this.http.closeAllConnections()
    await closing
    clearTimeout(cutting)
  }

  private whyNotAdmitted(token: unknown): Dismissal | undefined {
    if (typeof token !== 'string' || !this.room.roleOf(token)) return 'unknown-link'
    const { devices } = this.room
    const ofLink = [...devices].filter((device) => device.token === token)
    return devices.size >= MAX_DEVICES || ofLink.length >= DEVICES_OF_A_LINK ? 'table-full' : undefined
  }

  private welcome(socket: DeviceSocket): void {
    const token = String(socket.handshake.auth.token)
    // Asked again, since others may have come in or a seat gone since the handshake.
    const role: Role | undefined = this.whyNotAdmitted(token) ? undefined : this.room.roleOf(token)
    if (!role) return void socket.conn.close()
    const device: Device = {
      token,
      role,
      send: (update) => socket.emit('view', update),
      answer: (seatToken) => socket.emit('answered', seatToken),
      dismiss(reason) {
        socket.emit('dismissed', reason)
        socket.disconnect(true)
      },
    }
    // Any event at all, so that one of another name counts towards the limit too.
    socket.onAny(async (event: unknown, text: unknown, reply: unknown) => {
      const outcome = await this.answer(socket, device, event === 'message' ? text : undefined)
      if (typeof reply === 'function') reply(outcome)
    })
    socket.on('disconnect', () => this.room.leave(device))
    if (!this.room.enter(device)) socket.conn.close()
  }

  private async answer(socket: DeviceSocket, device: Device, text: unknown): Promise<Reply<unknown>> {
    try {
      const length = typeof text === 'string' ? Math.min(text.length, MAX_MESSAGE_LENGTH) : 0
      await this.limiter.consume(device.token, Math.ceil(length / MESSAGE_UNIT) || 1).catch(({ consumedPoints }) => {
        if (consumedPoints > MESSAGES_A_SECOND * FLOOD) socket.conn.close()
        throw new Refusal('too-many-messages')
      })
      return { value: (await this.room.answer(device, readMessage(text))) ?? null }
    } catch (error) {
      return { failure: failureForPlayers(error) }
    }
  }
}
