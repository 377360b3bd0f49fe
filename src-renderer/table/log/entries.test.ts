// The log's list and its search, through the window's real stores.
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { serviceOn } from '../../../src-main/service/testing/service'
import { SEARCH_STEP, writeRoll } from '../../../src-main/storage/rolls'
import { storeWithParty } from '../../../src-main/storage/testing/folder'
import { openWindow } from '../../testing/window'

const { useActions } = await import('../../app/actions')
const { useDocuments } = await import('../../app/documents')
const { useLog } = await import('../dice/log')
const { useLogEntries } = await import('./entries')

const check = (who: string, name: string, outcome = 'success') => ({
  who: [who],
  about: { kind: 'check', skill: { name }, attributes: ['ero'], called: [] },
  dice: [],
  outcome,
})
const blow = (id: string) => ({
  who: [],
  partOf: { id, name: 'Rajtaütés' },
  about: { kind: 'fight', fighters: [], events: [{ round: 1, kind: 'blow' }] },
  dice: [],
})

describe.each(EDITIONS)('in $id', (edition) => {
  /** They all have one time, so only their order tells them apart. */
  async function withLog(rolls: object[]) {
    const { store, campaignId } = storeWithParty(edition)
    const place = { at: '2026-01-01T20:00:00.000Z', campaignId, deleted: false }
    store.db.transaction(() => rolls.forEach((roll) => writeRoll(store.db, randomUUID(), { ...roll, ...place })))()
    await openWindow(serviceOn(store), campaignId)
    return useLogEntries()
  }

  it('two fights of one name are two entries, and only their last rolls are loaded', async () => {
    const fights = [randomUUID(), randomUUID()].flatMap((id) => Array(60).fill(blow(id)))
    const list = await withLog([check('Anna', 'Mászás'), ...fights])
    await list.read()
    expect(list.entries.map(({ ids }) => ids.length)).toEqual([60, 60, 1])
    expect(useDocuments().held.roll.size).toBe(3)

    useLog().record(check('Béla', 'Úszás'))
    expect(list.entries[0].newest.who, 'before it is written').toEqual(['Béla'])
    await useActions().whenSaved()
    await list.read()
    expect(list.entries).toHaveLength(4)
  })

  it('a search reaches the oldest roll, by name, skill and outcome, and the last search wins', async () => {
    const filler = Array(SEARCH_STEP * 2).fill(check('Anna', 'Mászás'))
    const list = await withLog([check('Ödön', 'Zárnyitás', 'failure'), blow(randomUUID()), ...filler])
    const found = () => list.entries.map(({ newest }) => newest.who.join())
    await list.find('odon zarny kudarc')
    expect([found(), list.page.hasMore]).toEqual([['Ödön'], false])
    await list.find('rajtautes')
    expect(found()).toHaveLength(1)

    await Promise.all([list.find('Ödön'), list.find('anna')])
    expect([found().length, found()[0], list.page.hasMore]).toEqual([30, 'Anna', true])
    await list.read(1)
    expect(found()).toHaveLength(60)
  })
})
