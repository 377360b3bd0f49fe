// 071's table of CÉ modifiers, and the fortélyok that change its rows.
import { fokOf, fortelyTerm, skillLevel } from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import type { RangedValues } from '../../game/ranged/weapon'
import { suppress, suppressIf, type Term, type Terms } from '../../game/terms'
import type { Options } from '../options'

const AIM = 10
const UNTRAINED = -40
const SNAP = -30
const POINT_BLANK = 10
const RICOCHET = -20
export const RICOCHET_LEVEL = 12
export const PRACTICE = { min: 10, max: 30 }
export const UNFAMILIAR = { bow: -30, crossbow: -15, thrown: 0, blowpipe: 0 }

/** fortelyok.tavharc/lovas_ijaszat, by fok. */
export const GAITS = { walk: [-10, 0, 0], trot: [-20, -10, 0], gallop: [-40, -20, -10] }

export interface Handling {
  /** Whole rounds spent aiming. */
  aimRounds?: number
  snap?: boolean
  /** What practice on this fixed target is worth; the KM says 10 to 30. */
  practice?: number
  unfamiliar?: boolean
  /** How much of the unfamiliar weapon's penalty belövés has ended; half an hour ends all of it. */
  zeroing?: number
  pairedThrow?: boolean
  ricochet?: boolean
  gait?: keyof typeof GAITS
  modifier?: number
}

export interface Shooter {
  character: Character
  values: RangedValues
  options: Options
}

/** R3 */
export function weaponCeTerms({ character, values, options }: Shooter): Terms {
  const { terms } = values.equipped.ce
  if (!options.untrainedShot || skillLevel(character, values.weapon.harcmodor) > 0) return terms
  const untrained: Term = { source: 'untrained', amount: UNTRAINED }
  return terms.flatMap((term) => (term.source === 'harcmodor' ? [suppress(term, 'replaced'), untrained] : [term]))
}

/** R7 */
export function aimTerms({ character, values, options }: Shooter, rounds: number, unpredictable: boolean): Terms {
  if (rounds === 0) return []
  const trained = fortelyTerm(character, 'kepzett-celzas', () => AIM)
  const bonuses = [
    { source: 'aim', amount: AIM } satisfies Term,
    ...(trained ? [suppressIf(trained, unpredictable && 'unpredictable-target')] : []),
  ]
  if (rounds === 1 || values.weapon.type !== 'bow') return bonuses
  const perRound = options.bowHold === 'doubled' && trained ? 2 * AIM : AIM
  return [
    ...bonuses.map((term) => suppressIf(term, options.bowHold !== 'fading' && 'held-too-long')),
    { source: 'bow-held', value: rounds, amount: -perRound * (rounds - 1) },
  ]
}

function unfamiliarTerms({ character, values: { weapon } }: Shooter, zeroing: number): Terms {
  const penalty: Term = { source: 'unfamiliar', amount: UNFAMILIAR[weapon.type] }
  if (penalty.amount === 0) return [suppress(penalty, 'not-for-this-weapon')]
  if (skillLevel(character, weapon.harcmodor) >= 9) return [suppress(penalty, 'harcmodor-9')]
  return [penalty, zeroing > 0 && { source: 'zeroing', amount: Math.min(zeroing, -penalty.amount) }]
}

/** Közeli lövés is for lőfegyverek; the Hajítótőr has it built in. */
export function pointBlankTerm({ character, values: { weapon } }: Shooter): Term | undefined {
  if (weapon.id === 'hajitotor') return { source: 'point-blank', name: weapon.name, amount: POINT_BLANK }
  const term = fortelyTerm(character, 'kozeli-loves', () => POINT_BLANK)
  return term && suppressIf(term, weapon.type === 'thrown' && 'not-for-this-weapon')
}

export function handlingTerms(shooter: Shooter, handling: Handling): Terms {
  const { character, values } = shooter
  const { practice = 0, zeroing = 0, modifier = 0, gait } = handling
  const ridingFok = Math.min(2, fokOf(character, 'lovas-ijaszat'))
  // 073
  const paired: Term = { source: 'paired-throw', amount: -30 }
  const isThrown = values.weapon.type === 'thrown'
  return [
    handling.snap && { source: 'snap', amount: SNAP },
    handling.snap && fortelyTerm(character, 'loves-reflexbol', () => -SNAP),
    practice > 0 && { source: 'practice', amount: practice },
    ...(handling.unfamiliar ? unfamiliarTerms(shooter, zeroing) : []),
    handling.pairedThrow && suppressIf(paired, !isThrown && 'not-for-this-weapon'),
    handling.pairedThrow && isThrown && fortelyTerm(character, 'ketkezesseg', () => 15),
    handling.ricochet && { source: 'ricochet', amount: RICOCHET },
    gait && { source: 'riding', id: gait, value: ridingFok, amount: GAITS[gait][ridingFok] ?? 0 },
    modifier !== 0 && { source: 'modifier', amount: modifier },
  ]
}
