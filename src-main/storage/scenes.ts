// The scenes' rows.
import type { Documents } from '@shared/api/actions'
import type { ListedScene } from '@shared/api/scenes'
import { parseStrictly } from '@shared/game/file/parse'
import { inOrder } from '@shared/game/scenes/order'
import { sceneSchema, type Scene } from '@shared/game/scenes/schema'
import type { Database } from './database'
import { indexText } from './search'
import { sql } from './sql'

type SceneRow = { campaign_id: string; deleted: number; listed: string; details: string }

const sceneIn = ({ listed, details }: SceneRow): Scene =>
  parseStrictly(sceneSchema, { ...JSON.parse(details), ...JSON.parse(listed) })

export function readScene(db: Database, id: string): Documents['scene'] | undefined {
  const row = sql<SceneRow>(db, 'SELECT * FROM scenes WHERE id = ?').get(id)
  return row && { ...sceneIn(row), campaignId: row.campaign_id, deleted: row.deleted === 1 }
}

export function writeScene(db: Database, documentId: string, scene: Documents['scene']): void {
  const { campaignId, deleted, id, name, order, cast, encounters, ...details } = scene
  const listed: ListedScene = { id, name, order, cast, encounters }
  sql(
    db,
    `INSERT INTO scenes VALUES (?, ?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET deleted = excluded.deleted, listed = excluded.listed, details = excluded.details`,
  ).run(documentId, campaignId, Number(deleted), JSON.stringify(listed), JSON.stringify(details))
  const texts = [scene.text, scene.kmNotes, ...scene.pictures.map(({ caption }) => caption)]
  const things = [...scene.checks, ...(scene.treasure?.weapons ?? []), ...(scene.treasure?.items ?? [])]
  const text = [...texts, ...things.map((thing) => thing.name)].filter(Boolean).join('\n')
  indexText(db, { kind: 'scene', id: documentId, campaignId, deleted }, name, text)
}

const OF_CAMPAIGN = 'FROM scenes WHERE campaign_id = ? AND deleted = 0'

export const listScenes = (db: Database, campaignId: string): ListedScene[] =>
  inOrder(
    sql<Pick<SceneRow, 'listed'>>(db, `SELECT listed ${OF_CAMPAIGN}`)
      .all(campaignId)
      .map(({ listed }): ListedScene => JSON.parse(listed)),
  )

export const readScenes = (db: Database, campaignId: string): Scene[] =>
  inOrder(sql<SceneRow>(db, `SELECT * ${OF_CAMPAIGN}`).all(campaignId).map(sceneIn))

/** The hashes of the pictures that the campaign's scenes have, each once. */
export const pictureHashes = (db: Database, campaignId: string): string[] =>
  sql<{ hash: string }>(
    db,
    `SELECT DISTINCT value ->> 'hash' AS hash FROM (SELECT details ${OF_CAMPAIGN}), json_each(details, '$.pictures')`,
  )
    .all(campaignId)
    .map(({ hash }) => hash)
