// A status of the book, and those that both editions have.
import type { Named, NameIndex } from '../../core/names'
import type { Phrase } from '../../core/phrase'
import type { Text } from '../../core/text'
import { withTexts } from '../catalog/texts'
import type { CharacterContext } from '../character/knowledge'
import type { Effect } from './schema'
import { add, holds, type Changes } from './vocabulary'
import texts from './data/statuses.json'

export const BLEEDING = 'verzes'
export const STABILISED = 'stabilizalva'
export const UNDEAD = 'eloholt'

export interface Status extends Named {
  page: string
  description: Phrase
  /** What its grade means, where that is not its strength. */
  question?: Phrase
  grades?: { min: number; max: number }
  /** The book's name for each grade, from the first. */
  gradeNames?: string[]
  /** The subjects that it can have, where they are few. */
  subjects?: string[]
  /** Of two, the lower grade is the one that counts. */
  lowerIsWorse?: boolean
  /** What it is about: a sense, a skill or an attribute, or anything. */
  subject?: 'sense' | 'roll' | 'free'
  /** How long the book lets it last, by grade. */
  rounds?: number[]
  excludes?: string[]
  /** It comes up often, so a character's condition has a toggle for it. */
  frequent?: boolean
  /** The app sees for itself whether it holds, so it is not offered. */
  derived?: boolean
  changes?(grade: number, owner: CharacterContext, subject?: string): Changes
}

export const defineStatuses = <Id extends string>(
  named: Record<Id, { name: string; description: Text; question?: Text }>,
  rows: Record<NoInfer<Id>, Omit<Status, 'id' | 'name' | 'description' | 'question'>>,
): Status[] => withTexts(named, rows)

/** 081: the rounds in which each grade of bleeding takes 1 ÉP. The third is ten minutes. */
const BLEEDS_EVERY = [1, 2, 60]

/** `rage` and `fear` are the changes of Kín, which a failed check against Kínokozás leaves. */
export const commonStatuses = (rage: Changes, fear: (owner: CharacterContext) => Changes): Status[] =>
  defineStatuses(texts, {
    kin: {
      page: 'fortelyok.harci/kinokozas',
      grades: { min: 1, max: 2 },
      rounds: [1, 1],
      frequent: true,
      changes: (grade, owner) => (grade === 1 ? rage : fear(owner)),
    },
    [STABILISED]: { page: '061_03_sebesules', changes: () => [] },
    [UNDEAD]: { page: '064_02_08_sebzodes_hatasa', changes: () => [holds('undead')] },
    [BLEEDING]: {
      page: '064_02_08_sebzodes_hatasa',
      grades: { min: 1, max: 3 },
      lowerIsWorse: true,
      frequent: true,
      changes: (grade) => [add('bleeding', BLEEDS_EVERY[grade - 1] ?? 1)],
    },
  })

/** A file may name a status and give no id, or the reverse. */
export function withStatusId(statuses: NameIndex<Status>, effect: Effect): Effect {
  const status = effect.kind === 'status' && (statuses.get(effect.id) ?? statuses.find(effect.name))
  return status ? { ...effect, id: status.id, name: status.name } : effect
}
