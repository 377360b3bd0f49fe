// A roll or a fight as text for a chat. It is put into words from the players' view, so it has no secret or true name.
import type { Request } from '@shared/api'
import type { Language } from '@shared/core/text'
import { seenFightState } from '@shared/live-table/view/fight'
import { seenRoll } from '@shared/live-table/view/rolls'
import { describeSeenFight, describeSeenRoll } from '@shared/wording/seen'
import type { Store } from '../storage/store'
import { StoredCampaignData } from './stored-campaign-data'

export function chatText(
  store: Store,
  { campaignId, of, id }: Request<'live.chatText'>,
  language: Language,
): string | null {
  const data = new StoredCampaignData(store, campaignId)
  if (of === 'roll') {
    const roll = data.document('roll', id)
    const seen = roll && seenRoll(data, { ...roll, id })
    return seen ? describeSeenRoll(seen, language) : null
  }
  const encounter = data.encounterWithoutStory(id)
  const seen = encounter && seenFightState(data, encounter)
  // A fight without a JK is the KM's own.
  if (!seen?.fighters.some(({ characterId }) => characterId)) return null
  return describeSeenFight({ ...seen, isOver: seen.phase === 'ended' }, language)
}
