// Making, reading and ending a character's effects.
import { total } from '../../core/breakdown'
import { findOrRefuse, fullName } from '../../core/names'
import { Refusal } from '../../core/refusal'
import type { CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import type { Effect } from './schema'
import type { Status } from './status'
import type { Change } from './vocabulary'

export const statusOf = (rules: Rulebook, { kind, id }: Effect): Status | undefined =>
  kind === 'status' ? rules.edition.statuses.get(id) : undefined

const hasGrade = ({ grades }: Status, grade?: number): boolean =>
  grade === undefined || (grade >= (grades?.min ?? 1) && grade <= (grades?.max ?? 1))

/** A status or a grade that the book lacks. It is kept, and does nothing. */
export function isUnknownStatus(rules: Rulebook, effect: Effect): boolean {
  const status = statusOf(rules, effect)
  return effect.kind === 'status' && !(status && hasGrade(status, effect.grade))
}

/** "Érzékvesztés: Látás (2)" */
export const effectLabel = (effect: Pick<Effect, 'name' | 'grade' | 'subject'>): string =>
  effect.grade === undefined ? fullName(effect) : `${fullName(effect)} (${effect.grade})`

/** By name or id, with the book's duration unless another end is given. An unknown status or grade is refused. */
export function newStatus(rules: Rulebook, name: string, given: Partial<Effect> = {}): Effect {
  const { statuses } = rules.edition
  const status = statuses.get(name) ?? findOrRefuse(statuses, name)
  if (!status) throw new Refusal('unknown-status', { name })
  const { min = 1, max = 1 } = status.grades ?? {}
  if (!hasGrade(status, given.grade))
    throw new Refusal('unknown-grade', { name: status.name, grade: given.grade ?? min, min, max })
  const grade = status.grades && (given.grade ?? min)
  const hasEnd = given.rounds !== undefined || given.minutes !== undefined || given.endsWithFight
  const rounds = hasEnd ? given.rounds : status.rounds?.[(grade ?? 1) - 1]
  return {
    ...given,
    kind: 'status',
    id: status.id,
    name: status.name,
    ...(grade !== undefined && { grade }),
    ...(rounds !== undefined && { rounds }),
  }
}

/** Reads "NAME", "NAME: GRADE", and either with ": SUBJECT" before or after the grade. */
export function statusFromText(rules: Rulebook, text: string): Effect {
  const [name = '', ...rest] = text.split(':').map((part) => part.trim())
  const grade = rest.find((part) => /^[-+]?[\d.,]+$/.test(part))
  const subject = rest.filter((part) => part !== grade).join(': ')
  if (subject && rules.edition.statuses.find(name)?.subject === undefined)
    throw new Refusal('unknown-status', { name: text })
  if (grade !== undefined && !Number.isInteger(Number(grade))) throw new Refusal('unknown-status', { name: text })
  return newStatus(rules, name, { ...(grade !== undefined && { grade: Number(grade) }), ...(subject && { subject }) })
}

/** The book's changes, and its own. */
export function changesOf(context: CharacterContext, effect: Effect): Change[] {
  const status = isUnknownStatus(context.rules, effect) ? undefined : statusOf(context.rules, effect)
  const book = status?.changes?.(effect.grade ?? status.grades?.min ?? 1, context, effect.subject) ?? []
  return [...book.flatMap((change) => change || []), ...(effect.changes ?? [])]
}

/** The list with one more. A status that it rules out ends. */
export function withAdded(rules: Rulebook, effects: Effect[], effect: Effect): Effect[] {
  const excludes = (first: Effect, second: Effect): boolean => !!statusOf(rules, first)?.excludes?.includes(second.id)
  return [...effects.filter((held) => !excludes(held, effect) && !excludes(effect, held)), effect]
}

export const withoutEffects = (character: Character, ends: (effect: Effect) => boolean): Character =>
  character.effects.some(ends) ? { ...character, effects: character.effects.filter((held) => !ends(held)) } : character

export const hasStatus = ({ effects }: Pick<Character, 'effects'>, id: string): boolean =>
  effects.some((effect) => effect.kind === 'status' && effect.id === id)

/** E5: the marked FP that do not heal now. Statuses fill the same boxes; poisons add theirs. */
export function heldFpOf({ effects, wounds }: Pick<Character, 'effects' | 'wounds'>): number {
  const held = (isStatus: boolean): number[] =>
    effects.filter(({ kind }) => (kind === 'status') === isStatus).map(({ heldFp = 0 }) => heldFp)
  return Math.min(wounds.fp, Math.max(0, ...held(true)) + total(held(false)))
}

/** E10. The same list if none of it is counted in rounds. */
export function afterRound(effects: Effect[]): Effect[] {
  if (effects.every(({ rounds }) => rounds === undefined)) return effects
  return effects.flatMap((effect): Effect | Effect[] => {
    const { rounds, ...endless } = effect
    if (rounds === undefined) return effect
    // A dose stays until it is resisted.
    return rounds > 0 ? { ...effect, rounds: rounds - 1 } : effect.dose ? endless : []
  })
}
