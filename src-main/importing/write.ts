// A planned import as one action.
import { randomUUID } from 'node:crypto'
import type { Replies, Request } from '@shared/api/index'
import type { Source } from '@shared/game/file/character-update'
import { perform, type Write } from '../storage/actions'
import { writeCampaignTable } from '../storage/campaign-table'
import { createCampaign } from '../storage/campaigns'
import { placeOf } from '../storage/character-rows'
import { putCharacter, putHouseRules } from '../storage/characters'
import type { Database } from '../storage/database'
import { existing, readDocument } from '../storage/documents'
import { recordExchange } from '../storage/exchanges'
import type { PlannedBatch } from './plan'

type Arrive = (documentId: string, state: object, source: Source, baseId?: number) => void

const hasWork = ({ campaign, campaignId, offeredRules, characters }: PlannedBatch): boolean =>
  campaign !== undefined ||
  (campaignId !== undefined && offeredRules?.isAdopted) ||
  characters.some(({ fate }) => fate !== 'skip')

function writeCampaign(write: Write, id: string, { edition, campaign }: PlannedBatch): void {
  if (!campaign) return
  const { result, merge, rolls } = campaign
  createCampaign(write, edition, result.name, id)
  writeCampaignTable(write, id, result.table)
  for (const { id: rollId = randomUUID(), entry } of rolls)
    write('roll', rollId, { ...entry, campaignId: id, deleted: false })
  for (const gone of merge?.update.ours.members.filter((member) => !result.members.includes(member)) ?? [])
    write('character', gone, { ...existing(write.db, 'character', gone), deleted: true })
}

/** Returns the ids that they have here. */
function writeCharacters(write: Write, campaignId: string, { characters }: PlannedBatch, arrive: Arrive): string[] {
  return characters.flatMap(({ fate, character, source, match }) => {
    if (fate === 'skip') return []
    const merge = fate === 'update' ? match : undefined
    const stored = merge?.result ?? (placeOf(write.db, character.id) ? { ...character, id: randomUUID() } : character)
    putCharacter(write, campaignId, stored)
    arrive(stored.id, character, source, merge?.baseId)
    return [stored.id]
  })
}

export function writeImport(
  db: Database,
  planned: PlannedBatch[],
  request: Request<'import.confirm'>,
  author?: string,
): Replies['import.confirm'] {
  const batches = planned.filter(hasWork).map((batch) => {
    // A file's id may be taken by a campaign of another edition.
    const wanted = batch.campaign?.record.id
    return { batch, id: batch.campaignId ?? (wanted && !readDocument(db, 'campaign', wanted) ? wanted : randomUUID()) }
  })
  const campaignId = batches[0]?.id ?? ''
  // A campaign opens on its table, where the way back should be.
  const screen = batches[0]?.batch.campaign && 'table'
  const arrivals: Parameters<Arrive>[] = []
  const arrive: Arrive = (...arrival) => arrivals.push(arrival)
  const characterIds: string[] = []
  return db.transaction(() => {
    const done = perform(db, { campaignId, name: request.name, screen, author }, (write) => {
      for (const { batch, id } of batches) {
        const { campaign, key, edition } = batch
        if (!campaign && !batch.campaignId)
          createCampaign(write, edition, request.batches[key]?.newName || request.newName, id)
        writeCampaign(write, id, batch)
        const ids = writeCharacters(write, id, batch, arrive)
        // After the characters, whose copies of the house entries follow the rules.
        putHouseRules(write, id, batch.rules)
        characterIds.push(...ids)
        if (campaign && !campaign.merge?.isOutdated)
          arrive(
            id,
            { ...campaign.theirs, members: [...new Set([...campaign.theirs.members, ...ids])] },
            'own',
            campaign.merge?.baseId,
          )
      }
    })
    for (const [id, state, source, baseId] of arrivals)
      recordExchange(db, id, state, { source, baseId, actionId: done.actionId })
    return { ...done, campaignId, characterIds }
  })()
}
