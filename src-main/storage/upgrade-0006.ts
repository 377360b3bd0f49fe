// Migration 0006's second half: the names that NJKs shared become scenes, and leave the characters and their history.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Documents } from '@shared/api/actions'
import { idInCampaign } from '@shared/api/keys'
import { groupedBy } from '@shared/core/keys'
import { byName, caseless, sameButForCase } from '@shared/core/names'
import { isObject } from '@shared/core/json'
import type { Patch } from '@shared/core/patches'
import { sceneWithCast } from './scene-cast'
import type { Database } from './database'
import { writeScene } from './scenes'
import { sql } from './sql'
import { unlessDamaged } from './upgrade-0005'

type Named = { id: string; campaignId: string; deleted: number; name: string }

const NAMED = `SELECT id, campaign_id AS campaignId, deleted, name FROM (
  SELECT id, campaign_id, deleted, rowid AS position, iif(json_valid(details), details ->> 'scene', NULL) AS name
  FROM characters) WHERE typeof(name) = 'text' ORDER BY position`

/** A table that seated a scene by its name now names it by its id. */
function followInSeatings(db: Database, { campaignId, id, name }: Documents['scene']): void {
  const SHELF = "'$.seating.shelf'"
  const seatings = sql<{ client: string; shelf: unknown }>(
    db,
    `SELECT client, details ->> ${SHELF} AS shelf FROM setups WHERE campaign_id = ? AND json_valid(details)`,
  ).all(campaignId)
  for (const { client } of seatings.filter(({ shelf }) => sameButForCase(String(shelf), `scene:${name}`)))
    sql(db, `UPDATE setups SET details = json_set(details, ${SHELF}, ?) WHERE campaign_id = ? AND client = ?`).run(
      `scene:${id}`,
      campaignId,
      client,
    )
}

/** Returns those who keep the name: a scene that only the deleted were in was gone, and comes back with them. */
function makeScenes(db: Database): Set<string> {
  const keeping = new Set<string>()
  const named = sql<Named>(db, NAMED).all().sort(byName)
  for (const group of groupedBy(named, ({ campaignId, name }) => campaignId + caseless(name)).values()) {
    const ids = group.map(({ id }) => id)
    // Of spellings that differ only in case, one with capitals stood for all.
    const living = group.filter(({ deleted }) => !deleted)
    const [name] = living.map((each) => each.name).sort()
    const [first] = living
    if (!first) ids.forEach((id) => keeping.add(id))
    else if (name?.trim())
      unlessDamaged(db, () => {
        const scene = sceneWithCast(db, first.campaignId, name, ids)
        writeScene(db, idInCampaign(scene.campaignId, scene.id), scene)
        followInSeatings(db, scene)
      })
  }
  for (const { id } of named.filter((each) => !keeping.has(each.id)))
    sql(db, "UPDATE characters SET details = json_remove(details, '$.scene') WHERE id = ?").run(id)
  return keeping
}

const withoutScene = (patches: Patch[]): Patch[] =>
  patches
    .filter(({ path }) => path[0] !== 'scene')
    .map((patch) =>
      patch.path.length === 0 && isObject(patch.after)
        ? { ...patch, after: { ...patch.after, scene: undefined } }
        : patch,
    )

/** An action that did nothing else goes, or its undo would seem to do nothing. */
function upgradeChange(db: Database, actionId: number, id: string): void {
  const THE_CHANGE = "action_id = ? AND kind = 'character' AND document_id = ?"
  const row = sql<{ patches: Buffer }>(db, `SELECT patches FROM changes WHERE ${THE_CHANGE}`).get(actionId, id)
  const json = row ? inflateRawSync(row.patches).toString() : ''
  if (!json.includes('"scene"')) return
  const patches = withoutScene(JSON.parse(json))
  if (patches.length > 0) {
    const packed = deflateRawSync(JSON.stringify(patches))
    return void sql(db, `UPDATE changes SET patches = ? WHERE ${THE_CHANGE}`).run(packed, actionId, id)
  }
  sql(db, `DELETE FROM changes WHERE ${THE_CHANGE}`).run(actionId, id)
  sql(
    db,
    `DELETE FROM actions WHERE id = @actionId AND NOT EXISTS (SELECT 1 FROM changes WHERE action_id = @actionId)
       AND NOT EXISTS (SELECT 1 FROM exchanges WHERE action_id = @actionId)`,
  ).run({ actionId })
}

export function makeScenesOfNames(db: Database): void {
  const keeping = makeScenes(db)
  const changes = sql<{ action_id: number; document_id: string }>(
    db,
    "SELECT action_id, document_id FROM changes WHERE kind = 'character'",
  ).all()
  for (const { action_id: actionId, document_id: id } of changes)
    if (!keeping.has(id)) unlessDamaged(db, () => upgradeChange(db, actionId, id))
}
