// An effect as it is stored on a character, or on a copy in a fight.
import { z } from 'zod'
import { line, list, objectWithExtras, uid } from '../../core/fields'
import { doseSchema } from '../poison/schema'
import { changeSchema } from './change-schema'

const EFFECT_KINDS = ['status', 'spell', 'poison', 'own'] as const
export const MAX_ROUNDS = 9999
const MAX_MINUTES = 99_999_999

export const effectSchema = objectWithExtras({
  uid,
  kind: z.enum(EFFECT_KINDS).default('status'),
  /** Of the status, spell or poison. A status that the book lacks has none, and does nothing. */
  id: line.default(''),
  name: line.default(''),
  grade: z.int().min(0).max(999).optional(),
  /** A sense, a skill or an urge. */
  subject: line.optional(),
  /** Who or what caused it. */
  source: line.optional(),
  secret: z.boolean().optional(),
  /** What it does; a status has the book's changes besides. */
  changes: list(changeSchema).unwrap().optional(),
  /** E10: the rounds that are left after the present one, so with 0 it ends with this round. */
  rounds: z.int().min(0).max(MAX_ROUNDS).optional(),
  /** What is left of it by the campaign's clock. */
  minutes: z.int().min(0).max(MAX_MINUTES).optional(),
  endsWithFight: z.boolean().optional(),
  /** E5: the FP that do not heal while it lasts. */
  heldFp: z.int().min(0).max(999).optional(),
  /** A poison that is yet to act: its end is the onset, after which it stays until it is resisted. */
  dose: doseSchema.optional(),
})

export type Effect = z.infer<typeof effectSchema>
