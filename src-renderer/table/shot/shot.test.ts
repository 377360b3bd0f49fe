// The form of a shot, through the window's real stores.
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { nextTick } from 'vue'
import { EDITIONS } from '@shared/editions'
import { serviceOn } from '../../../src-main/service/testing/service'
import { perform } from '../../../src-main/storage/actions'
import { putNewCampaign } from '../../../src-main/storage/campaigns'
import { storeWithParty } from '../../../src-main/storage/testing/folder'
import { openWindow } from '../../testing/window'

const { useActions } = await import('../../app/actions')
const { useSession } = await import('../../app/session')
const { useShot } = await import('./shot')

describe.each(EDITIONS)('in $id', (edition) => {
  async function open() {
    const { store, db, party, campaignId } = storeWithParty(edition)
    const restart = () => openWindow(serviceOn(store), campaignId)
    await restart()
    const shot = useShot()
    shot.choose(party[0].id)
    Object.assign(shot.setup, { distance: 40, handling: { aimRounds: 1 } })
    return { db, party, shot, restart }
  }

  it('drops the aim with the shooter, and finds each shooter where it stood', async () => {
    const { party, shot } = await open()
    shot.choose(party[0].id)
    expect(shot.setup.handling).toEqual({ aimRounds: 1 })
    shot.choose(party[1].id)
    expect([shot.setup.handling, shot.setup.distance]).toEqual([{}, 40])
    shot.setup.distance = 5
    shot.choose(party[0].id)
    expect(shot.setup.distance).toBe(40)
    shot.choose(party[1].id)
    expect(shot.setup.distance).toBe(5)
  })

  it('is as it was left after a restart, and untouched in another campaign', async () => {
    const { db, party, restart } = await open()
    await nextTick()
    await useActions().flush()
    const campaignId = randomUUID()
    perform(db, { campaignId, name: 'Másik' }, (write) => putNewCampaign(write, edition, 'Másik', campaignId))
    await restart()
    expect(useShot().setup).toMatchObject({ shooterId: party[0].id, distance: 40, handling: { aimRounds: 1 } })
    await useSession().open(campaignId)
    expect(useShot().setup).toMatchObject({ shooterId: undefined, distance: 15 })
  })
})
