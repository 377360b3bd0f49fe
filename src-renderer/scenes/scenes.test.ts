// Preparing and playing scenes, through the window's real stores.
import { randomUUID } from 'node:crypto'
import { describe, expect, it, vi } from 'vitest'
import { idInCampaign } from '@shared/api/keys'
import { EDITIONS } from '@shared/editions'
import { packOf } from '@shared/game/creatures/pack'
import { starterCreature } from '@shared/game/creatures/starters'
import { clientOf, serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

vi.mock('../app/router', () => ({ router: { push: async () => {}, currentRoute: { value: { params: {} } } } }))

const { useActions } = await import('../app/actions')
const { useDocuments } = await import('../app/documents')
const { useFight } = await import('../fight/fight')
const { finishAverting, openRound, playAgain } = await import('../fight/moves')
const { duplicateCharacter } = await import('../roster/character-actions')
const { useCharacters } = await import('../roster/characters')
const { useCheck } = await import('../table/check')
const { useParty } = await import('../table/party')
const { castOf } = await import('./cast')
const { addToCast, createInCast, createScene, deleteScene, editScene, moveScene, renameScene } =
  await import('./editing')
const { endScene, playScene } = await import('./playing')
const { addEncounter, castLeftOutOf, encountersOf } = await import('./scene-encounters')
const { useScenes } = await import('./scenes')

const names = () => useScenes().all.map(({ name }) => name)
const listed = (id) => useScenes().all.find((scene) => scene.id === id)
const castNames = (id) => castOf(listed(id)).map(({ name }) => name)

describe.each(EDITIONS)('in $id', (edition) => {
  async function open(...sceneNames) {
    const { store, party, campaignId } = storeWithParty(edition)
    store.db.pragma('synchronous = OFF')
    const service = serviceOn(store)
    await openWindow(service, campaignId)
    const ids = []
    for (const name of sceneNames) ids.push(await createScene(name))
    async function restart() {
      await useActions().whenSaved()
      await openWindow(service, campaignId)
      await useScenes().whenRead()
    }
    const undo = () => useActions().run('actions.step', { scope: { campaignId, screen: 'table' }, direction: 'undo' })
    return { ids, party, campaignId, service, restart, undo }
  }

  async function addWolves(sceneId, ...wolfNames) {
    const model = starterCreature(edition, 'wolf', randomUUID(), ([hu]) => hu)
    const pack = packOf(model, wolfNames, '', randomUUID)
    await createInCast(sceneId, 'Farkasok', pack)
    return pack
  }

  it('keeps the order across a restart, moves no scene past an end, and undoes a move', async () => {
    const { ids, restart, undo } = await open('Fogadó', 'Gázló', 'Torony')
    await moveScene(ids[2], 0)
    await restart()
    expect(names()).toEqual(['Torony', 'Fogadó', 'Gázló'])
    await moveScene(ids[0], 2)
    await moveScene(ids[0], 3)
    await moveScene(ids[2], -1)
    expect(names()).toEqual(['Torony', 'Gázló', 'Fogadó'])
    await undo()
    expect(names()).toEqual(['Torony', 'Fogadó', 'Gázló'])
  })

  it('tells two scenes of one name apart, and casts an NJK once in each', async () => {
    const { ids, restart } = await open('Gázló', 'Gázló')
    const [wolf] = await addWolves(ids[1], 'Ordas', 'Toportyán')
    await restart()
    expect(ids.map(castNames)).toEqual([[], ['Ordas', 'Toportyán']])
    for (const id of [...ids, ...ids]) await addToCast(id, [wolf.id])
    expect(ids.map((id) => listed(id).cast.length)).toEqual([1, 2])
  })

  it("puts a copy into each of its original's scenes", async () => {
    const { ids, restart } = await open('Fogadó', 'Gázló', 'Torony')
    const [wolf] = await addWolves(ids[0], 'Ordas')
    await addToCast(ids[2], [wolf.id])
    await restart()
    await duplicateCharacter(wolf)
    expect(ids.map((id) => castNames(id).length)).toEqual([2, 0, 2])
  })

  it('seats the cast of the scene that is played, and leaves an absent JK unticked', async () => {
    const { ids, party, restart, undo } = await open('Fogadó', 'Gázló')
    const [[first], [second]] = [await addWolves(ids[0], 'Kuvasz'), await addWolves(ids[1], 'Ordas')]
    const seatedWolves = () => useParty().ids.filter((id) => id === first.id || id === second.id)
    useParty().seat({ absent: [party[0].id, first.id] })
    await playScene(listed(ids[0]))
    expect([seatedWolves(), [...useParty().away]]).toEqual([[first.id], [party[0].id]])
    await playScene(listed(ids[1]))
    await restart()
    expect(seatedWolves()).toEqual([second.id])
    await undo()
    expect(seatedWolves()).toEqual([first.id])
    await endScene()
    expect([useScenes().present, seatedWolves()]).toEqual([undefined, []])
  })

  it('ticks nobody of the cast but whom the KM ticks, and only for that scene', async () => {
    const { ids, party, restart } = await open('Fogadó', 'Gázló')
    const [wolf] = await addWolves(ids[0], 'Kuvasz')
    await addToCast(ids[1], [wolf.id])
    const tickedNjks = () => useParty().presentIds.filter((id) => !party.some((member) => member.id === id))
    await playScene(listed(ids[0]))
    await addWolves(ids[0], 'Ordas')
    expect([useParty().ids.length, useParty().presentIds.length]).toEqual([party.length + 2, party.length])
    useParty().setPresent([wolf.id], true)
    await restart()
    await playScene(listed(ids[0]))
    expect(tickedNjks()).toEqual([wolf.id])
    await playScene(listed(ids[1]))
    expect(tickedNjks()).toEqual([])
  })

  it('lets the unticked cast roll and fight, with no JK for a helper', async () => {
    const { ids } = await open('Gázló')
    const pack = await addWolves(ids[0], 'Ordas', 'Toportyán')
    await playScene(listed(ids[0]))
    await useParty().loadMembers()
    const check = useCheck()
    check.start({ ...check.setup, attributes: ['ero'], target: 5 })
    expect([check.alone.has(pack[0].id), check.attempt.roller.kind]).toEqual([true, 'jk'])
    check.chooseTeam(pack[1].id)
    expect(check.attempt.roller.name).toBe('Toportyán')
    expect(check.candidates.map(({ name }) => name)).toEqual(['Ordas', 'Toportyán'])
    expect(useParty().able.filter(({ kind }) => kind === 'njk')).toHaveLength(2)
  })

  it('has no present scene while that one is deleted', async () => {
    const { ids, undo } = await open('Fogadó')
    await playScene(listed(ids[0]))
    await deleteScene(useScenes().getUndeleted(ids[0]))
    expect([names(), useScenes().present]).toEqual([[], undefined])
    await undo()
    expect(useScenes().present?.name).toBe('Fogadó')
  })

  it('makes an encounter of the party and the living cast, in one step', async () => {
    const { ids, party, campaignId, restart, undo } = await open('Gázló')
    const [wolf, dead] = await addWolves(ids[0], 'Ordas', 'Toportyán')
    await useCharacters().edit(dead.id, (draft) => (draft.wounds.state = 'dead'))
    await restart()
    const id = await addEncounter(listed(ids[0]))
    const { fighters } = useDocuments().held.encounter.get(idInCampaign(campaignId, id))
    const onSide = (side) => fighters.filter((fighter) => fighter.side === side).map(({ character }) => character)
    expect(onSide(0).sort()).toEqual(party.map((member) => member.id).sort())
    expect(onSide(1)).toEqual([wolf.id])
    await addEncounter(listed(ids[0]))
    expect(encountersOf(listed(ids[0])).map(({ name }) => name)).toEqual(['Gázló', 'Gázló (2)'])
    await undo()
    expect(listed(ids[0]).encounters).toEqual([id])
  })

  it('renames the prepared encounters that are named after the scene, in one step', async () => {
    const { ids, restart, undo } = await open('Gázló')
    await addWolves(ids[0], 'Ordas')
    const titles = () => encountersOf(listed(ids[0])).map(({ name }) => name)
    const [fought, own] = [await addEncounter(listed(ids[0])), await addEncounter(listed(ids[0]))]
    for (const [id, change] of [
      [fought, openRound],
      [own, () => useFight().act((now) => ({ ...now, name: 'Gázlóőrök' }), 'Név')],
    ]) {
      useFight().open(id)
      await vi.waitFor(() => expect(useFight().encounter?.id).toBe(id))
      change()
    }
    await addEncounter(listed(ids[0]))
    for (const name of ['', 'Híd', 'Rév']) await renameScene(ids[0], name)
    expect(titles()).toEqual(['Gázló', 'Gázlóőrök', 'Rév (2)'])
    await undo()
    await restart()
    await vi.waitFor(() => expect(titles()).toEqual(['Gázló', 'Gázlóőrök', 'Híd (2)']))
  })

  it('offers an encounter whoever was cast after it was made', async () => {
    const { ids, campaignId } = await open('Gázló', 'Torony')
    await addWolves(ids[0], 'Ordas')
    const encounter = useDocuments().held.encounter
    const id = idInCampaign(campaignId, await addEncounter(listed(ids[0])))
    const [[late]] = [await addWolves(ids[0], 'Ordas'), await addWolves(ids[1], 'Kuvasz')]
    expect(castLeftOutOf(encounter.get(id))).toEqual([late.id])
  })

  it('tells NJKs of one name apart in the fight and in its replay', async () => {
    const { ids } = await open('Kapu')
    await addWolves(ids[0], 'Őr', 'Őr', 'Őr (2)')
    const foes = () => useFight().rows.flatMap(({ name, state }) => (state.side === 1 ? name : []))
    useFight().open(await addEncounter(listed(ids[0])))
    await vi.waitFor(() => expect(foes()).toEqual(['Őr', 'Őr (3)', 'Őr (2)']))
    openRound()
    finishAverting([])
    await playAgain()
    await vi.waitFor(() => expect(useFight().encounter?.phase).toBe('prepared'))
    expect(foes()).toEqual(['Őr', 'Őr (3)', 'Őr (2)'])
  })

  it('lists an encounter that is played again beside its original, and not in another scene', async () => {
    const { ids, restart } = await open('Gázló', 'Gázló')
    await addWolves(ids[0], 'Ordas')
    useFight().open(await addEncounter(listed(ids[0])))
    await vi.waitFor(() => expect(useFight().rows.length).toBeGreaterThan(0))
    openRound()
    finishAverting([])
    await playAgain()
    await restart()
    expect(ids.map((id) => listed(id).encounters.length)).toEqual([2, 0])
  })

  it('keeps what another client has changed in the scene meanwhile', async () => {
    const { ids, campaignId, service, restart } = await open('Gázló')
    await useActions().whenSaved()
    const other = clientOf(service, 'other')
    const keys = [{ kind: 'scene', id: idInCampaign(campaignId, ids[0]) }]
    const [{ value, ...key }] = await other.ask('documents.read', { keys })
    await other.ask('actions.perform', { campaignId, name: '', edits: [{ ...key, set: { text: 'Köd.' }, was: value }] })
    await editScene(ids[0], 'Szöveg', (draft) => (draft.text += ' Üvöltés.'))
    await restart()
    await useScenes().load(ids)
    expect(useScenes().getUndeleted(ids[0]).text).toBe('Köd. Üvöltés.')
  })
})
