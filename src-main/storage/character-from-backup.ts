// Takes one character from a backup into today's data.
import type { Request } from '@shared/api'
import type { ActionResult, PlacedCharacter } from '@shared/api/actions'
import { failureOf } from '@shared/core/refusal'
import { editionOf } from '@shared/editions'
import { perform } from './actions'
import { campaignHolding, readingBackup } from './backup-contents'
import { putNewCampaign, readHouseRules } from './campaigns'
import { findCampaignOf, readStoredCharacter } from './character-rows'
import { putCharacter } from './characters'
import { repairFromHistory } from './damaged'
import type { Database } from './database'
import { readDocument, readOrFailure, writeDocument } from './documents'
import type { Store } from './store'

/** An action records the state before it, which a damaged record does not have. */
function mendIfDamaged(db: Database, backedUp: PlacedCharacter): void {
  const { id } = backedUp
  if (!readOrFailure(db, { kind: 'character', id }).failure) return
  try {
    repairFromHistory(db, id)
  } catch (error) {
    if (failureOf(error).code !== 'no-sound-history') throw error
    writeDocument(db, 'character', id, backedUp)
  }
}

/** Into the campaign that it is in today, or else its old one. A campaign that is gone comes back in the same action. */
export function takeFromBackup(
  { db, dataDir }: Store,
  { name, id, copy, action }: Request<'backups.takeCharacter'>,
  author?: string,
): ActionResult {
  const old = readingBackup(dataDir, name, (backup) => {
    const campaign = campaignHolding(backup, id)
    return { campaign, character: readStoredCharacter(backup, id), houseRules: readHouseRules(backup, campaign.id) }
  })
  const campaignId = findCampaignOf(db, id) ?? old.campaign.id
  return perform(db, { campaignId, name: action, author }, (write) => {
    const campaign = readDocument(db, 'campaign', campaignId)
    if (!campaign) {
      putNewCampaign(write, editionOf(old.campaign), old.campaign.name, campaignId)
      write('rules', campaignId, old.houseRules)
    } else if (campaign.deleted) write('campaign', campaignId, { ...campaign, deleted: false })
    if (!copy) mendIfDamaged(db, { ...old.character, campaignId, deleted: false })
    putCharacter(write, campaignId, { ...old.character, ...copy })
  })
}
