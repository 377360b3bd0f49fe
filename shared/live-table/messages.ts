// All that passes between the KM's app and a player's device.
import { z } from 'zod'
import type { Reply } from '../api'
import { line, uuid } from '../core/fields'
import type { Patch } from '../core/patches'
import { seatCommandSchema } from './commands/schema'
import type { DeviceView } from './view-types'

const values = z.record(z.string(), z.unknown())
/** Made by the device. A message that comes again with the same id has already happened. */
const id = uuid

const edit = z.strictObject({
  type: z.literal('edit'),
  id,
  name: line,
  typing: line.optional(),
  /** The top-level keys of the seat's character that change, and what they held. */
  set: values,
  was: values,
})
/** The host works it out. A roll that comes of it has the message's id. */
const command = z.strictObject({ type: z.literal('command'), id, command: seatCommandSchema })
const undo = z.strictObject({ type: z.literal('undo'), id, of: id })
const picture = z.strictObject({ type: z.literal('picture'), picture: line })
/** Asks for a JK's seat, or with a name for a new character. */
const join = z.strictObject({
  type: z.literal('join'),
  wish: z.union([z.strictObject({ characterId: uuid }), z.strictObject({ name: line.min(1) })]),
})
/** After a sleep, a device asks whether its connection has lasted. */
const ping = z.strictObject({ type: z.literal('ping') })

export const deviceMessageSchema = z.discriminatedUnion('type', [edit, command, undo, picture, join, ping])

export type DeviceMessage = z.infer<typeof deviceMessageSchema>
export type MessageOf<Type extends DeviceMessage['type']> = Extract<DeviceMessage, { type: Type }>
export type SeatChoice = MessageOf<'join'>['wish']

export interface DeviceReplies {
  edit: undefined
  command: undefined
  undo: undefined
  /** A data URL. */
  picture: string
  /** The short code that the KM sees too. */
  join: string
  ping: undefined
}

/** A device gets its whole view whenever it connects, and then what changes. `by` is its own message that did it. */
export type ViewUpdate = { whole: DeviceView } | { patches: Patch[]; by?: string }

/** Why a device is sent away or not let in. Only `table-full` is worth trying again soon. */
export type Dismissal = 'unknown-link' | 'table-full' | 'table-closed'

export interface HostEvents {
  view(update: ViewUpdate): void
  /** The KM's answer to `join`: a seat's token, or none. */
  answered(token?: string): void
  dismissed(reason: Dismissal): void
}

export interface DeviceEvents {
  /** As JSON text, so that its length is known before it is read. */
  message(text: string, reply: (outcome: Reply<unknown>) => void): void
}

/** What follows the # of a link, which a browser never sends in a request. */
export type TableLinkKind = 'join' | 'seat' | 'screen'

export const tableLink = (origin: string, kind: TableLinkKind, token: string): string =>
  `${origin}/${kind === 'screen' ? 'screen.html' : ''}#${kind}=${token}`
