// 141: a poison, as the book's examples and the KM's house entries give it, and a dose of one that is yet to act.
import { z } from 'zod'
import { intInScale, line, list, objectWithExtras } from '../../core/fields'
import { changeSchema } from '../effects/change-schema'
import { SCALES } from '../scales'

export const POISON_SCALES = {
  strength: { min: 1, max: 10 },
  severity: { min: 1, max: 5 },
  amount: { min: 0, max: 99 },
  components: { min: 1, max: 9 },
  carriers: { min: 1, max: 3 },
  misleading: { min: 0, max: 2 },
} as const

export const POISON_KINDS = ['ingested', 'airborne', 'contact', 'weapon'] as const
export const SPAN_UNITS = ['rounds', 'minutes', 'hours', 'days', 'weeks', 'months', 'years'] as const
/** Elállás, then Kiürülés. */
export const SHELF_LIVES = ['seconds', 'minute', 'tenMinutes', 'hour', 'day', 'month', 'forever'] as const
export const CLEARANCES = ['clearsInRound', 'clearsInHour', 'clearsInDay', 'clearsInWeek'] as const
export const POISON_TRAITS = ['oneActiveCarrier', 'concentrated', 'colourless', 'odourless'] as const

const span = z.object({ amount: intInScale(POISON_SCALES.amount), unit: z.enum(SPAN_UNITS) })

const outcome = z.object({
  statuses: list(
    z.object({ id: line, name: line, grade: z.int().min(0).max(999).optional(), subject: line.optional() }),
  ),
  changes: list(changeSchema),
  ep: intInScale(SCALES.wounds).default(0),
  fp: intInScale(SCALES.wounds).default(0),
  /** 061_02: the FP do not heal while the poison lasts. */
  fpLasts: z.boolean().optional(),
  kills: z.boolean().optional(),
})

const workings = {
  duration: span.default({ amount: 1, unit: 'hours' }),
  failed: outcome.prefault({}),
  passed: outcome.prefault({}),
}

export const poisonSchema = objectWithExtras({
  id: line.min(1),
  name: line.min(1),
  description: line.optional(),
  kind: z.enum(POISON_KINDS).default('ingested'),
  strength: intInScale(POISON_SCALES.strength).default(5),
  severity: intInScale(POISON_SCALES.severity).default(1),
  persistence: z.enum([...SHELF_LIVES, ...CLEARANCES]).default('clearsInHour'),
  onset: span.default({ amount: 30, unit: 'minutes' }),
  ...workings,
  components: intInScale(POISON_SCALES.components).default(1),
  carriers: intInScale(POISON_SCALES.carriers).default(1),
  misleading: intInScale(POISON_SCALES.misleading).default(0),
  traits: list(z.enum(POISON_TRAITS)),
})

/** It carries all that it will do, so that it outlives a change to the house entry. */
export const doseSchema = z.object({
  strength: z.int().min(0).max(99),
  ...workings,
  /** What it leaves is the KM's secret too. */
  staysSecret: z.boolean().optional(),
})

export type Poison = z.infer<typeof poisonSchema>
export type Dose = z.infer<typeof doseSchema>
export type Span = z.infer<typeof span>
export type PoisonOutcome = z.infer<typeof outcome>
