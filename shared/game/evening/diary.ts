// The KM's diary, which the interface calls the journal: what happened on each evening.
import { z } from 'zod'
import { objectWithExtras, line, list, prose, uuid } from '../../core/fields'
import { moneySchema } from '../character/schema'

const count = z.int().min(0).optional()

/** What one character really got, which at the top of a scale is less than what was given. */
const gainsSchema = z.object({
  name: line,
  /** The level that was reached. */
  level: count,
  szilank: count,
  gold: count,
  silver: count,
  copper: count,
  items: list(z.object({ name: line, count: z.int() })),
  healedEp: count,
  healedFp: count,
  /** Woke up, or got back some VÉ. */
  recovered: z.boolean().optional(),
})

export const diaryEntrySchema = objectWithExtras({
  id: uuid,
  date: z.iso.date(),
  title: line.default(''),
  text: prose.default(''),
  handouts: z.object({ restDays: count, gains: list(gainsSchema), purse: moneySchema.optional() }).optional(),
  /** The players may read it. */
  shown: z.boolean().optional(),
})

export type Gains = z.infer<typeof gainsSchema>
export type DiaryEntry = z.infer<typeof diaryEntrySchema>

/** Of one day's entries, the one written last comes first. */
export const newestFirst = <Entry extends DiaryEntry>(diary: Entry[]): Entry[] =>
  diary.toReversed().sort((first, other) => other.date.localeCompare(first.date))
