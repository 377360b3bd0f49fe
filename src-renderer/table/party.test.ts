// Who sits at the table, through the window's real stores.
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { creationOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { EDITIONS } from '@shared/editions'
import { newScene } from '@shared/game/scenes/schema'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { useDocuments } = await import('../app/documents')
const { useCharacters } = await import('../roster/characters')
const { castOf } = await import('../scenes/cast')
const { useCheck } = await import('./check')
const { useParty } = await import('./party')
const { skillOptions } = await import('./skill-options')

describe.each(EDITIONS)('in $id', (edition) => {
  async function open() {
    const { store, party, campaignId } = storeWithParty(edition)
    async function restart() {
      await useActions().whenSaved()
      await openWindow(serviceOn(store), campaignId)
      await useParty().loadMembers()
    }
    await openWindow(serviceOn(store), campaignId)
    const njks = ['Őr', 'Őr', 'Kém'].map((name) => ({ ...party[0], id: randomUUID(), kind: 'njk', name }))
    await useCharacters().add(...njks)
    const scene = { ...newScene(randomUUID(), 'Kapu', 1), cast: [njks[0].id], campaignId, deleted: false }
    await useParty().perform('Kapu', creationOf('scene', idInCampaign(campaignId, scene.id), scene))
    await restart()
    const among = (ids: string[]) => njks.flatMap(({ id }, index) => (ids.includes(id) ? [index] : []))
    return { party, njks, scene, restart, among }
  }

  it('the JKs sit with the present scene and whoever is added, after a restart too', async () => {
    const { party, njks, scene, restart, among } = await open()
    expect(useParty().ids.toSorted()).toEqual(party.map(({ id }) => id).toSorted())
    await useParty().edit('Play', { scene: scene.id })
    useParty().add([njks[2].id, njks[0].id])
    await restart()
    expect(among(useParty().members.map(({ id }) => id))).toEqual([0, 2])
    expect(among(useParty().guestIds)).toEqual([2])

    await useParty().edit('Stop', { scene: null })
    expect(among(useParty().ids)).toEqual([2])
    useParty().remove([njks[2].id])
    expect(among(useParty().ids)).toEqual([])
  })

  it('namesakes are numbered alike at the table and in a cast, the oldest first, after a restart too', async () => {
    const { party, njks, restart } = await open()
    useParty().add([njks[1].id])
    expect(useParty().nameOf(njks[1])).toBe('Őr')
    useParty().add(njks.map(({ id }) => id))
    const cast = njks.map(({ id }) => id)
    const names = () => [
      njks.map(useParty().nameOf),
      cast.map((id) => castOf({ cast }).find((each) => each.id === id).name),
    ]
    expect(names()).toEqual(Array(2).fill(['Őr', 'Őr (2)', 'Kém']))
    await useCharacters().load([party[0].id, ...cast])
    for (const name of ['Más', 'Őr']) await useCharacters().edit(cast[0], (draft) => void (draft.name = name))
    await useCharacters().edit(party[0].id, (draft) => void (draft.name = 'Kém'))
    expect(names()).toEqual(Array(2).fill(['Őr', 'Őr (2)', 'Kém (2)']))
    await restart()
    expect(names()).toEqual(Array(2).fill(['Őr', 'Őr (2)', 'Kém (2)']))
  })

  it('no other NJK is loaded, whatever is ticked or set up', async () => {
    const { among } = await open()
    const party = useParty()
    party.seat({ shelf: 'njk' })
    party.setPresent(party.ids, false)
    useCheck().chooseSkill(skillOptions(true)[0].value)
    party.setPresent([party.ids[0]], true)
    await party.loadMembers()
    expect(useCheck().alone.size).toBe(1)
    expect(among([...useDocuments().held.character.keys()])).toEqual([])
  })
})
