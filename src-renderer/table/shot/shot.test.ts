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
const { conditionsLabel } = await import('./conditions-label')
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

  it('keeps an aim until a shot has been fired, by whoever', async () => {
    const { shot } = await open()
    const aimAfter = (shots: number) => (shot.noteShotsFired(shots), shot.setup.handling.aimRounds)
    expect([2, 2, 1, 2].map(aimAfter)).toEqual([1, 1, 1, undefined])
  })

  it('drops the shooter’s motion with the shooter and the cover with the target, and keeps the wind', async () => {
    const { party, shot } = await open()
    Object.assign(shot.setup.conditions, { shooterMotion: 'sprinting', size: 'half-cover', wind: 'light' })
    shot.setup.targetId = party[2].id
    shot.choose(party[0].id, 'another')
    expect(shot.setup.conditions).toMatchObject({ shooterMotion: 'sprinting', size: 'half-cover' })
    shot.choose(party[1].id)
    expect(shot.setup.conditions).toMatchObject({ shooterMotion: 'still', size: 'half-cover' })
    shot.setup.targetId = party[0].id
    expect(shot.setup.conditions).toMatchObject({ size: 'human', wind: 'light' })
  })

  it('tells two copies apart in a fight, where each target keeps its cover', async () => {
    const { party, shot } = await open()
    shot.choose(party[0].id, undefined, 'bridge,1')
    shot.aimAt('bridge', 3, 'fighting')
    Object.assign(shot.setup.conditions, { shooterMotion: 'sprinting', size: 'half-cover' })
    expect(conditionsLabel(shot.setup)).toMatch(/(Félfedezék|half cover).*(Rohan|Sprinting)/)
    expect(conditionsLabel({ ...shot.setup, szorzo: 3, modifier: 5, advantage: 1 })).toBe('Szorzó 3 · CÉ +5 · Előny+1')
    shot.choose(party[0].id, undefined, 'bridge,2')
    shot.aimAt('bridge', 4, 'fighting')
    expect(shot.setup.conditions).toMatchObject({ shooterMotion: 'still', size: 'human' })
    shot.aimAt('bridge', 3, 'fighting')
    expect(shot.setup.conditions.size).toBe('half-cover')
    shot.choose(party[0].id)
    expect(shot.setup.conditions).toMatchObject({ motion: 'still', size: 'human' })
  })

  it('keeps each fighter’s distance, and starts one who has none within its weapon’s range', async () => {
    const { party, shot, restart } = await open()
    const distanceOf = (fighter, weapon, range) => {
      useShot().choose(party[0].id, weapon, fighter, range)
      return useShot().setup.distance
    }
    expect(distanceOf('bridge,1', 'bow', 120)).toBe(15)
    shot.setup.distance = 60
    expect([distanceOf('bridge,2', 'bow', 120), distanceOf('bridge,2', 'knife', 8)]).toEqual([15, 8])
    await nextTick()
    await useActions().flush()
    await restart()
    expect([distanceOf('bridge,1', 'bow', 120), distanceOf('bridge,1', 'knife', 8)]).toEqual([60, 60])
    expect([distanceOf('cellar,1', 'knife', 8), distanceOf(undefined, 'bow')]).toEqual([8, 40])
  })

  it('keeps the motion that each target was given, until it falls', async () => {
    const { party, shot } = await open()
    shot.choose(party[0].id, undefined, 'bridge,1')
    const motionOf = (...target) => (shot.aimAt('bridge', ...target), shot.setup.conditions.motion)
    motionOf(3, 'fighting')
    shot.setup.conditions.motion = 'still'
    expect([motionOf(4, 'fighting'), motionOf(5, 'still')]).toEqual(['fighting', 'still'])
    shot.setup.conditions.motion = 'fast'
    expect([motionOf(3, 'fighting'), motionOf(5, 'still'), motionOf(5, 'still', true)]).toEqual([
      'still',
      'fast',
      'still',
    ])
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
