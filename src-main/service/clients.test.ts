import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { takeBackup } from '../storage/backups'
import { readStoredCharacter } from '../storage/character-rows'
import { storeWithParty } from '../storage/testing/folder'
import { clientOf, serviceOn } from './testing/service'

function table(edition = EDITIONS[0]) {
  const { store, party, campaignId } = storeWithParty(edition)
  store.db.pragma('synchronous = OFF')
  const service = serviceOn(store)
  const key = { kind: 'character', id: party[0].id }
  function join(id: string, maySee?) {
    const client = clientOf(service, id, maySee)
    const read = async (of = key) => (await client.ask('documents.read', { keys: [of] }))[0]
    /** An edit of the document as it was read. */
    function write({ kind, id, revision, value }, set, heading = {}) {
      const was = Object.fromEntries(Object.keys(set).map((field) => [field, value[field]]))
      return client.ask('actions.perform', {
        campaignId,
        name: 'Edit',
        ...heading,
        edits: [{ kind, id, revision, was, set }],
      })
    }
    return { ...client, read, write }
  }
  return { store, campaignId, key, join, stored: () => readStoredCharacter(store.db, key.id) }
}

const wounded = (read, marks) => ({ wounds: { ...read.value.wounds, ...marks } })

describe('two writers who start from one state', () => {
  it('both count if they change different fields', async () => {
    const { join, stored } = table()
    const [anna, bela] = [join('anna'), join('bela')]
    const start = await anna.read()
    await anna.write(start, wounded(start, { ep: 5 }))
    await bela.write(start, wounded(start, { fp: 2 }))
    expect(stored().wounds).toMatchObject({ ep: 5, fp: 2 })
  })

  it.each([3, 5])('refuse the second if they change one field, be it to %i', async (ep) => {
    const { join, stored } = table()
    const [anna, bela] = [join('anna'), join('bela')]
    const start = await anna.read()
    await anna.write(start, wounded(start, { ep: 5 }))
    await expect(bela.write(start, { ...wounded(start, { ep }), notes: 'Béla' })).rejects.toThrow('stale-edit')
    expect(stored()).toMatchObject({ wounds: { ep: 5 }, notes: '' })
  })

  it('keep an item each, though it has one name', async () => {
    const { join, stored } = table()
    const start = await join('anna').read()
    for (const note of ['anna', 'bela'])
      await join(note).write(start, { equipment: [...start.value.equipment, { uid: note, name: 'Gyűrű', note }] })
    expect(stored().equipment.flatMap(({ name, note }) => (name === 'Gyűrű' ? note : []))).toEqual(['anna', 'bela'])
  })

  it('do not clash over a name that was tidied when it was stored', async () => {
    const { join, stored } = table()
    const [anna, bela] = [join('anna'), join('bela')]
    await anna.write(await anna.read(), { name: 'Anna ' })
    const typed = await anna.read()
    await bela.write(typed, { notes: 'Béla' })
    await anna.write({ ...typed, value: { ...typed.value, name: 'Anna ' } }, { name: 'Anna B' })
    expect(stored()).toMatchObject({ name: 'Anna B', notes: 'Béla' })
  })

  it('cannot both create one document', async () => {
    const { join, key, campaignId } = table()
    const anna = join('anna')
    const edits = [{ ...key, isNew: true, set: { ...(await anna.read()).value, name: 'Más' } }]
    await expect(anna.ask('actions.perform', { campaignId, name: '', edits })).rejects.toThrow('stale-edit')
  })
})

it('records the author, whose Undo takes back only their own, even within one run of typing', async () => {
  const { join, key, stored } = table()
  const [anna, bela] = [join('anna'), join('bela')]
  await anna.write(await anna.read(), { notes: 'Anna' }, { typing: '1' })
  await bela.write(await bela.read(), { description: 'Béla' }, { typing: '1' })
  const history = await anna.ask('history.list', { id: key.id })
  expect(history.map(({ author }) => author)).toEqual(['bela', 'anna', 'km'])
  await anna.ask('actions.step', { scope: { characterId: key.id }, direction: 'undo' })
  expect(stored()).toMatchObject({ notes: '', description: 'Béla' })
})

