// What the log keeps beside a roll, so that a Szilánk can have it made again. It travels in no file.
import { z } from 'zod'
import { uuid } from '../../core/fields'
import { dieSchema } from './die'

const patch = z.object({
  path: z.array(z.union([z.string(), z.int()])),
  at: z.int().optional(),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
  /** Of a list or a text after its splice. */
  length: z.int().optional(),
})

const change = z.object({
  kind: z.enum(['campaign', 'rules', 'table', 'character', 'roll', 'encounter', 'diaryEntry', 'scene']),
  id: z.string(),
  patches: z.array(patch),
})

export const repeatSchema = z.object({
  /** The character who rolls. */
  by: uuid,
  dice: z.array(dieSchema),
  command: z.record(z.string(), z.unknown()),
  /** What came of the roll, in order. */
  changes: z.array(change),
})

export type Repeat = z.infer<typeof repeatSchema>
export type RollChange = z.infer<typeof change>
