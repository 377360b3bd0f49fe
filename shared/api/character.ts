import { z } from 'zod'
import { EDITIONS } from '../editions'
import { schemaFor } from '../edition-schemas'
import { parseStrictly } from '../game/file/parse'

const edition = z.enum(EDITIONS.map(({ id }) => id))

/** A character in a request, by the schema of the edition that it names. */
export const characterInRequest = z
  .looseObject({ edition })
  .transform((typed) => parseStrictly(schemaFor(typed), typed))
