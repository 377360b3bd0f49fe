// The devices that are at an open table: what each one's token makes it, and what that lets it ask.
import { randomInt, randomUUID } from 'node:crypto'
import type { SeatRequest } from '@shared/api/live-table'
import { Refusal } from '@shared/core/refusal'
import type { DeviceMessage, Dismissal, SeatChoice } from '@shared/live-table/messages'
import { log } from '../log'
import type { Service } from '../service/service'
import type { ViewBroadcaster, Role, Viewer } from './view-broadcaster'
import { handleSeatMessage } from './seat-actions'
import type { SeatFile } from './seats'

export interface Device extends Viewer {
  token: string
  /** Gives a guest the token of its seat, or none. */
  answer(seatToken?: string): void
  dismiss(reason: Dismissal): void
}

export class Room {
  readonly devices = new Set<Device>()
  readonly requests = new Map<Device, SeatRequest>()
  wasReached = false
  private readonly leavings = new Map<Device, () => void>()
  /** One action at a time, each on what the last one left. */
  private acting: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly service: Service,
    private readonly broadcaster: ViewBroadcaster,
    private readonly seats: SeatFile,
    private readonly onChange: () => void,
  ) {}

  roleOf(token: string): Role | undefined {
    const { table } = this.seats.stored
    if (!table) return undefined
    if (token === table.joinToken) return { kind: 'guest' }
    if (token === table.screenToken) return { kind: 'screen' }
    const seat = this.seats.of(table.campaignId).find((each) => each.token === token)
    return seat && { kind: 'seat', characterId: seat.characterId }
  }

  /** False while the database cannot be read. */
  enter(device: Device): boolean {
    try {
      this.leavings.set(device, this.broadcaster.add(device))
    } catch (error) {
      void log('error', error)
      return false
    }
    this.devices.add(device)
    this.wasReached = true
    this.onChange()
    return true
  }

  leave(device: Device): void {
    this.leavings.get(device)?.()
    this.leavings.delete(device)
    this.requests.delete(device)
    if (this.devices.delete(device)) this.onChange()
  }

  /** Sends away those whose token no longer counts. */
  dismissStrangers(reason: Dismissal): void {
    for (const device of this.devices) {
      if (this.roleOf(device.token)) continue
      this.leave(device)
      device.dismiss(reason)
    }
  }

  async answer(device: Device, message: DeviceMessage): Promise<unknown> {
    const role = this.roleOf(device.token)
    if (message.type === 'ping') return undefined
    if (message.type === 'join' && role?.kind === 'guest') return this.noteRequest(device, message.wish)
    if (message.type === 'picture' && role && role.kind !== 'guest') return this.broadcaster.picture(message.picture)
    if (message.type === 'join' || message.type === 'picture' || role?.kind !== 'seat') throw new Refusal('only-the-km')
    const done = this.acting.then(async () => {
      if (!this.roleOf(device.token)) throw new Refusal('only-the-km')
      // The device has its new view before its reply, and can tell its own change from others'.
      this.broadcaster.flush()
      await handleSeatMessage(this.service, this.broadcaster.data, role.characterId, message)
      this.broadcaster.flush({ viewer: device, messageId: message.id })
    })
    this.acting = done.catch(() => undefined)
    return done
  }

  private noteRequest(device: Device, wish: SeatChoice): string {
    const asked = 'name' in wish ? undefined : this.broadcaster.data.party.find(({ id }) => id === wish.characterId)
    const name = 'name' in wish ? wish.name : asked?.name
    if (name === undefined) throw new Refusal('not-found')
    const taken = [...this.requests.values()].map((request) => request.code)
    let code: string
    do code = String(randomInt(1000, 10_000))
    while (taken.includes(code))
    // A new id, so that a click meant for the last wish does not grant this one.
    this.requests.set(device, { id: randomUUID(), code, name, characterId: asked?.id })
    this.onChange()
    return code
  }
}
