// The top-level keys by which our own files say which export they are, for whom, and what their writer had taken in.
import { z } from 'zod'
import { uuid } from '../../core/fields'
import { refuseOverLongLists } from '../../core/normalize-input'

const id = uuid.toLowerCase()

const exchangeKeysSchema = z.object({
  exchange: id,
  /** A file for the players leaves things out, which is no removal. */
  exportedFor: z.enum(['km', 'players']).catch('players'),
  /** The writer's own exports of these records and the files that it imported, the oldest first. */
  basedOn: z.array(id).optional().catch(undefined),
  /** Those of them that it did not take whole, each with the ids of the records concerned; an empty list means any. */
  partlyBasedOn: z.record(id, z.array(id)).optional().catch(undefined),
  /** Those of them that reached it only by way of a file for the players. */
  withoutSecrets: z.array(id).optional().catch(undefined),
})

export type ExchangeKeys = z.infer<typeof exchangeKeysSchema>

/** Takes them off a file. An `exchange` that is no UUID is somebody's unknown key. */
export function withoutExchangeKeys(json: Record<string, unknown>): {
  exchange?: ExchangeKeys
  body: Record<string, unknown>
} {
  const { exchange, exportedFor, basedOn, partlyBasedOn, withoutSecrets, ...body } = json
  refuseOverLongLists({ basedOn, partlyBasedOn, withoutSecrets })
  const keys = exchangeKeysSchema.safeParse({ exchange, exportedFor, basedOn, partlyBasedOn, withoutSecrets }).data
  return keys ? { exchange: keys, body } : { body: json }
}
