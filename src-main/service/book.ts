import { CURRENT_EDITION } from '@shared/editions'
import { createRulebook } from '@shared/game/rulebook'
import { articleOf, bookAddress } from '@shared/lookup/articles'
import { campaignEdition } from '../storage/campaigns'
import { listingOf } from '../storage/listing'
import type { HandlersOf } from './context'

export const bookHandlers: HandlersOf<'book'> = {
  /** The window names an article, never an address: only a page of the open campaign's book can be opened. */
  async 'book.open'({ db, platform }, reference) {
    const { campaignId } = listingOf(db, platform.openCampaignId())
    const rules = createRulebook(campaignId ? campaignEdition(db, campaignId) : CURRENT_EDITION)
    const article = articleOf(rules, platform.language(), reference)
    const address = article && bookAddress(rules, article)
    if (!address) throw new Error('The book has no such page')
    await platform.openAddress(address)
  },
}
