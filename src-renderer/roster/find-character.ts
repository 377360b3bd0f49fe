// Finding a character wherever it is: in play, archived or deleted, in any campaign.
import type { Campaign, RosterEntry } from '@shared/api'
import { byName } from '@shared/core/names'
import { ask } from '../app/bridge'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { waitingSeats } from '../live-table/status'
import { t } from '../locales/index'
import { campaignLabel, openCampaign } from './campaign-actions'

export interface FoundCharacter {
  entry: RosterEntry
  /** Where that is not the open one. */
  campaign?: Campaign
}

export async function charactersElsewhere(): Promise<FoundCharacter[]> {
  const { campaigns, campaignId } = useSession()
  const rosters = campaigns
    .filter(({ id, deleted }) => id !== campaignId && !deleted)
    .map(async (campaign) => {
      const { roster } = await ask('campaigns.open', { campaignId: campaign.id })
      return roster.sort(byName).map((entry) => ({ entry, campaign }))
    })
  return (await Promise.all(rosters)).flat()
}

/** Empty for someone who is in play in the open campaign. */
export function locationLabel({ entry, campaign }: FoundCharacter): string {
  const isWaiting = waitingSeats.value.some(({ characterId }) => characterId === entry.id)
  const status = entry.deleted
    ? t('app.isDeleted')
    : entry.archived && t(isWaiting ? 'live.isWaiting' : 'app.isArchived')
  return [status, campaign && campaignLabel(campaign)].filter(Boolean).join(' · ')
}

export async function goToCharacter({ entry, campaign }: FoundCharacter): Promise<void> {
  if (campaign) await openCampaign(campaign.id)
  await router.push(`/character/${entry.id}`)
}
