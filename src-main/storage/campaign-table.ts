// A campaign file's `table`, between the file's one value and the documents that hold it.
import { idInCampaign } from '@shared/api/keys'
import { isAlike } from '@shared/core/patches'
import { tableStateSchema, type CampaignTable } from '@shared/game/table/schema'
import type { Write } from './actions'
import type { Database } from './database'
import { readDiary } from './diary'
import { existing } from './documents'
import { readEncounters } from './encounters'

export const readCampaignTable = (db: Database, campaignId: string): CampaignTable => ({
  ...existing(db, 'table', campaignId),
  journal: readDiary(db, campaignId),
  encounters: readEncounters(db, campaignId),
})

/** An entry or encounter that the table does not list is deleted. Without a list of encounters, they stay. */
export function writeCampaignTable(write: Write, campaignId: string, table: CampaignTable): void {
  const now = readCampaignTable(write.db, campaignId)
  function changes<Entry extends { id: string }>(here: Entry[] = [], wanted = here): (Entry & { deleted: boolean })[] {
    const left = new Map(here.map((entry) => [entry.id, entry]))
    const changed = wanted.filter((entry) => !isAlike(entry, left.get(entry.id)))
    for (const { id } of wanted) left.delete(id)
    return [
      ...changed.map((entry) => ({ ...entry, deleted: false })),
      ...[...left.values()].map((entry) => ({ ...entry, deleted: true })),
    ]
  }
  write('table', campaignId, tableStateSchema.parse(table))
  for (const entry of changes(now.journal, table.journal))
    write('diaryEntry', idInCampaign(campaignId, entry.id), { ...entry, campaignId })
  for (const encounter of changes(now.encounters, table.encounters))
    write('encounter', idInCampaign(campaignId, encounter.id), { ...encounter, campaignId })
}
