import { campaignEdition } from '../storage/campaigns'
import { readBookLinks } from '../storage/catalog'
import { repairFromHistory } from '../storage/damaged'
import { listingOf } from '../storage/listing'
import { characterPortrait } from '../storage/portraits'
import { rollIds } from '../storage/table'
import type { HandlersOf } from './context'

export const rosterHandlers: HandlersOf<'campaigns' | 'characters' | 'table'> = {
  'campaigns.open': ({ db }, { campaignId }) => listingOf(db, campaignId),
  'campaigns.bookLinks': ({ db }, { campaignId }) => readBookLinks(db, campaignEdition(db, campaignId)),
  'characters.repair': ({ db }, { id }) => repairFromHistory(db, id),
  'characters.portrait': ({ db }, { id }) => characterPortrait(db, id),
  'table.log': ({ db }, { campaignId, limit }) => rollIds(db, campaignId, limit),
}
