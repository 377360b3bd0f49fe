import { z } from 'zod'
import { objectWithExtras, intInScale } from '../../core/fields'
import { SCALES } from '../scales'

const count = intInScale(SCALES.wounds).default(0)

/** Marked boxes, lost VÉ, and a state that the boxes alone do not tell: a character's, a copy's or a formation's. */
export const woundsSchema = objectWithExtras({
  ep: count,
  fp: count,
  veLoss: count,
  /** The part of `veLoss` that came with wounds, which no rest returns. */
  veLossFromWounds: intInScale(SCALES.wounds).optional(),
  state: z.enum(['unconscious', 'dead']).optional(),
})

export const unhurt = (): z.infer<typeof woundsSchema> => ({ ep: 0, fp: 0, veLoss: 0 })
