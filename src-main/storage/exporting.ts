import type { Language } from '@shared/core/text'
import type { WholeCampaign } from '@shared/game/file/campaign-file'
import { describeRoll } from '@shared/wording/log'
import { readCampaignTable } from './campaign-table'
import { campaignEdition, campaignName, readHouseRules } from './campaigns'
import { undeletedIds, readStoredCharacter } from './character-rows'
import type { Database } from './database'
import { readPicture } from './pictures'
import { readRollLog } from './rolls'
import { pictureHashes, readScenes } from './scenes'

/** A file has a sentence for each roll, which is worded in `language`. */
export function readWholeCampaign(db: Database, id: string, language: Language = 'hu'): WholeCampaign {
  const edition = campaignEdition(db, id)
  const log = readRollLog(db, id).map((entry) => ({ ...entry, what: describeRoll(edition, entry, language) }))
  const pictures = pictureHashes(db, id).map((hash) => ({ hash, data: readPicture(db, hash) ?? '' }))
  return {
    edition,
    campaign: {
      id,
      name: campaignName(db, id),
      table: readCampaignTable(db, id),
      log,
      scenes: readScenes(db, id),
      pictures,
    },
    houseRules: readHouseRules(db, id),
    characters: undeletedIds(db, id).map((characterId) => readStoredCharacter(db, characterId)),
  }
}
