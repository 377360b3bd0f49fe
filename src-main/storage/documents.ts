// Each kind of document, between its rows and its checked value. Callers hold the transaction.
import { z } from 'zod'
import type { Documents, Key, Kind, Read } from '@shared/api/actions'
import { line, uuid } from '@shared/core/fields'
import { Refusal, failureOf } from '@shared/core/refusal'
import { editionOf } from '@shared/editions'
import { parseStrictly } from '@shared/game/file/parse'
import { logEntrySchema, tableStateSchema } from '@shared/game/table/schema'
import { tableSetupSchema } from '@shared/game/table/setup'
import { readHouseRules, writeHouseRules } from './campaigns'
import { placeOf, readCharacter, writeCharacter } from './character-rows'
import type { Database } from './database'
import { listCampaigns } from './listing'
import { sql } from './sql'
import { readRoll, writeRoll } from './table'

interface Shelving<Value> {
  /** Nothing if there is none. */
  read(db: Database, id: string): Value | undefined
  /** Checks it, and returns it as it is stored. `held` is what is there, if the caller has just read it. */
  write(db: Database, id: string, value: Value, held?: Value): Value
}

const place = z.object({ campaignId: uuid, deleted: z.boolean() })
const campaign = z.object({ name: line.min(1), edition: line, deleted: z.boolean() })
const roll = logEntrySchema.extend(place.shape)

/** A JSON column of the campaign's row. */
function column<Value>(name: string, schema: z.ZodType<Value>): Shelving<Value> {
  return {
    read(db, id) {
      const row = sql<{ json: string }>(db, `SELECT ${name} AS json FROM campaigns WHERE id = ?`).get(id)
      return row && schema.parse(JSON.parse(row.json))
    },
    write(db, id, value) {
      const checked = parseStrictly(schema, value)
      sql(db, `UPDATE campaigns SET ${name} = ? WHERE id = ?`).run(JSON.stringify(checked), id)
      return checked
    },
  }
}

const SHELVES: { [Each in Kind]: Shelving<Documents[Each]> } = {
  campaign: {
    read(db, id) {
      const found = listCampaigns(db).find((each) => each.id === id)
      return found && { name: found.name, edition: found.edition, deleted: found.deleted }
    },
    write(db, id, value) {
      const checked = parseStrictly(campaign, value)
      sql(
        db,
        `INSERT INTO campaigns (id, edition, name, deleted) VALUES (?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET name = excluded.name, deleted = excluded.deleted`,
      ).run(id, editionOf(checked).id, checked.name, Number(checked.deleted))
      return checked
    },
  },
  rules: { read: readHouseRules, write: writeHouseRules },
  table: column('table_state', tableStateSchema),
  // A setup that cannot be read is worth less than the table that it would block.
  setup: column(
    'table_setup',
    tableSetupSchema.catch(() => tableSetupSchema.parse({})),
  ),
  character: {
    read(db, id) {
      const found = placeOf(db, id)
      return found && { ...readCharacter(db, id), ...found }
    },
    write: (db, id, value, held) => writeCharacter(db, { ...value, id }, parseStrictly(place, value), held),
  },
  roll: {
    read: readRoll,
    write(db, id, value) {
      const checked = parseStrictly(roll, value)
      writeRoll(db, id, checked)
      return checked
    },
  },
}

export const readDocument = <Each extends Kind>(db: Database, kind: Each, id: string): Documents[Each] | undefined =>
  SHELVES[kind].read(db, id)

export const writeDocument = <Each extends Kind>(
  db: Database,
  kind: Each,
  id: string,
  value: Documents[Each],
  held?: Documents[Each],
): Documents[Each] => SHELVES[kind].write(db, id, value, held)

export function existing<Each extends Kind>(db: Database, kind: Each, id: string): Documents[Each] {
  const value = readDocument(db, kind, id)
  if (!value) throw new Refusal('not-found')
  return value
}

export function readForWindow(db: Database, key: Key): Read {
  try {
    return { ...key, value: readDocument(db, key.kind, key.id) }
  } catch (error) {
    if (error instanceof Refusal) return { ...key, failure: failureOf(error) }
    throw error
  }
}
