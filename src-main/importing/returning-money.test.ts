import { expect, it } from 'vitest'
import { perform } from '../storage/actions'
import { twoCopies } from './testing/computer'

const MONEY = { purse: { gold: 3, silver: 0, copper: 1 }, coinRates: { silverPerGold: 20, copperPerSilver: 12 } }
const SPARES = { spareArmours: [{ structure: 'bor', worn: false }], spareShields: [{ size: 'kis' }] }
const giveSpares = (computer) =>
  computer.edit(({ weapons }) => ({ ...SPARES, weapons: weapons.map((weapon) => ({ ...weapon, size: 'medium' })) }))

function expectSpares(computer) {
  expect(computer.character()).toMatchObject(SPARES)
  expect(computer.character().weapons[0].size).toBe('medium')
}

it.each(['km', 'players'])('takes the purse, the rates and the spares from a copy for %s', async (audience) => {
  const { home, away } = await twoCopies(undefined, audience)
  const { db, campaignId } = away
  perform(db, { campaignId, name: '' }, (write) => write('table', campaignId, MONEY))
  giveSpares(away)
  await home.import(await away.exportCampaign(audience))
  expect(home.table).toMatchObject(MONEY)
  expectSpares(home)
})

it.each(['link', 'file'])("keeps the spares and the sizes that the builder's %s cannot carry", async (format) => {
  const { home } = await twoCopies(giveSpares)
  await home.import(await home.exportCharacter(format))
  expectSpares(home)
})
