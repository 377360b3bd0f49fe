// A character that is written with a `scene`, as a file or a new pack has it, joins the cast of that name.
import { createHash, randomUUID } from 'node:crypto'
import type { Documents } from '@shared/api/actions'
import { idInCampaign } from '@shared/api/keys'
import { groupedBy } from '@shared/core/keys'
import { caseless, sameButForCase } from '@shared/core/names'
import type { Character } from '@shared/game/character/schema'
import { sceneHolding, sceneNamer, withoutScene } from '@shared/game/scenes/cast'
import { nextOrder } from '@shared/game/scenes/order'
import { newScene } from '@shared/game/scenes/schema'
import { findCampaignOf } from './character-rows'
import type { Database } from './database'
import { readDocument, requireDocument } from './documents'
import { listScenes } from './scenes'
import type { Write } from './write'

/** Alike on every computer, so that two copies of a campaign that each make this scene have one when they meet. */
const idOfName = (name: string): string =>
  createHash('sha256')
    .update(caseless(name))
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')

/** The first scene of that name, or else a new one at the end, with these characters too. */
export function sceneWithCast(db: Database, campaignId: string, name: string, ids: string[]): Documents['scene'] {
  const scenes = listScenes(db, campaignId)
  const known = scenes.find((scene) => sameButForCase(scene.name, name))
  const newId = (): string =>
    readDocument(db, 'scene', idInCampaign(campaignId, idOfName(name))) ? randomUUID() : idOfName(name)
  const scene = known
    ? requireDocument(db, 'scene', idInCampaign(campaignId, known.id))
    : { ...newScene(newId(), name, nextOrder(scenes)), campaignId, deleted: false }
  return { ...scene, cast: [...new Set([...scene.cast, ...ids])] }
}

/** Returns the ids of those whose `scene` it took off. One who is deleted keeps it until brought back. */
export function castInNamedScenes(write: Write): string[] {
  const named = write
    .changesOf('character')
    .map(({ after }) => after)
    .filter(({ scene, deleted }) => scene !== undefined && !deleted)
  for (const character of named) write('character', character.id, withoutScene(character), character)
  for (const group of groupedBy(named, ({ campaignId, scene = '' }) => campaignId + caseless(scene)).values()) {
    const { campaignId, scene: name } = group[0] ?? {}
    if (!campaignId || !name) continue
    const scenes = listScenes(write.db, campaignId)
    const newcomers = group.map(({ id }) => id).filter((id) => !sceneHolding(scenes, id, name))
    if (newcomers.length === 0) continue
    const scene = sceneWithCast(write.db, campaignId, name, newcomers)
    write('scene', idInCampaign(campaignId, scene.id), scene)
  }
  return named.map(({ id }) => id)
}

export function leaveScene(write: Write, campaignId: string, characterId: string, name?: string): void {
  const listed = sceneHolding(listScenes(write.db, campaignId), characterId, name)
  if (!listed) return
  const id = idInCampaign(campaignId, listed.id)
  const cast = listed.cast.filter((other) => other !== characterId)
  write('scene', id, { ...requireDocument(write.db, 'scene', id), cast })
}

/** Characters of one campaign, as their files have them. */
export const withSceneNames = (db: Database, characters: Character[]): Character[] =>
  characters.map(sceneNamer(listScenes(db, findCampaignOf(db, characters[0]?.id ?? '') ?? '')))
