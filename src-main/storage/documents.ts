// Each kind of document, between its rows and its checked value. Callers hold the transaction.
import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Documents, Placement, DocumentRead } from '@shared/api/actions'
import { idInCampaign } from '@shared/api/keys'
import { line, uuid } from '@shared/core/fields'
import { Refusal, failureOf } from '@shared/core/refusal'
import { editionOf } from '@shared/editions'
import { schemaFor } from '@shared/edition-schemas'
import { diaryEntrySchema } from '@shared/game/evening/diary'
import { encounterSchema } from '@shared/game/fight/schema'
import { parseStrictly } from '@shared/game/file/parse'
import { houseRulesSchema } from '@shared/game/house-rules'
import { sceneSchema } from '@shared/game/scenes/schema'
import { storedRollSchema, tableStateSchema } from '@shared/game/table/schema'
import { withEncounterUids, withSceneUids, withUids } from '@shared/game/uids'
import { campaignEdition, readHouseRules, writeHouseRules } from './campaigns'
import { placementOf, readStoredCharacter, writeCharacter } from './character-rows'
import type { Database } from './database'
import { readDiaryEntry, writeDiaryEntry } from './diary'
import { readEncounter, writeEncounter } from './encounters'
import { listCampaigns } from './listing'
import { raiseRevision, revisionOf } from './revisions'
import { readRoll, writeRoll } from './rolls'
import { readScene, writeScene } from './scenes'
import { sql } from './sql'
import type { SharedKey, SharedKind } from './write'

interface DocumentStore<Value> {
  /** Nothing if there is none. */
  read(db: Database, id: string): Value | undefined
  /** The value as it would be stored, or a refusal. */
  check(db: Database, id: string, value: Value): Value
  /** Checks it, and returns it as it is stored. `held` is what is there, if the caller has just read it. */
  write(db: Database, id: string, value: Value, held?: Value): Value
}

const place = z.object({ campaignId: uuid, deleted: z.boolean() })
const campaign = z.object({ name: line.min(1), edition: line, deleted: z.boolean() })
const roll = storedRollSchema.omit({ uid: true }).extend(place.shape)
const encounter = encounterSchema.safeExtend(place.shape)
const diaryEntry = diaryEntrySchema.extend(place.shape)
const scene = sceneSchema.extend(place.shape)
const newUid = (): string => randomUUID()

function storeOf<Value>(
  read: DocumentStore<Value>['read'],
  check: (value: Value, id: string) => Value,
  write: (db: Database, id: string, checked: Value) => unknown,
): DocumentStore<Value> {
  return {
    read,
    check: (_db, id, value) => check(value, id),
    write(db, id, value) {
      const checked = check(value, id)
      write(db, id, checked)
      return checked
    },
  }
}

/** Its document's id is made of its campaign's and its own, so neither can change. */
function inCampaign<Value extends Placement & { id: string }>(value: Value, id: string): Value {
  if (id !== idInCampaign(value.campaignId, value.id)) throw new Refusal('invalid-field', { field: 'id', value: id })
  return value
}

const STORES: { [Each in SharedKind]: DocumentStore<Documents[Each]> } = {
  campaign: storeOf(
    (db, id) => campaign.optional().parse(listCampaigns(db).find((each) => each.id === id)),
    (value) => parseStrictly(campaign, value),
    (db, id, checked) =>
      sql(
        db,
        `INSERT INTO campaigns (id, edition, name, deleted) VALUES (?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET name = excluded.name, deleted = excluded.deleted`,
      ).run(id, editionOf(checked).id, checked.name, Number(checked.deleted)),
  ),
  rules: {
    read: readHouseRules,
    check: (db, id, value) => parseStrictly(houseRulesSchema(campaignEdition(db, id)), value),
    write: writeHouseRules,
  },
  table: storeOf(
    (db, id) => {
      const row = sql<{ table_state: string }>(db, 'SELECT table_state FROM campaigns WHERE id = ?').get(id)
      return row && tableStateSchema.parse(JSON.parse(row.table_state))
    },
    (value) => parseStrictly(tableStateSchema, value),
    (db, id, checked) => sql(db, 'UPDATE campaigns SET table_state = ? WHERE id = ?').run(JSON.stringify(checked), id),
  ),
  character: {
    read(db, id) {
      const found = placementOf(db, id)
      return found && { ...readStoredCharacter(db, id), ...found }
    },
    check: (_db, _id, value) => ({ ...parseStrictly(schemaFor(value), value), ...parseStrictly(place, value) }),
    write: (db, id, value, held) =>
      writeCharacter(db, withUids({ ...value, id }, newUid), parseStrictly(place, value), held),
  },
  roll: storeOf<Documents['roll']>(
    readRoll,
    (value) => parseStrictly(roll, value.about ? { ...value, what: undefined } : value),
    writeRoll,
  ),
  encounter: storeOf(
    readEncounter,
    (value, id) => withEncounterUids(inCampaign(parseStrictly(encounter, value), id), newUid),
    writeEncounter,
  ),
  diaryEntry: storeOf(readDiaryEntry, (value, id) => inCampaign(parseStrictly(diaryEntry, value), id), writeDiaryEntry),
  scene: storeOf(
    readScene,
    (value, id) => withSceneUids(inCampaign(parseStrictly(scene, value), id), newUid),
    writeScene,
  ),
}

export const readDocument = <Each extends SharedKind>(
  db: Database,
  kind: Each,
  id: string,
): Documents[Each] | undefined => STORES[kind].read(db, id)

export const checkDocument = <Each extends SharedKind>(
  db: Database,
  kind: Each,
  id: string,
  value: Documents[Each],
): Documents[Each] => STORES[kind].check(db, id, value)

export function writeDocument<Each extends SharedKind>(
  db: Database,
  kind: Each,
  id: string,
  value: Documents[Each],
  held?: Documents[Each],
): Documents[Each] {
  const stored = STORES[kind].write(db, id, value, held)
  raiseRevision(db, { kind, id })
  return stored
}

export function requireDocument<Each extends SharedKind>(db: Database, kind: Each, id: string): Documents[Each] {
  const value = readDocument(db, kind, id)
  if (!value) throw new Refusal('not-found')
  return value
}

export function readOrFailure(db: Database, key: SharedKey): DocumentRead {
  const revision = revisionOf(db, key)
  try {
    return { ...key, revision, value: readDocument(db, key.kind, key.id) }
  } catch (error) {
    if (error instanceof Refusal) return { ...key, revision, failure: failureOf(error) }
    throw error
  }
}
