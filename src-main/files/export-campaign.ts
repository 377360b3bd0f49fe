import { basename } from 'node:path'
import { progressBetween, type ReportProgress } from '@shared/core/report-progress'
import type { Language } from '@shared/core/text'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import type { Audience } from '@shared/game/players-view'
import { exchangeKeysFor, noteShared } from '../importing/departures'
import type { Database } from '../storage/database'
import { readWholeCampaign } from '../storage/exporting'
import { readBytes } from './read'
import { writeWhole } from './write'

export interface CampaignExport {
  campaignId: string
  audience: Audience
  language: Language
  path: string
}

/** How far the job is when the database has been read, and when the file has been written. */
const [READ, WRITTEN] = [0.2, 0.5]

function fileOf(db: Database, { campaignId, audience, language }: CampaignExport, report: ReportProgress): Uint8Array {
  // One transaction, so that an edit made meanwhile is in the file whole or not at all.
  const { whole, exchange } = db.transaction(() => ({
    whole: readWholeCampaign(db, campaignId, language),
    exchange: exchangeKeysFor(db, [campaignId], audience),
  }))()
  return Buffer.from(writeCampaignFile(whole, audience, { exchange, report: progressBetween(READ, WRITTEN, report) }))
}

/** The file is read back, as that is what the other side gets, and the base of the merge when it returns. */
export async function writeCampaignExport(db: Database, job: CampaignExport, report: ReportProgress): Promise<void> {
  const bytes = fileOf(db, job, report)
  writeWhole(job.path, bytes)
  noteShared(db, await readBytes(basename(job.path), bytes, progressBetween(WRITTEN, 0.95, report)))
}
