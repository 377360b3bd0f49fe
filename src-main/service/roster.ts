import { searchable, searchFor } from '@shared/core/names'
import { searchTextOfRoll } from '@shared/wording/roll-outcome'
import { campaignEdition } from '../storage/campaigns'
import { readBookLinks } from '../storage/catalog'
import { repairFromHistory } from '../storage/damaged'
import { diaryIds } from '../storage/diary'
import { idsWithEffects } from '../storage/effects'
import { listEncounters } from '../storage/encounters'
import { listRoster, listingOf } from '../storage/listing'
import { characterPortrait } from '../storage/pictures'
import { findRolls, newestEntries } from '../storage/rolls'
import type { HandlersOf } from './context'

export const rosterHandlers: HandlersOf<'campaigns' | 'characters' | 'table'> = {
  'campaigns.open': ({ db }, { campaignId }) => listingOf(db, campaignId),
  'campaigns.bookLinks': ({ db }, { campaignId }) => readBookLinks(db, campaignEdition(db, campaignId)),
  'characters.repair': ({ db }, { id }) => repairFromHistory(db, id),
  'characters.portrait': ({ db }, { id }) => characterPortrait(db, id),
  'characters.listed': ({ db }, { campaignId, ids }) => listRoster(db, campaignId, ids),
  'characters.withEffects': ({ db }, { campaignId }) => idsWithEffects(db, campaignId),
  'characters.withDoses': ({ db }, { campaignId }) => idsWithEffects(db, campaignId, true),

  'table.encounters': ({ db }, { campaignId, limit }) => listEncounters(db, campaignId, limit),
  'table.diary': ({ db }, { campaignId, limit }) => diaryIds(db, campaignId, limit),
  'table.log': ({ db }, { campaignId, limit }) => newestEntries(db, campaignId, limit),
  'table.searchLog'({ db }, { campaignId, query, language, before }) {
    const [edition, holds] = [campaignEdition(db, campaignId), searchFor(query)]
    return findRolls(db, campaignId, (roll) => holds(searchable(searchTextOfRoll(edition, roll, language))), before)
  },
}
