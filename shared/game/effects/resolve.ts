// The one place where changes become terms: for the sheet, checks, shots, casts and fights.
import { foldName } from '../../core/names'
import type { CharacterContext } from '../character/knowledge'
import type { Term } from '../terms'
import { changesOf, effectLabel, isUnknownStatus, statusOf } from './effects'
import type { Effect } from './schema'
import type { Change, Changes, Target } from './vocabulary'

/** For each target, all its changes as one. */
export type Combined = Partial<Record<Target, Change>>

/** An effect, a tactic, a situation or a fortély, with what it does. */
export interface ChangeSource {
  /** Names it in a breakdown. */
  term: Term
  changes: Change[]
  on: Combined
  effect?: Effect
}

const last = (_: number, next: number): number => next

/** The amounts that do not add up. */
const COMBINING: Partial<Record<Target, (known: number, next: number) => number>> = {
  maxAttacks: Math.min,
  bleeding: Math.min,
  burning: Math.max,
  conjuredArmour: Math.max,
  fpColumns: Math.max,
  foeVeFixed: last,
  damageDie: last,
  leadNeededToDraw: last,
  forcedTactic: last,
}

function both(
  known: number | undefined,
  next: number | undefined,
  combine = (a: number, b: number) => a + b,
): number | undefined {
  return known === undefined || next === undefined ? (known ?? next) : combine(known, next)
}

/** Without those that wait for a tick. */
function combine(changes: Change[]): Combined {
  const all: Combined = {}
  for (const change of changes) {
    if (change.when) continue
    const known = all[change.target]
    all[change.target] = known
      ? {
          ...known,
          ...change,
          amount: both(known.amount, change.amount, COMBINING[change.target]),
          steps: both(known.steps, change.steps),
        }
      : change
  }
  return all
}

export const combineAll = (sources: ChangeSource[]): Combined => combine(sources.flatMap(({ changes }) => changes))

export function sourceOf(term: Term, given: Changes): ChangeSource {
  const changes = given.flatMap((change) => change || [])
  return { term, changes, on: combine(changes) }
}

/** E4: of one status with one subject, only the highest grade. Of two alike, one that is no secret. */
function inForce({ rules }: CharacterContext, effects: Effect[]): Effect[] {
  const known = effects.filter((effect) => !isUnknownStatus(rules, effect))
  const weightOf = (effect: Effect): number =>
    (effect.grade ?? 1) * (statusOf(rules, effect)?.lowerIsWorse ? -2 : 2) - (effect.secret ? 1 : 0)
  const keyOf = ({ kind, id, subject = '' }: Effect, index: number): string =>
    kind === 'status' ? `${id}/${foldName(subject)}` : `${index}`
  const strongest = new Map<string, Effect>()
  for (const [index, effect] of known.entries()) {
    const held = strongest.get(keyOf(effect, index))
    if (!held || weightOf(effect) > weightOf(held)) strongest.set(keyOf(effect, index), effect)
  }
  return [...strongest.values()]
}

/** The effects that count now, with those that follow from what the character is. */
export function effectSources(context: CharacterContext): ChangeSource[] {
  const all = [...context.character.effects, ...(context.rules.edition.lastingEffects?.(context) ?? [])]
  if (all.length === 0) return []
  return inForce(context, all).map((effect) => {
    const { id, grade, secret } = effect
    const term: Term = { source: 'effect', id, name: effectLabel(effect), value: grade, amount: 0 }
    return { ...sourceOf(secret ? { ...term, secret } : term, changesOf(context, effect)), effect }
  })
}

export function termOf({ term }: ChangeSource, { amount = 0, steps, fails, ban }: Change): Term {
  return { ...term, amount, ...(steps ? { advantage: steps } : {}), ...((fails || ban) && { fails: true }) }
}

/** A term for each source that adds to the target or gives it steps. */
export function termsOn(sources: ChangeSource[], target: Target): Term[] {
  const terms: Term[] = []
  for (const source of sources) {
    const change = source.on[target]
    if (change && (change.amount || change.steps || change.fails)) terms.push(termOf(source, change))
  }
  return terms
}

export const amountOn = (combined: Combined, target: Target): number => combined[target]?.amount ?? 0

/** The term of the first source that takes this ability away. */
export function banOn(sources: ChangeSource[], target: Target): Term | undefined {
  const source = sources.find(({ on }) => on[target]?.ban)
  return source && termOf(source, { target, ban: true })
}
