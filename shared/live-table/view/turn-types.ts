// What a seat is told so that it can take its turn. `commands/fight/seat-turn.ts` makes it.
import type { Phrase } from '../../core/phrase'
import type { Handling } from '../../game/ranged/shot'
import type { Conditions } from '../../game/ranged/target'
import type { Die } from '../../game/table/die'
import type { Breakdown, Term } from '../../game/terms'

export interface SeatTactic {
  id: string
  isChosen: boolean
  /** The chosen one, or the one that it is taken at. */
  grade?: number
  grades?: { min: number; max: number }
  /** Why it cannot be taken, or if it is chosen, changed. */
  obstacle?: Phrase
}

/** It holds, whatever the player sends. */
export interface ShotSetByKm {
  distance?: number
  conditions: Partial<Conditions>
  /** The KM has typed a Szorzó in place of the conditions. */
  hasSzorzo?: boolean
  handling: Handling
}

export interface SeatTarget {
  id: string
  motion: Conditions['motion']
  shot?: ShotSetByKm
  /** The TÉ or CÉ, where the KM has overruled it. */
  te?: number
  /** A blow's, and a shot's where the KM has overruled it. */
  advantage?: number
  /** These two are of a blow. */
  obstacle?: Phrase
  /** Where the KM shows its VÉ. */
  chance?: number
}

export interface SeatAttack {
  nth: number
  attacks: number
  isCleaving: boolean
  /** Foes first. */
  targets: SeatTarget[]
  suggested?: string
  /** The one that the KM has chosen on the turn card. */
  kmsTarget?: string
  /** Without faces it needs no die. */
  blow?: { te: Breakdown; faces: number }
  /** What the fight adds to the sheet's CÉ. */
  ceTerms?: Term[]
}

export interface SeatTurn {
  /** What each command names. */
  key: string
  ve: Breakdown
  /** The name of the weapon that was taken in the fight, where the sheet has another in hand. */
  otherWeapon?: string
  /** The name of what leaves the fighter no attack this round, such as reloading. */
  heldBackBy?: string
  initiative: { ke: Breakdown; roll?: number; die?: Die }
  /** While they can be changed. */
  setup?: { weapon: string; tactics: SeatTactic[] }
  attack?: SeatAttack
  /** A blow that waits for its next die. Without `asks` it only has to be settled. */
  begun?: { target?: string; after: number; faces: number[]; asks?: Die }
  /** The dice of a dying check that is due. */
  dying?: Die[]
}
