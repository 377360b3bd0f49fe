import { randomUUID } from 'node:crypto'
import type { Report } from '@shared/core/report'
import type { Language } from '@shared/core/text'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import type { Audience } from '@shared/game/players-view'
import type { Database } from '../storage/database'
import { readWholeCampaign } from '../storage/exporting'
import { writeWhole } from './write'

export interface CampaignExport {
  campaignId: string
  audience: Audience
  language: Language
  path: string
}

export async function exportCampaign(
  db: Database,
  { campaignId, audience, language, path }: CampaignExport,
  report: Report,
): Promise<void> {
  // One transaction, so that an edit made meanwhile is in the file whole or not at all.
  const whole = db.transaction(() => readWholeCampaign(db, campaignId, language))()
  const exchange = { exchange: randomUUID(), exportedFor: audience }
  writeWhole(path, writeCampaignFile(whole, audience, { exchange, report: (done) => report(0.3 + 0.6 * done) }))
}
