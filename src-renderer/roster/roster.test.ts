// The roster's order and filters, through the window's real stores.
import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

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
    { name: 'Kocsmáros', kind: 'njk', scene: 'Fogadó', tags: ['kém'] },
    { name: 'Őr', kind: 'njk', scene: 'Kapu' },
  )
  expect([namesUnder('scene:Fogadó'), namesUnder('tag:kém')]).toEqual([['Anna', 'Kocsmáros'], ['Kocsmáros']])
  await useCharacters().edit(added[1].id, (draft) => (draft.archived = true))
  expect([namesUnder('njk'), namesUnder('tag:kém'), namesUnder('archived')]).toEqual([['Őr'], [], ['Kocsmáros']])
  expect(useRoster().scenes).toEqual(['Kapu'])
})

it('has one party, scene and tag of names that differ only in case, and two of those that differ in an accent', async () => {
  const { namesUnder } = await withAdded(
    { name: 'Anna', kind: 'njk', party: 'kóborlók', scene: 'kapu', tags: ['kém'] },
    { name: 'Béla', kind: 'njk', party: 'Kóborlók ', scene: 'Kapu', tags: ['KÉM'] },
    { name: 'Cili', kind: 'njk', party: 'Koborlok' },
  )
  const { parties, scenes, tags } = useRoster()
  expect([parties.filter((name) => /^k/i.test(name)), scenes, tags]).toEqual([
    ['Koborlok', 'Kóborlók'],
    ['Kapu'],
    ['KÉM'],
  ])
  for (const filter of ['party:Kóborlók', 'scene:Kapu', 'tag:KÉM']) expect(namesUnder(filter)).toEqual(['Anna', 'Béla'])
})
