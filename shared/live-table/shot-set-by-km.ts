import type { Shot } from '../game/ranged/shot'
import type { Conditions } from '../game/ranged/target'
import type { ShotSetByKm } from './view/turn-types'

type PlayersShot = Omit<Shot, 'conditions'> & { conditions: Conditions }

/** What the KM has set holds, and the player gives the rest. */
export const withSetByKm = (shot: PlayersShot, set?: ShotSetByKm): PlayersShot => ({
  ...shot,
  ...set?.handling,
  distance: set?.distance ?? shot.distance,
  conditions: { ...shot.conditions, ...set?.conditions },
})