it('tells each other client of a commit, as far as it may see', async () => {
  const { join, key } = table()
  const [anna, bela, blind] = [join('anna'), join('bela'), join('blind', ({ id }) => id !== key.id)]
  const start = await anna.read()
  await anna.write(start, { notes: 'Titok' })
  const { revision } = await bela.read()
  expect(revision).toBeGreaterThan(start.revision)
  expect([anna, bela, blind].map(({ signals }) => signals)).toEqual([
    [],
    [{ type: 'committed', written: [{ ...key, revision }] }],
    [],
  ])
  expect(await blind.read()).toEqual({ ...key, revision: 0 })
  await expect(blind.write(start, { cm: 1 })).rejects.toThrow('not-found')
})

it("keeps a client's open check its own", async () => {
  const { join, campaignId } = table()
  const [anna, bela] = [join('anna'), join('bela')]
  const setup = { kind: 'setup', id: campaignId }
  await anna.write(await anna.read(setup), { check: { hint: 'Csapda' } })
  expect([(await anna.read(setup)).value.check.hint, (await bela.read(setup)).value.check.hint]).toEqual(['Csapda', ''])
  expect(bela.signals).toEqual([])
})

it('makes every client start afresh after a restore, and refuses what was sent before it', async () => {
  const { store, join, stored } = table()
  const [km, bela] = [join('km'), join('bela')]
  const name = takeBackup(store.dataDir, 'manual')
  const start = await bela.read()
  await km.write(start, { notes: 'Utána' })
  await km.ask('backups.restore', { name })
  expect(bela.signals.at(-1)).toEqual({ type: 'restored' })
  for (const client of [km, bela]) await expect(client.write(start, { cm: 9 })).rejects.toThrow('restored')
  const again = join('bela')
  await again.write(await again.read(), { cm: 7 })
  expect(stored()).toMatchObject({ notes: '', cm: 7 })
})

it.each(EDITIONS)('loses no acknowledged change of two interleaved clients in $id', async (edition) => {
  const { join, stored } = table(edition)
  const clients = [join('anna'), join('bela')]
  const countsOf = ({ money, equipment, notes }) => ({
    gold: money.gold,
    silver: money.silver,
    items: equipment.length,
    arrows: equipment[0].count,
    notes: notes.length,
  })
  const CHANGES = {
    gold: ({ money }) => ({ money: { ...money, gold: money.gold + 1 } }),
    silver: ({ money }) => ({ money: { ...money, silver: money.silver + 1 } }),
    items: ({ equipment }) => ({
      equipment: [...equipment, { uid: randomUUID(), name: 'Gyűrű', size: 'small', count: 1 }],
    }),
    arrows: ({ equipment }) => ({ equipment: equipment.with(0, { ...equipment[0], count: equipment[0].count + 1 }) }),
    notes: ({ notes }) => ({ notes: `${notes}.` }),
  }
  const move = fc.tuple(fc.constantFrom(0, 1), fc.constantFrom(...Object.keys(CHANGES)), fc.boolean())
  const outcomes = { merged: 0, refused: 0 }
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 10, maxLength: 20 }), async (moves) => {
      await clients[0].write(await clients[0].read(), { equipment: [{ name: 'Nyíl' }] })
      const expected = countsOf(stored())
      const seen = await Promise.all(clients.map(({ read }) => read()))
      for (const [who, change, readsFirst] of moves) {
        const { read, write } = clients[who]
        if (readsFirst) seen[who] = await read()
        const isStale = seen[who].revision !== (await read()).revision
        const failure = await write(seen[who], CHANGES[change](seen[who].value)).then(
          () => undefined,
          ({ code }) => code,
        )
        expect(failure).toBeOneOf(isStale ? [undefined, 'stale-edit'] : [undefined])
        if (!failure) expected[change] += 1
        if (isStale) outcomes[failure ? 'refused' : 'merged'] += 1
        expect(countsOf(stored())).toEqual(expected)
      }
    }),
    { numRuns: 15 },
  )
  expect(Math.min(outcomes.merged, outcomes.refused)).toBeGreaterThan(5)
})
