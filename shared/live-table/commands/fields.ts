import { z } from 'zod'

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
