// The time that was yet to pass when a poison's onset stopped it, and who was spending it how.
import { z } from 'zod'
import { uuid } from '../../core/fields'
import { ACTIVITIES } from '../health/life'

const activity = z.enum(ACTIVITIES)

export const timeRemainderSchema = z.object({
  /** Where it stopped. */
  clock: z.int().min(0),
  minutes: z.int().min(0),
  ids: z.array(uuid),
  activity,
  personal: z.record(uuid, z.object({ activity: activity.optional(), isTended: z.boolean().optional() })),
})

export type TimeRemainder = z.infer<typeof timeRemainderSchema>
