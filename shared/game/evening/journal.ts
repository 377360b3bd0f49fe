// The campaign's journal: what happened on each evening.
import { z } from 'zod'
import { keeping, line, prose, uuid } from '../../core/fields'

export const journalEntrySchema = keeping({
  id: uuid,
  date: z.iso.date(),
  title: line.default(''),
  text: prose.default(''),
})

export type JournalEntry = z.infer<typeof journalEntrySchema>

/** Of one day's entries, the one written last comes first. */
export const newestFirst = (journal: JournalEntry[]): JournalEntry[] =>
  journal.toReversed().sort((first, other) => other.date.localeCompare(first.date))

/** The entry takes the place of the one with its id, or is added. */
export const withEntry = (journal: JournalEntry[], entry: JournalEntry): JournalEntry[] =>
  journal.some(({ id }) => id === entry.id)
    ? journal.map((other) => (other.id === entry.id ? entry : other))
    : [...journal, entry]
