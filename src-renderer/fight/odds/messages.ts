// What the window and the worker that plays fights out say to each other.
import type { Failure } from '@shared/core/refusal'
import type { Link } from '@shared/game/catalog/schema'
import type { Character } from '@shared/game/character/schema'
import type { Candidate, Trial } from '@shared/game/fight/even-fight'
import type { Encounter } from '@shared/game/fight/schema'
import type { Forecast } from '@shared/game/fight/simulate'
import type { HouseRules } from '@shared/game/house-rules'

export const SEED = 1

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
  even?: Trial
  failure?: Failure
}
