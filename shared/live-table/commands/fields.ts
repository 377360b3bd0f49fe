import { z } from 'zod'
import { intInScale, line, uuid } from '../../core/fields'
import { SCALES } from '../../game/scales'
import { conditionsSchema, handlingSchema } from '../../game/table/setup'

export const MOST_IN_A_LIST = 20

/** The real dice of a command. JSON has null for a box that was left empty. */
export const typedFaces = z
  .array(
    z
      .array(
        z
          .int()
          .min(1)
          .max(100)
          .nullish()
          .transform((face) => face ?? undefined),
      )
      .max(3),
  )
  .max(100)
  .optional()

export const seatShotSchema = handlingSchema
  .omit({ modifier: true, advantage: true })
  .extend({ distance: intInScale(SCALES.metres), conditions: conditionsSchema })
  .strict()

export const seatCastSchema = z.strictObject({
  spell: line,
  targets: z.array(uuid).max(MOST_IN_A_LIST),
  receiver: uuid.optional(),
  kegy: z.boolean().optional(),
  auraStep: intInScale({ min: 0, max: SCALES.target.max }).optional(),
  chosen: z.record(line, z.int().min(0)).optional(),
  /** The resistance that the KM has called out for one who is no JK. */
  stranger: intInScale(SCALES.modifier).optional(),
  strengths: z.array(intInScale(SCALES.formula)).max(MOST_IN_A_LIST).optional(),
  shot: seatShotSchema.optional(),
})
