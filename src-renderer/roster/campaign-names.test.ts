import { expect, it, vi } from 'vitest'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

vi.mock('../app/router', () => ({ router: { push: async () => undefined } }))
const { useSession } = await import('../app/session')
const { createCampaign, deleteCampaign, objectionToName, restoreCampaign } = await import('./campaign-actions')

it('gives no two campaigns of an edition one name, when they are made or restored', async () => {
  const { store, campaignId } = storeWithParty()
  await openWindow(serviceOn(store), campaignId)
  const names = () =>
    useSession()
      .campaigns.flatMap(({ name, deleted }) => (deleted ? [] : name))
      .slice(1)
  await createCampaign('Minta', 'k20')
  const first = useSession().campaignId
  expect(objectionToName(' minta', 'k20')).toBeDefined()
  expect([objectionToName('MINTA', 'k20', first), objectionToName('Minta', 'k100')]).toEqual([undefined, undefined])
  await deleteCampaign()
  await createCampaign('Minta', 'k20')
  await createCampaign('Minta', 'k20')
  await restoreCampaign(first)
  expect(names()).toEqual(['Minta (3)', 'Minta', 'Minta (2)'])
})
