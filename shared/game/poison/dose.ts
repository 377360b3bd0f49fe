// 141, 142: a dose waits on a character as a secret effect until its onset; then the resistance decides what it leaves.
import { bonusTerms, type CharacterContext } from '../character/knowledge'
import type { Character, Wounds } from '../character/schema'
import { evaluateAttributeCheck, type AttributeCheck } from '../checks/attribute-check'
import { rollsOf, type CheckRolls } from '../checks/rolls'
import { withoutEffects } from '../effects/effects'
import { withEffect } from '../effects/giving'
import type { Effect } from '../effects/schema'
import { bans, type Change } from '../effects/vocabulary'
import type { Injury } from '../health/damage'
import { afterHarm } from '../health/wounds'
import { addUp } from '../terms'
import type { Dose, Poison, PoisonOutcome } from './schema'
import { endAfter } from './span'

export const DOSE_SIZES = ['small', 'normal', 'large'] as const
export type DoseSize = (typeof DOSE_SIZES)[number]
export type PendingDose = Effect & { dose: Dose }

const SIZE_FACTORS: Record<DoseSize, number> = { small: 0.5, normal: 1, large: 1.5 }

export const strengthOfDose = ({ strength }: Poison, size: DoseSize): number =>
  Math.floor(strength * SIZE_FACTORS[size])

export interface DoseOptions {
  size: DoseSize
  isSecret: boolean
  /** Outside a fight nobody counts rounds, so an onset of rounds is at once. */
  isFighting: boolean
}

export function newDose(poison: Poison, { size, isSecret, isFighting }: DoseOptions): PendingDose {
  const { id, name, onset, duration, failed, passed } = poison
  const waits = onset.amount > 0 && (onset.unit !== 'rounds' || isFighting)
  return {
    kind: 'poison',
    id,
    name,
    secret: true,
    ...(waits && endAfter(onset)),
    dose: { strength: strengthOfDose(poison, size), duration, failed, passed, ...(isSecret && { staysSecret: true }) },
  }
}

export const isDue = (effect: Effect): effect is PendingDose =>
  effect.dose !== undefined && effect.rounds === undefined && !effect.minutes

/** The dead resist nothing. */
export const dueDosesOf = ({ effects, wounds }: Character): PendingDose[] =>
  wounds.state === 'dead' ? [] : effects.filter(isDue)

/** A check of Edzettség with Méregálló, wounds and statuses. The body makes it, so nothing but its die fails it. */
export function resistanceTo(
  context: CharacterContext,
  { strength }: Pick<Dose, 'strength'>,
  { modifier, advantage, ticked }: Partial<AttributeCheck> = {},
): CheckRolls {
  const { faces, rolls } = evaluateAttributeCheck(
    context.rules,
    { attributes: ['edzettseg'], called: [], target: strength, modifier, advantage, ticked },
    context.character,
  )
  const [{ base, target }] = rolls
  const terms = base.terms.filter(({ fails }) => !fails)
  return rollsOf(faces, [{ base: addUp([...terms, ...bonusTerms(context, 'poison')]), target }])
}

/** A row of the form may be left at 0. */
export const doesSomething = ({ amount, steps, fails, ban }: Change): boolean =>
  Boolean(amount || steps || fails || ban)

export const doseOutcomeOf = ({ dose }: PendingDose, hasPassed: boolean): PoisonOutcome =>
  hasPassed ? dose.passed : dose.failed

export const harmBy = ({ ep, fp, kills }: PoisonOutcome): Injury | undefined =>
  ep > 0 || fp > 0 || kills ? { ep, fp, veLoss: 0, kills: kills || undefined } : undefined

/** On one who has these wounds after its harm. */
export function effectsLeftBy({ id, name, dose }: PendingDose, outcome: PoisonOutcome, wounds: Wounds): Effect[] {
  if (dose.duration.amount === 0 || wounds.state === 'dead') return []
  const heldFp = outcome.fpLasts ? Math.min(outcome.fp, wounds.fp) : 0
  const common = { ...endAfter(dose.duration), ...(dose.staysSecret && { secret: true }) }
  const statuses = outcome.statuses.map((status): Effect => ({ kind: 'status', ...status, source: name, ...common }))
  const changes = outcome.changes.filter(doesSomething)
  const own = { ...(changes.length > 0 && { changes }), ...(heldFp > 0 && { heldFp }) }
  return Object.keys(own).length > 0 ? [...statuses, { kind: 'poison', id, name, ...own, ...common }] : statuses
}

/** The dose is gone, and has done what its resistance says. */
export function afterResistance(context: CharacterContext, pending: PendingDose, hasPassed: boolean): Character {
  const { rules, character } = context
  const outcome = doseOutcomeOf(pending, hasPassed)
  const harm = harmBy(outcome)
  const wounds = harm ? afterHarm(context, harm) : character.wounds
  return effectsLeftBy(pending, outcome, wounds).reduce(
    (now, effect) => withEffect({ rules, character: now }, effect),
    {
      ...withoutEffects(character, ({ uid }) => uid === pending.uid),
      wounds,
    },
  )
}

/** What a poison does to one who can do nothing, in an edition without a status for it. */
export const HELPLESS: Change[] = bans('fighting', 'moving')
