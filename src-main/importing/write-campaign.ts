// What an import writes of a campaign, besides its name, its rules and the characters that come in.
import { randomUUID } from 'node:crypto'
import { idInCampaign } from '@shared/api/keys'
import { uuid } from '@shared/core/fields'
import { isDeepEqual } from '@shared/core/patches'
import type { DiaryEntry } from '@shared/game/evening/diary'
import type { StoredEncounter } from '@shared/game/fight/schema'
import { mergeResultOf, type Merge, type Picks } from '@shared/game/file/merge-lines'
import { withCastOf } from '@shared/game/scenes/cast'
import type { Scene } from '@shared/game/scenes/schema'
import { requireDocument } from '../storage/documents'
import { checkAddedPictures } from '../storage/picture-limit'
import { storePicture } from '../storage/pictures'
import { sql } from '../storage/sql'
import type { Write } from '../storage/write'
import { withFightersOf } from './campaign-states'
import type { DifferingRecord } from './compare-campaign'
import type { RollToTake } from './compare-rolls'
import type { PlannedBatch } from './plan'

/** Nothing if it stays as it is. */
function changed<State extends object>(
  merge: Merge<State | undefined>,
  picks: Picks,
): (State & { deleted: boolean }) | undefined {
  const result = mergeResultOf(merge, picks)
  if (isDeepEqual(result, merge.ours)) return undefined
  return result ? { ...result, deleted: false } : merge.ours && { ...merge.ours, deleted: true }
}

function writeRolls(write: Write, campaignId: string, rolls: RollToTake[]): void {
  const isTaken = sql(write.db, 'SELECT 1 FROM roll_log WHERE uuid = ?')
  for (const { id, entry } of rolls) {
    const own = uuid.safeParse(entry.uid).data
    write('roll', id ?? (own && !isTaken.get(own) ? own : randomUUID()), { ...entry, campaignId, deleted: false })
  }
}

/** `newIds` are those that its new characters got here. */
export function writeCampaign(
  write: Write,
  campaignId: string,
  { theirs, compared, result, picks, rolls, fights }: NonNullable<PlannedBatch['campaign']>,
  newIds: Map<string, string>,
): void {
  function writeEncounter(encounter: StoredEncounter & { deleted: boolean }): void {
    const adjusted = { ...encounter, ...fights.adjusted.get(encounter.id) }
    write('encounter', idInCampaign(campaignId, encounter.id), { ...withFightersOf(adjusted, newIds), campaignId })
  }
  function writeEntry(entry: DiaryEntry & { deleted: boolean }): void {
    write('diaryEntry', idInCampaign(campaignId, entry.id), { ...entry, campaignId })
  }
  const pictures = new Map(theirs.record.pictures?.map(({ hash, data }) => [hash, data]))
  function writeScene(scene: Scene & { deleted: boolean }): void {
    for (const data of scene.pictures.flatMap(({ hash }) => pictures.get(hash) ?? [])) storePicture(write.db, data)
    write('scene', idInCampaign(campaignId, scene.id), { ...withCastOf(scene, newIds), campaignId })
  }
  function writePart({ kind, id, merge }: DifferingRecord): void {
    const encounter = kind === 'encounter' && changed(merge, picks)
    const entry = kind === 'diaryEntry' && changed(merge, picks)
    const scene = kind === 'scene' && changed(merge, picks)
    if (scene) writeScene(scene)
    if (encounter) writeEncounter(encounter)
    if (entry) writeEntry(entry)
    if (kind === 'member' && changed(merge, picks))
      write('character', id, { ...requireDocument(write.db, 'character', id), deleted: true })
  }

  write('table', campaignId, result.table)
  if (compared) {
    compared.parts.forEach(writePart)
    checkAddedPictures(write)
  } else {
    for (const scene of theirs.record.scenes ?? []) writeScene({ ...scene, deleted: false })
    for (const entry of theirs.record.table.journal) writeEntry({ ...entry, deleted: false })
    for (const encounter of theirs.record.table.encounters ?? []) writeEncounter({ ...encounter, deleted: false })
  }
  writeRolls(write, campaignId, rolls)
}
