import { randomUUID } from 'node:crypto'
import { say } from '@shared/core/phrase'
import { editionNamed, editionOf } from '@shared/editions'
import { newCharacter } from '@shared/game/character/new-character'
import { SAMPLE_CAMPAIGN_NAME, sampleParty } from '@shared/game/sample-party'
import { readBookLinks } from '../storage/catalog'
import { campaignOf, readCharacter } from '../storage/character-rows'
import { repairFromHistory } from '../storage/damaged'
import { listRoster, listingOf } from '../storage/listing'
import { listRevisions } from '../storage/revisions'
import { wholeCharacter } from './bulk'
import type { HandlersOf } from './context'
import * as campaigns from '../storage/campaigns'
import * as characters from '../storage/characters'

export const rosterHandlers: HandlersOf<'campaigns' | 'characters' | 'history'> = {
  'campaigns.open': ({ db }, { campaignId }) => listingOf(db, campaignId),
  'campaigns.create': ({ db }, { name, edition }) => campaigns.createCampaign(db, editionNamed(edition), name),
  'campaigns.createSample': ({ db, settings: { language } }, request) =>
    db.transaction(() => {
      const edition = editionOf(request)
      const id = campaigns.createCampaign(db, edition, say(SAMPLE_CAMPAIGN_NAME, language))
      for (const character of sampleParty(edition, language, randomUUID)) characters.addCharacter(db, id, character)
      return id
    })(),
  'campaigns.rename': ({ db }, { campaignId, name }) => campaigns.renameCampaign(db, campaignId, name),
  'campaigns.setDeleted': ({ db }, { campaignId, deleted }) => campaigns.setCampaignDeleted(db, campaignId, deleted),
  'campaigns.rules'({ db }, { campaignId }) {
    const edition = campaigns.campaignEdition(db, campaignId)
    return {
      edition: edition.id,
      houseRules: campaigns.readHouseRules(db, campaignId),
      bookLinks: readBookLinks(db, edition),
    }
  },
  'campaigns.saveHouseRules': ({ db }, { campaignId, houseRules }) =>
    campaigns.writeHouseRules(db, campaignId, houseRules),

  'characters.list': ({ db }, { campaignId }) => listRoster(db, campaignId),
  'characters.load': ({ db }, { ids }) => ids.map((id) => characters.loadCharacter(db, id)),
  'characters.create': ({ db }, { campaignId, ...identity }) =>
    characters.addCharacter(
      db,
      campaignId,
      newCharacter(campaigns.campaignEdition(db, campaignId), { ...identity, id: randomUUID() }),
    ),
  'characters.save': ({ db }, request) => characters.saveCharacter(db, wholeCharacter(request), request.typingIn),
  'characters.duplicate': ({ db }, { id, name }) =>
    characters.addCharacter(db, campaignOf(db, id), { ...readCharacter(db, id), id: randomUUID(), name }),
  'characters.setDeleted': ({ db }, { id, deleted }) => characters.setCharacterDeleted(db, id, deleted),
  'characters.move': ({ db }, { id, campaignId }) => characters.moveCharacter(db, id, campaignId),
  'characters.repair': ({ db }, { id }) => repairFromHistory(db, id),

  'history.step': ({ db }, { id, direction }) => characters.stepHistory(db, id, direction),
  'history.list': ({ db }, { id, before }) => listRevisions(db, id, before),
}
