// A campaign file's `table`, from the documents that hold it.
import type { CampaignTable } from '@shared/game/table/schema'
import type { Database } from './database'
import { readDiary } from './diary'
import { requireDocument } from './documents'
import { readEncounters } from './encounters'

export const readCampaignTable = (db: Database, campaignId: string): CampaignTable => ({
  ...requireDocument(db, 'table', campaignId),
  journal: readDiary(db, campaignId),
  encounters: readEncounters(db, campaignId),
})
