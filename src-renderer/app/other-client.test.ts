// The window's stores beside a second client of the same service.
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { clientOf, serviceOn } from '../../src-main/service/testing/service'
import { readStoredCharacter } from '../../src-main/storage/character-rows'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('./actions')
const { useCharacters } = await import('../roster/characters')
const { useRoster } = await import('../roster/roster')

async function beside() {
  const { store, party, campaignId } = storeWithParty()
  store.db.pragma('synchronous = OFF')
  const service = serviceOn(store)
  await openWindow(service, campaignId)
  await useCharacters().load([party[0].id])
  const other = clientOf(service, 'phone')
  async function change(id, set) {
    const [{ value, ...key }] = await other.ask('documents.read', { keys: [{ kind: 'character', id }] })
    const edit = { ...key, set: set(value), was: value }
    return other.ask('actions.perform', { campaignId, name: '', edits: [edit] })
  }
  return { party, change, stored: (id) => readStoredCharacter(store.db, id) }
}

it('shows what the other client has written, on the sheet and in the roster', async () => {
  const { party, change } = await beside()
  await change(party[0].id, () => ({ notes: 'Telefonról' }))
  await change(party[1].id, () => ({ name: 'Zalán' }))
  await vi.waitFor(() => {
    expect(useCharacters().loaded.get(party[0].id).notes).toBe('Telefonról')
    expect(useRoster().entries.at(-1).name).toBe('Zalán')
  })
})

it('works a refused edit out again, so every coin that either side adds is there', async () => {
  const { party, change, stored } = await beside()
  const { id } = party[0]
  const move = fc.tuple(fc.boolean(), fc.constantFrom('gold', 'silver'), fc.constantFrom(0, 0, 1, 3, 10, 30))
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 4, maxLength: 12 }), async (moves) => {
      const expected = { ...stored(id).money }
      const acknowledged = []
      for (const [isWindow, coin, ticks] of moves) {
        const count = () => (expected[coin] += 1)
        acknowledged.push(
          isWindow
            ? useCharacters()
                .edit(id, (draft) => (draft.money[coin] += 1))
                .then(count)
            : change(id, ({ money }) => ({ money: { ...money, [coin]: money[coin] + 1 } })).then(count, ({ code }) =>
                expect(code).toBe('stale-edit'),
              ),
        )
        for (let tick = 0; tick < ticks; tick += 1) await (tick === 20 ? new Promise(setImmediate) : undefined)
      }
      await Promise.all(acknowledged)
      await useActions().flush()
      expect(stored(id).money).toEqual(expected)
      await vi.waitFor(() => expect(useCharacters().loaded.get(id).money).toEqual(expected), { interval: 1 })
    }),
    { numRuns: 60 },
  )
})

it("names a step of typing for its own change, not for the other client's in between", async () => {
  const { party, change } = await beside()
  const { id, name } = party[0]
  Object.assign(document, { activeElement: { hasAttribute: () => true } })
  const type = (notes) => useCharacters().edit(id, (draft) => (draft.notes = notes))
  await type('A')
  const { name: alone } = await type('A ré')
  const { written } = useActions()
  await change(id, ({ wounds }) => ({ wounds: { ...wounds, ep: 3 } }))
  await vi.waitFor(() => expect(useActions().written).toBeGreaterThan(written))
  const { name: after } = await type('A révész')
  expect([alone, after]).toEqual([expect.stringContaining(name), expect.not.stringContaining('ÉP')])
})
