// The KM's controls over the players' screen and devices.
import { z } from 'zod'
import { intInScale, uuid } from '../core/fields'
import type { Failure } from '../core/refusal'
import { SCALES } from '../game/scales'
import type { RollRecord } from '../game/table/schema'

const nothing = z.undefined()
const ofCampaign = z.object({ campaignId: uuid })

export const liveTableRequests = {
  'live.status': nothing,
  /** Without an address: the last one if the computer still has it, else that of the default route. Port 0 is any free one. */
  'live.open': ofCampaign.extend({ address: z.ipv4().optional(), port: z.int().min(0).max(65_535).optional() }),
  'live.close': nothing,
  /** `level` is a new character's. */
  'live.answer': z.object({ requestId: uuid, allow: z.boolean(), level: intInScale(SCALES.level).optional() }),
  'live.seatLink': z.object({ characterId: uuid }),
  'live.takeSeatBack': z.object({ seatId: uuid }),
  'live.showScreen': ofCampaign.extend({ isShown: z.boolean() }),
  /** `id` is the roll's, or the encounter's own. */
  'live.chatText': ofCampaign.extend({ of: z.enum(['roll', 'fight']), id: z.string() }),
  'live.activity': ofCampaign,
}

export interface NetworkAddress {
  /** The adapter's. */
  name: string
  address: string
}

export interface SeatRequest {
  id: string
  /** Also on the device that asks. */
  code: string
  name: string
  /** None for a new character. */
  characterId?: string
}

export interface ListedSeat {
  id: string
  characterId: string
  name: string
  /** Its character waits for the KM to accept it. */
  isNew: boolean
  /** How many are connected. */
  devices: number
}

export interface OpenTable {
  address: string
  port: number
  joinLink: string
  screenLink: string
  /** The others that it could listen on. */
  otherAddresses: NetworkAddress[]
  /** The address or the port is not the last one, so the players must scan again. */
  hasMoved: boolean
  /** Whether any device has reached it. */
  wasReached: boolean
  /** Why nobody can reach it now. */
  failure?: Failure
}

export interface LiveStatus {
  /** Whose table or players' screen is open. */
  campaign?: { id: string; name: string }
  open?: OpenTable
  /** The campaign whose table was open when the app last ended. */
  interrupted?: { id: string; name: string; hadScreen: boolean }
  isScreenShown: boolean
  requests: SeatRequest[]
  seats: ListedSeat[]
}

/** Something that a player did. */
export interface PlayerAction {
  actionId: number
  at: string
  characterId: string
  /** That character's name. */
  who: string
  name: string
  isUndone: boolean
  /** A roll, a payment or a Szilánk outside a fight: no screen of the KM's need show it. */
  isNews: boolean
  /** Its entry in the log. */
  roll?: RollRecord
}

export interface LiveTableReplies {
  'live.status': LiveStatus
  'live.open': undefined
  'live.close': undefined
  'live.answer': undefined
  'live.seatLink': string
  'live.takeSeatBack': undefined
  'live.showScreen': undefined
  /** What the players may see of it, if anything. */
  'live.chatText': string | null
  /** The latest, the newest first. */
  'live.activity': PlayerAction[]
}
