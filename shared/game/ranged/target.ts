// 072: the target's VÉ.
import { fortelyTerm } from '../character/knowledge'
import type { Character } from '../character/schema'
import { addUp, suppressIf, type Breakdown, type Term } from '../terms'

export const TARGET_MOTIONS = { still: 3, slow: 5, fast: 8, erratic: 15, fighting: 20 }
export const SHOOTER_MOTIONS = { still: 0, walking: 2, jogging: 5, sprinting: 10 }
export const TARGET_SIZES = { coin: 7, apple: 5, head: 4, dwarf: 1, human: 0, horse: -1, rider: -2 }
/** R18. A target that is neither seen nor heard has no Szorzó: only a roll of 100 finds it. */
export const VISIBILITIES = {
  clear: 0,
  blurred: 3,
  'faint-noisy': 6,
  'faint-silent': 15,
  'unseen-noisy': 15,
  'unseen-silent': 0,
}
/** A hurricane has no Szorzó: it allows no shot. */
export const WINDS = { calm: 0, strong: 4, storm: 8, hurricane: 0 }
const DUSK = 2

export interface Conditions {
  motion: keyof typeof TARGET_MOTIONS
  shooterMotion: keyof typeof SHOOTER_MOTIONS
  size: keyof typeof TARGET_SIZES
  visibility: keyof typeof VISIBILITIES
  wind: keyof typeof WINDS
  dusk: boolean
}

export const PLAIN_CONDITIONS: Conditions = {
  motion: 'still',
  shooterMotion: 'still',
  size: 'human',
  visibility: 'clear',
  wind: 'calm',
  dusk: false,
}

export const isUnpredictable = ({ motion }: Conditions): boolean => motion === 'erratic' || motion === 'fighting'

export function szorzoOf(shooter: Character, conditions: Conditions, mounted: boolean): Breakdown {
  const row = (source: Term['source'], id: string, amount: number): Term | false =>
    amount !== 0 && { source, id, amount }
  const { motion, shooterMotion, size, visibility, wind } = conditions
  const moving = row('shooter-motion', shooterMotion, SHOOTER_MOTIONS[shooterMotion])
  return addUp([
    row('target-motion', motion, TARGET_MOTIONS[motion]),
    isUnpredictable(conditions) && fortelyTerm(shooter, 'mozgo-cel-mestere', () => -4),
    // R9: on horseback the CÉ penalty takes this row's place.
    moving && suppressIf(moving, mounted && 'replaced'),
    !mounted && shooterMotion === 'jogging' && fortelyTerm(shooter, 'loves-futas-kozben', () => -2),
    row('target-size', size, TARGET_SIZES[size]),
    row('visibility', visibility, VISIBILITIES[visibility]),
    conditions.dusk && { source: 'dusk', amount: DUSK },
    row('wind', wind, WINDS[wind]),
  ])
}

const FAR_CELLA = 5

export function cellaOf(shooter: Character, distance: number, oszto: number): Breakdown {
  const cella = Math.max(1, Math.ceil(distance / oszto))
  return addUp([
    { source: 'distance', name: `${distance} m / ${oszto}`, amount: cella },
    cella >= FAR_CELLA && fortelyTerm(shooter, 'tavoli-loves', () => -1),
  ])
}

/** R18: a negative Szorzó is added to the Cella, so that distance never helps. */
export function targetVe(szorzo: number, cella: number): Breakdown {
  if (szorzo >= 0) return addUp([{ source: 'szorzo-by-cella', name: `${szorzo} × ${cella}`, amount: szorzo * cella }])
  return addUp([
    { source: 'szorzo', amount: szorzo },
    { source: 'cella', amount: cella },
  ])
}
