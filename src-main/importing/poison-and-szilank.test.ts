import { expect, it } from 'vitest'
import { CURRENT_EDITION } from '@shared/editions'
import { newDose } from '@shared/game/poison/dose'
import { poisonSchema } from '@shared/game/poison/schema'
import { perform } from '../storage/actions'
import { readHouseRules } from '../storage/campaigns'
import { twoCopies } from './testing/computer'

it("a poison, its waiting dose, the party's pool and a used reroll come through an export and a merge", async () => {
  const { home, away } = await twoCopies(undefined, 'km', CURRENT_EDITION)
  const poison = poisonSchema.parse({ id: 'own', name: 'Nadragulya', failed: { fp: 4, fpLasts: true } })
  const dose = { ...newDose(poison, { size: 'large', isSecret: true, isFighting: false }), uid: 'dose' }
  const rerolledAt = '2027-01-02T20:00:00.000Z'
  const { db, campaignId } = away
  perform(db, { campaignId, name: '' }, (write) => {
    write('rules', campaignId, { ...readHouseRules(db, campaignId), poisons: [poison] })
    write('table', campaignId, { szilank: 3 })
  })
  away.edit({ effects: [dose], rerolledAt })
  home.edit({ notes: 'Itthon' })
  await home.import(await away.exportCampaign('km'))
  expect(readHouseRules(home.db, home.campaignId).poisons).toEqual([poison])
  expect(home.table.szilank).toBe(3)
  expect(home.character(home.ids[0])).toMatchObject({ effects: [dose], rerolledAt, notes: 'Itthon' })
})
