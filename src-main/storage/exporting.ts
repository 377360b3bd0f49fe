import type { Character } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import type { CampaignRecord } from '@shared/game/file/campaign-file'
import type { HouseRules } from '@shared/game/house-rules'
import { readCampaignTable } from './campaign-table'
import { campaignEdition, campaignName, readHouseRules } from './campaigns'
import { livingIds, readCharacter } from './character-rows'
import type { Database } from './database'
import { readLog } from './rolls'

export function readWholeCampaign(
  db: Database,
  id: string,
): { edition: Edition; campaign: CampaignRecord; houseRules: HouseRules; characters: Character[] } {
  return {
    edition: campaignEdition(db, id),
    campaign: { id, name: campaignName(db, id), table: readCampaignTable(db, id), log: readLog(db, id) },
    houseRules: readHouseRules(db, id),
    characters: livingIds(db, id).map((characterId) => readCharacter(db, characterId)),
  }
}
