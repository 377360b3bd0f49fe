// The KM's diary, which the interface calls the journal: what happened on each evening.
import { z } from 'zod'
import { keeping, line, prose, uuid } from '../../core/fields'

export const diaryEntrySchema = keeping({
  id: uuid,
  date: z.iso.date(),
  title: line.default(''),
  text: prose.default(''),
  /** The players may read it. */
  shown: z.boolean().optional(),
})

export type DiaryEntry = z.infer<typeof diaryEntrySchema>

/** Of one day's entries, the one written last comes first. */
export const newestFirst = <Entry extends DiaryEntry>(diary: Entry[]): Entry[] =>
  diary.toReversed().sort((first, other) => other.date.localeCompare(first.date))
