// Which edition judges an input. Apart from `editions.ts`, so that a sheet can be drawn without loading Zod.
import { looseGet } from './core/normalize-input'
import { FIRST_EDITION, editionNamed, editionOf } from './editions'
import { characterSchema } from './game/character/schema'
import type { Edition } from './game/edition'

/** A file of an unknown edition is refused before anything in it is judged by another's rules. */
export function editionOfFile(json: Record<string, unknown>): Edition {
  const named = looseGet(json, 'edition')
  return typeof named === 'string' && named.trim() !== '' ? editionNamed(named) : FIRST_EDITION
}

/** A character by the schema of the edition that it names. */
export const schemaFor = (character: { edition: string }): ReturnType<typeof characterSchema> =>
  characterSchema(editionOf(character))
