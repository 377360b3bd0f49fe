// A change as it is stored, in an effect or a poison.
import { z } from 'zod'
import { line } from '../../core/fields'
import { ATTRIBUTES } from '../attributes'
import { TARGETS } from './vocabulary'

export const changeSchema = z.object({
  target: z.enum(TARGETS),
  amount: z.int().min(-999).max(999).optional(),
  /** Of Előny or, below zero, of Hátrány. */
  steps: z.int().min(-9).max(9).optional(),
  fails: z.boolean().optional(),
  ban: z.boolean().optional(),
  /** Only on checks of this skill, by its id, or with this attribute. */
  skill: line.optional(),
  attribute: z.enum(ATTRIBUTES).optional(),
  tactic: line.optional(),
  /** E8: it counts on a check only if the KM ticks this: a key of `TICKS`, or his own words. */
  when: line.optional(),
})
