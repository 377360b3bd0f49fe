// Several encounters at once, through the window's real stores and a real database.
import { expect, it, vi } from 'vitest'
import { CURRENT_EDITION } from '@shared/editions'
import { leaveEncounter } from '@shared/game/fight/turns/roster'
import { addCondition } from '@shared/game/fight/turns/conditions'
import { overrule } from '@shared/game/fight/turns/overrules'
import { serviceOn } from '../../src-main/service/testing/service'
import { readStoredCharacter } from '../../src-main/storage/character-rows'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { useCharacters } = await import('../roster/characters')
const { useFight } = await import('./fight')
const { bringIn, finish, openRound } = await import('./moves')

/** The hero is in both. The bridge is running, and has cost 6 VÉ of fatigue; the cellar is prepared, and open. */
async function twoEncounters() {
  const { store, db, campaignId, party } = storeWithParty(CURRENT_EDITION)
  const service = serviceOn(store)
  async function start() {
    await openWindow(service, campaignId)
    await useCharacters().load(party.map(({ id }) => id))
  }
  async function show(id?: string) {
    if (id) useFight().open(id)
    await useActions().flush()
    await vi.waitFor(() => expect(useFight().encounter?.id).toEqual(id ?? expect.any(String)), { interval: 2 })
    return useFight().encounter!.id
  }
  async function prepare(foe) {
    useFight().create()
    const id = await show()
    bringIn([party[0], foe].map((character, side) => ({ character, side, count: 1 })))
    return id
  }
  const take = (move, ...args) => useFight().act((now) => move(useFight().context, now, ...args))
  await start()
  const bridge = await prepare(party[1])
  openRound()
  take(overrule, 1, { ep: 1, veLoss: 9, veLossFromWounds: 3 })
  const cellar = await prepare(party[2])
  const wounds = async () => (await useActions().flush(), readStoredCharacter(db, party[0].id).wounds)
  return { bridge, cellar, start, show, take, wounds }
}

it('Fizikai 3 in a prepared encounter waits for its start, which waits for the other fight’s end', async () => {
  const { bridge, cellar, show, take, wounds } = await twoEncounters()
  take(addCondition, 1, { id: 'fizikai', grade: 3 })
  expect(openRound).toThrow('already-fighting')
  expect(await wounds()).toMatchObject({ ep: 1, fp: 0, veLoss: 9 })
  await show(bridge)
  finish()
  await show(cellar)
  openRound()
  const { boxes, state } = useFight().rowOf(1)!
  expect(await wounds()).toEqual({ ep: 1, fp: boxes / 2 - 1, veLoss: 3, veLossFromWounds: 3 })
  expect(state.wounds).toEqual(await wounds())
})

it('ending a fight leaves the fatigue of one who left it for another, after a restart too', async () => {
  const { bridge, cellar, start, show, take, wounds } = await twoEncounters()
  await show(bridge)
  take(leaveEncounter, 1)
  await show(cellar)
  openRound()
  await wounds()
  await start()
  await show(bridge)
  await vi.waitFor(() => expect(useFight().context.running).toHaveLength(1), { interval: 2 })
  finish()
  expect((await wounds()).veLoss).toBe(9)
  await show(cellar)
  finish()
  expect((await wounds()).veLoss).toBe(3)
})

it('deleting a running fight ends it for its fighters, in one step of undo', async () => {
  const { bridge, show, wounds } = await twoEncounters()
  await useFight().remove()
  expect((await wounds()).veLoss).toBe(9)
  await show(bridge)
  await useFight().remove()
  expect((await wounds()).veLoss).toBe(3)
  await useActions().run('actions.step', { scope: useFight().undoScope, direction: 'undo' })
  expect([(await wounds()).veLoss, useFight().isRunning]).toEqual([9, true])
})
