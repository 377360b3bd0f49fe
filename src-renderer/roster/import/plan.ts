import type { ImportBatch, ImportCandidate, Request } from '@shared/api'
import { updatedCharacter } from '@shared/game/file/merging'
import { tableStateSchema } from '@shared/game/table/schema'
import { useSession } from '../../app/session'
import { t } from '../../locales/index'

export type Decision = 'addNew' | 'update' | 'copy' | 'skip'

/** What the user has chosen for one batch. */
export interface Plan {
  decisions: Decision[]
  adoptRules: boolean
  /** Of the campaign that loose characters get if they have none to go to. */
  campaignName: string
}

/** A like name is only a suggestion, and a character of another campaign is not overwritten unasked either. */
function suggested({ existing }: ImportCandidate): Decision {
  if (!existing) return 'addNew'
  return existing.by === 'id' && !existing.isElsewhere ? 'update' : 'copy'
}

export const isNewCampaign = ({ campaignId }: ImportBatch): boolean => campaignId === undefined

export const suggestedPlan = (batch: ImportBatch): Plan => ({
  decisions: batch.characters.map(suggested),
  adoptRules: isNewCampaign(batch),
  campaignName: t(useSession().campaign ? 'roster.newCampaign' : 'roster.firstCampaign'),
})

export function requestOf(
  batch: ImportBatch,
  { decisions, adoptRules, campaignName }: Plan,
): Request<'files.import'>['batches'][number] {
  const characters = batch.characters.flatMap(({ character, existing }, index) => {
    if (decisions[index] === 'skip') return []
    const update = existing !== undefined && decisions[index] === 'update'
    return [{ character: update ? updatedCharacter(existing.character, character) : character, update }]
  })
  const campaignId = batch.campaignId ?? batch.campaign?.id ?? crypto.randomUUID()
  const made = { id: campaignId, name: campaignName, table: tableStateSchema.parse({}), log: [] }
  const campaign = batch.campaign ?? (isNewCampaign(batch) ? made : undefined)
  return {
    edition: batch.edition,
    campaignId,
    campaign,
    characters,
    houseRules: adoptRules ? batch.mergedRules : undefined,
  }
}
