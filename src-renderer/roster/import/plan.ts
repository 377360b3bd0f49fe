import type { ImportBatch, ImportCandidate, Request } from '@shared/api'
import { updatedCharacter } from '@shared/game/file/merging'

export type Decision = 'addNew' | 'update' | 'copy' | 'skip'

/** What the user has chosen for one batch. */
export interface Plan {
  decisions: Decision[]
  adoptRules: boolean
}

/** A like name is only a suggestion, and a character of another campaign is not overwritten unasked either. */
function suggested({ existing }: ImportCandidate): Decision {
  if (!existing) return 'addNew'
  return existing.by === 'id' && !existing.isElsewhere ? 'update' : 'copy'
}

export const isNewCampaign = ({ campaign, currentRules }: ImportBatch): boolean =>
  campaign !== undefined && !currentRules

export const suggestedPlan = (batch: ImportBatch): Plan => ({
  decisions: batch.characters.map(suggested),
  adoptRules: isNewCampaign(batch),
})

export function requestOf(
  batch: ImportBatch,
  { decisions, adoptRules }: Plan,
  campaignId: string,
): Request<'files.import'>['batches'][number] {
  const characters = batch.characters.flatMap(({ character, existing }, index) => {
    if (decisions[index] === 'skip') return []
    const update = existing !== undefined && decisions[index] === 'update'
    return [{ character: update ? updatedCharacter(existing.character, character) : character, update }]
  })
  return { campaignId, campaign: batch.campaign, characters, houseRules: adoptRules ? batch.mergedRules : undefined }
}
