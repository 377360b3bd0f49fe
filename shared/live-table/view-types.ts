// What players' devices are sent. `view.ts` makes it.
import type { Character } from '../game/character/schema'
import type { Life } from '../game/health/life'
import type { HouseRules } from '../game/house-rules'
import type { TableState } from '../game/table/schema'

export interface SeenEffect {
  name: string
  grade?: number
}

export interface SeenCharacter {
  id: string
  name: string
  /** The id of a picture. */
  portrait?: string
  boxes: number
  /** The marked boxes. */
  ep: number
  fp: number
  condition: Life['condition']
  effects: SeenEffect[]
}

/** What everybody at the table sees. */
export interface PlayersView {
  campaign: { id: string; name: string; edition: string }
  table: TableState
  party: SeenCharacter[]
}

/** What one seat sees besides. */
export interface SeatView {
  character: Character
  houseRules: HouseRules
  /** The KM has yet to accept the character. */
  isNew: boolean
  /** The seat's last action, if that is an edit which it may take back. */
  undo?: { of: string; name: string }
}

/** Whoever has only scanned the QR code gets `names`, the players' screen `shared`, and a seat `own` too. */
export interface DeviceView {
  names?: Pick<SeenCharacter, 'id' | 'name'>[]
  shared?: PlayersView
  own?: SeatView
}
