// What the window and the worker that plays fights out say to each other.
import type { Failure } from '@shared/core/refusal'
import type { Link } from '@shared/game/catalog/schema'
import type { Character } from '@shared/game/character/schema'
import type { EvenFightFoe, EvenFightTrial } from '@shared/game/fight/odds/even-fight'
import type { Encounter } from '@shared/game/fight/schema'
import type { Forecast } from '@shared/game/fight/odds/simulate'
import type { HouseRules } from '@shared/game/house-rules'

export const SEED = 1

export interface SimulationRequest {
  edition: string
  houseRules: HouseRules
  bookLinks: Link[]
  characters: Character[]
  encounter: Encounter
  even?: EvenFightFoe
}

export interface SimulationReply {
  isDone: boolean
  forecast?: Forecast
  even?: EvenFightTrial
  failure?: Failure
}
