import { z } from 'zod'
import { objectWithExtras, intInScale } from '../../core/fields'
import { SCALES } from '../scales'
import { MINUTES_IN } from '../time/clock'

const count = intInScale(SCALES.wounds).default(0)
const part = z.int().min(0).max(MINUTES_IN.days).optional()

/** Marked boxes, lost VÉ, and a state that the boxes alone do not tell: a character's, a copy's or a formation's. */
export const woundsSchema = objectWithExtras({
  ep: count,
  fp: count,
  veLoss: count,
  /** The part of `veLoss` that came with wounds, which no rest returns. */
  veLossFromWounds: intInScale(SCALES.wounds).optional(),
  /** What has passed towards the next point: minutes times the rate of healing, rounds of bleeding, minutes of dying. */
  carried: z.object({ epHealing: part, fpHealing: part, bleeding: part, dying: part }).optional(),
  state: z.enum(['unconscious', 'dead']).optional(),
})

export const unhurt = (): z.infer<typeof woundsSchema> => ({ ep: 0, fp: 0, veLoss: 0 })
