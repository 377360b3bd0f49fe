// 071's table of CÉ modifiers, and the fortélyok that change its rows.
import { fortelyTerm, skillLevel } from '../../game/character/knowledge'
import { isErratic, type Handling, type Shooter, type ShotRules } from '../../game/ranged/shot'
import { suppress, suppressIf, type Term, type Terms } from '../../game/terms'

const AIM = 10
const UNTRAINED = -40
const SNAP = -30
const POINT_BLANK = 10
const RICOCHET = -20
export const UNFAMILIAR: NonNullable<ShotRules['unfamiliar']> = { bow: -30, crossbow: -15 }

/** R3 */
function weaponCeTerms(shooter: Shooter): Terms {
  const { equipped, weapon } = shooter.values
  const { terms } = equipped.ce
  if (!shooter.rules.options.untrainedShot || skillLevel(shooter, weapon.harcmodor) > 0) return terms
  const untrained: Term = { source: 'untrained', amount: UNTRAINED }
  return terms.flatMap((term) => (term.source === 'harcmodor' ? [suppress(term, 'replaced'), untrained] : [term]))
}

/** R7 */
function aimTerms(shooter: Shooter, rounds: number, unpredictable: boolean): Terms {
  const {
    values,
    rules: { options },
  } = shooter
  if (rounds === 0) return []
  const trained = fortelyTerm(shooter, 'kepzett-celzas', () => AIM)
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

function unfamiliarTerms(shooter: Shooter, zeroing: number): Terms {
  const { weapon } = shooter.values
  const penalty: Term = { source: 'unfamiliar', amount: UNFAMILIAR[weapon.type] ?? 0 }
  if (penalty.amount === 0) return [suppress(penalty, 'not-for-this-weapon')]
  if (skillLevel(shooter, weapon.harcmodor) >= 9) return [suppress(penalty, 'harcmodor-9')]
  return [penalty, zeroing > 0 && { source: 'zeroing', amount: Math.min(zeroing, -penalty.amount) }]
}

/** Közeli lövés is for lőfegyverek; the Hajítótőr has it built in. */
function pointBlankTerm(shooter: Shooter): Term | undefined {
  const { weapon } = shooter.values
  if (weapon.id === 'hajitotor') return { source: 'point-blank', name: weapon.name, amount: POINT_BLANK }
  const term = fortelyTerm(shooter, 'kozeli-loves', () => POINT_BLANK)
  return term && suppressIf(term, weapon.type === 'thrown' && 'not-for-this-weapon')
}

function handlingTerms(shooter: Shooter, handling: Handling): Terms {
  const { values } = shooter
  const { practice = 0, zeroing = 0 } = handling
  // 073
  const paired: Term = { source: 'paired-throw', amount: -30 }
  const isThrown = values.weapon.type === 'thrown'
  return [
    handling.snap && { source: 'snap', amount: SNAP },
    handling.snap && fortelyTerm(shooter, 'loves-reflexbol', () => -SNAP),
    practice > 0 && { source: 'practice', amount: practice },
    ...(handling.unfamiliar ? unfamiliarTerms(shooter, zeroing) : []),
    handling.pairedThrow && suppressIf(paired, !isThrown && 'not-for-this-weapon'),
    handling.pairedThrow && isThrown && fortelyTerm(shooter, 'ketkezesseg', () => 15),
    handling.ricochet && { source: 'ricochet', amount: RICOCHET },
  ]
}

export const ceTerms: ShotRules['ceTerms'] = (shooter, shot, cella) => [
  ...weaponCeTerms(shooter),
  ...aimTerms(shooter, shot.aimRounds ?? 0, isErratic(shot)),
  cella === 1 && pointBlankTerm(shooter),
  ...handlingTerms(shooter, shot),
]
