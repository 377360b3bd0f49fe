// The roster's order and filters, through the window's real stores.
import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { creationOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { newScene } from '@shared/game/scenes/schema'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { useSession } = await import('../app/session')
const { useCharacters } = await import('./characters')
const { useRoster } = await import('./roster')
const { matchesFilter } = await import('./filters')

async function withAdded(...changes: object[]) {
  const { store, party, campaignId } = storeWithParty()
  const restart = () => openWindow(serviceOn(store), campaignId)
  await restart()
  const added = changes.map((own) => ({ ...party[0], id: randomUUID(), party: '', tags: [], ...own }))
  await useCharacters().add(...added)
  const namesUnder = (filter) =>
    useRoster()
      .entries.filter((entry) => added.some(({ id }) => id === entry.id) && matchesFilter(filter, entry))
      .map(({ name }) => name)
  return { added, namesUnder, restart }
}

it('keeps Hungarian order through a renaming, with two of one name, and after a restart', async () => {
  const names = ['Zsolt', 'Csaba', 'Ödön', 'Cudar', 'Oszkár', 'Zoltán']
  const { added, namesUnder, restart } = await withAdded(...names.map((name) => ({ name })))
  expect(namesUnder('all')).toEqual(['Cudar', 'Csaba', 'Oszkár', 'Ödön', 'Zoltán', 'Zsolt'])
  await useCharacters().edit(added[0].id, (draft) => (draft.name = 'Csaba'))
  const renamed = ['Cudar', 'Csaba', 'Csaba', 'Oszkár', 'Ödön', 'Zoltán']
  expect(namesUnder('all')).toEqual(renamed)
  await restart()
  expect(namesUnder('all')).toEqual(renamed)
})

it('has the JKs in every scene, and the archived under no filter but their own', async () => {
  const { added, namesUnder } = await withAdded(
    { name: 'Anna', kind: 'jk' },
    { name: 'Kocsmáros', kind: 'njk', tags: ['kém'] },
    { name: 'Őr', kind: 'njk' },
  )
  const { campaignId } = useSession()
  const scene = { ...newScene(randomUUID(), 'Fogadó', 1), cast: [added[1].id], campaignId, deleted: false }
  await useActions().perform({ name: scene.name }, creationOf('scene', idInCampaign(campaignId, scene.id), scene))
  expect([namesUnder(`scene:${scene.id}`), namesUnder('tag:kém')]).toEqual([['Anna', 'Kocsmáros'], ['Kocsmáros']])
  await useCharacters().edit(added[1].id, (draft) => (draft.archived = true))
  expect([namesUnder('njk'), namesUnder('tag:kém'), namesUnder('archived')]).toEqual([['Őr'], [], ['Kocsmáros']])
  expect(namesUnder(`scene:${scene.id}`)).toEqual(['Anna'])
})

it('has one party and tag of names that differ only in case, and two of those that differ in an accent', async () => {
  const { namesUnder } = await withAdded(
    { name: 'Anna', kind: 'njk', party: 'kóborlók', tags: ['kém'] },
    { name: 'Béla', kind: 'njk', party: 'Kóborlók ', tags: ['KÉM'] },
    { name: 'Cili', kind: 'njk', party: 'Koborlok' },
  )
  const { parties, tags } = useRoster()
  expect([parties.filter((name) => /^k/i.test(name)), tags]).toEqual([['Koborlok', 'Kóborlók'], ['KÉM']])
  for (const filter of ['party:Kóborlók', 'tag:KÉM']) expect(namesUnder(filter)).toEqual(['Anna', 'Béla'])
})
