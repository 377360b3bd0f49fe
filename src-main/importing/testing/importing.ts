import { editionOf } from '@shared/editions'
import type { Database } from '../../storage/database'
import { planImport } from '../plan'
import { shownBatch } from '../preview'
import { writeImport } from '../write'

/** A character as a file of its own. */
export const fileOf = (character, source?, hadId = true) => ({
  edition: editionOf(character),
  characters: [{ character, hadId, notes: [] }],
  source,
})

export async function importing(db: Database, campaignId: string | undefined, files, choices = {}) {
  const decisions = { campaignId, batches: {}, characters: {}, ...choices }
  const planned = await planImport(db, files, decisions)
  const [batch] = planned.map(shownBatch)
  return { ...batch, confirm: () => writeImport(db, planned, { ...decisions, name: 'Import', newName: 'New' }) }
}
