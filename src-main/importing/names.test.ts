import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { readWholeCampaign } from '../storage/exporting'
import { listCampaigns, listRoster } from '../storage/listing'
import { storeWithParty } from '../storage/testing/folder'
import { fileOf, importing } from './testing/importing'

it('numbers each copy that is added beside its original', async () => {
  const { db, party, campaignId } = storeWithParty()
  const add = async () =>
    (await importing(db, campaignId, [fileOf(party[0])], { characters: { '0/0': { fate: 'add' } } })).confirm()
  await add()
  await add()
  const { name } = party[0]
  const names = listRoster(db, campaignId).map((entry) => entry.name)
  expect(names.filter((each) => each.startsWith(name)).sort()).toEqual([name, `${name} (2)`, `${name} (3)`])
})

it("numbers another campaign of a name that is here, and not a campaign's own return", async () => {
  const { db, campaignId } = storeWithParty()
  const { edition, campaign, houseRules } = readWholeCampaign(db, campaignId)
  const other = { edition, houseRules, characters: [], campaign: { ...campaign, id: randomUUID() } }
  for (const file of [other, other, { ...other, campaign }]) await (await importing(db, campaignId, [file])).confirm()
  expect(listCampaigns(db).map(({ name }) => name)).toEqual([campaign.name, `${campaign.name} (2)`])
})
