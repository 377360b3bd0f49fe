// Builds an edition's tactics, situations, statuses and Manőverek. An id is stored in users' data, so it never changes.
import type { Phrase } from '../../../core/phrase'
import type { Text } from '../../../core/text'
import { withTexts } from '../../catalog/texts'
import type { Status } from '../../effects/status'
import type { Changes } from '../../effects/vocabulary'
import { eroIn } from '../../health/damage'
import type { EffectOwner, FightEntry, Manover } from './entry'

interface EntryTexts {
  name: string
  description: Text
  question?: Text
}

/** What is not written in a table's row: the id is its key, the texts are data, and the class follows from them. */
type FilledIn = 'id' | 'class' | keyof EntryTexts

type EntryRow = Omit<FightEntry, FilledIn>
export type EntryOptions = Partial<Omit<EntryRow, 'changes'>> & { changes?: Changes | FightEntry['changes'] }

type ManoverRow = Omit<Manover, FilledIn>
/** `phases` is their letters: 'MVE'. */
type ManoverOptions = Partial<Omit<ManoverRow, 'phases'>> & { difficulty: number; phases: string }

const classOf = (isApplied: boolean, question?: Phrase): FightEntry['class'] => (question ? 'K' : isApplied ? 'N' : 'T')

/** Writes the rows of one kind from one page of the book. */
export const entryWriter =
  (kind: FightEntry['kind'], page: string) =>
  ({ changes, ...options }: EntryOptions = {}): EntryRow => ({
    kind,
    page,
    changes: Array.isArray(changes) ? () => changes : changes,
    ...options,
  })

export const manoverWriter =
  (page: string, group: Manover['group'] = 'general') =>
  ({ phases, ...options }: ManoverOptions): ManoverRow => ({
    page,
    group,
    phases: (['M', 'O', 'V', 'E'] as const).filter((phase) => phases.includes(phase)),
    ...options,
  })

export const defineEntries = <Id extends string>(
  texts: Record<Id, EntryTexts>,
  rows: Record<NoInfer<Id>, EntryRow>,
): FightEntry[] =>
  withTexts(texts, rows).map((entry) => ({
    ...entry,
    class: classOf(entry.changes !== undefined || entry.derived === true, entry.question),
  }))

/** A status as the fight lists it among the situations. Giving it makes an effect. */
export const statusEntry = (status: Status): FightEntry => ({
  ...status,
  kind: 'status',
  class: classOf(status.changes !== undefined || status.derived === true, status.question),
})

export const defineManovers = <Id extends string>(
  texts: Record<Id, EntryTexts>,
  rows: Record<NoInfer<Id>, ManoverRow>,
): Manover[] =>
  withTexts(texts, rows).map((manover) => ({
    ...manover,
    class: classOf((manover.result ?? manover.variants) !== undefined, manover.question),
  }))

export const upTo = (max: number): FightEntry['grades'] => ({ min: 1, max })
export const harcmodorOf = ({ profile }: EffectOwner): string => profile.held[0].weapon.harcmodor
export const eroOf = ({ profile }: EffectOwner): number => profile.sheet.character.attributes.ero
/** As far as its weapon takes it. */
export const eroBonusOf = ({ profile }: EffectOwner): number => Math.max(0, eroIn(profile.striker.sp?.terms))
