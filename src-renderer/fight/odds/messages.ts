// What the window and the worker that plays fights out say to each other.
import type { Failure } from '@shared/core/refusal'
import type { Link } from '@shared/game/catalog/schema'
import type { Character } from '@shared/game/character/schema'
import type { Encounter } from '@shared/game/fight/schema'
import type { Forecast } from '@shared/game/fight/simulate'
import type { HouseRules } from '@shared/game/house-rules'

export const RUNS = 10_000
export const SEED = 1

/** Whose copies are counted for an even fight. */
export interface Candidate {
  character: string
  side: number
}

export interface Question {
  edition: string
  houseRules: HouseRules
  bookLinks: Link[]
  characters: Character[]
  encounter: Encounter
  even?: Candidate
}

export interface Answer {
  isDone: boolean
  forecast?: Forecast
  even?: { count: number; win: number }
  failure?: Failure
}
