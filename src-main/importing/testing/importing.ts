import { idInCampaign } from '@shared/api/keys'
import { editionOf } from '@shared/editions'
import { perform } from '../../storage/actions'
import type { Database } from '../../storage/database'
import { noteShared } from '../departures'
import { WaitingFiles } from '../waiting-files'

/** A character as a file of its own. */
export const fileOf = (character, source?, hadId = true) => ({
  edition: editionOf(character),
  characters: [{ character, hadId, notes: [] }],
  source,
})

/** It leaves whole, in a file without an exchange's id. */
export const send = (db: Database, character) => noteShared(db, fileOf(character))

/** Writes an encounter, a diary entry or a scene. */
export const put = (db: Database, campaignId: string, kind, value) =>
  perform(db, { campaignId, name: '' }, (write) =>
    write(kind, idInCampaign(campaignId, value.id), { deleted: false, ...value, campaignId }),
  )

export async function importing(db: Database, campaignId: string | undefined, files, choices = {}) {
  const decisions = { campaignId, batches: {}, characters: {}, ...choices }
  const waiting = new WaitingFiles()
  for (const file of files) waiting.add(file)
  const [batch] = (await waiting.preview(db, decisions)).batches
  return { ...batch, confirm: () => waiting.confirm(db, { ...decisions, name: 'Import', newName: 'New' }) }
}
