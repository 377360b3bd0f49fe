import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { stabilised } from '@shared/game/health/tending'
import { createRulebook } from '@shared/game/rulebook'
import { playerActions } from '../storage/player-actions'
import { caughtUp } from './testing/km'
import { openTable, soon } from './testing/table'

const undoOf = (phone) => ({ type: 'undo', id: randomUUID(), of: phone.view.own.undo?.of ?? randomUUID() })

it.each(EDITIONS)('an edit reaches the KM and the second device of its seat: $id', async (edition) => {
  const host = await openTable(edition)
  const [{ id }] = host.party
  const [phone, laptop] = [await host.seat(id), await host.seat(id)]
  expect(await phone.edit({ wounds: { ep: 2, fp: 0, veLoss: 0 } })).toBeUndefined()
  expect(phone.view.own.character.wounds.ep).toBe(2)
  expect(host.km.signals.at(-1).written).toMatchObject([{ kind: 'character', id }])
  await soon(() => expect(laptop.view.shared.party.find((each) => each.id === id).ep).toBe(2))
  expect(playerActions(host.store.db, host.campaignId)).toMatchObject([{ characterId: id, name: 'edit' }])
})

it('a message that is sent twice happens once, even after a restart and an undo', async () => {
  const host = await openTable()
  const [{ id }] = host.party
  const phone = await host.seat(id)
  const message = phone.editOf({ notes: 'once' })
  expect(await Promise.all([phone.refusal(message), phone.refusal(message)])).toEqual([undefined, undefined])
  const [{ actionId }, ...others] = playerActions(host.store.db, host.campaignId)
  expect(others).toEqual([])
  await host.km.ask('actions.step', { scope: { actionId }, direction: 'undo' })
  await host.restart()
  expect(await (await host.seat(id)).refusal(message)).toBeUndefined()
  expect(host.stored(id).notes).not.toBe('once')
})

it("an edit on an old view is merged with the KM's, or refused if both changed one field", async () => {
  const host = await openTable()
  const [{ id }] = host.party
  const phone = await host.seat(id)
  const { money } = phone.view.own.character
  const [silver, gold] = [{ silver: 77 }, { gold: 1 }].map((coin) => phone.editOf({ money: { ...money, ...coin } }))
  await host.change(id, { money: { ...money, gold: 500 } })
  expect(await phone.refusal(silver)).toBeUndefined()
  expect(await phone.refusal(gold)).toBe('stale-edit')
  expect(host.stored(id).money).toMatchObject({ gold: 500, silver: 77 })
})

it("what is the KM's cannot be set, and what was not shown is not erased", async () => {
  const host = await openTable()
  const [{ id, fortelyok, weapons }] = host.party
  const secrets = { kmNotes: 'titok', effects: [{ uid: 'e', kind: 'own', id: '', name: 'Átok', secret: true }] }
  const item = { uid: 'i', name: 'Gyűrű', size: 'small', count: 1, extra: { curse: 'titok' } }
  await host.change(id, { ...secrets, equipment: [item], fortelyok: [{ ...fortelyok[0], gift: true }] })
  const before = host.stored(id)
  const phone = await host.seat(id)
  const { character } = phone.view.own
  for (const set of [
    { level: 20 },
    { kind: 'njk' },
    { effects: [] },
    { kmNotes: '' },
    { waivers: [] },
    { milestones: [] },
    { deleted: true },
    { campaignId: randomUUID() },
    { constructor: 1 },
    { szilank: character.szilank + 1 },
    { caster: { kegy: 3 } },
    { fortelyok: [] },
    { fortelyok: [{ ...character.fortelyok[0], fok: character.fortelyok[0].fok + 1 }] },
    { weapons: [{ ...weapons[0], stats: { te: 9 } }] },
    { equipment: [{ ...item, extra: { curse: '' } }] },
  ])
    expect(await phone.edit(set), JSON.stringify(set)).toBe('only-the-km')
  expect(await phone.edit({ cm: 10_000 })).toBe('above-scale')
  expect(await phone.edit({ skills: 'none' })).toBe('wrong-type')
  expect(host.stored(id)).toEqual(before)

  expect(await phone.edit({ equipment: [{ ...character.equipment[0], count: 2 }, { name: 'Kötél' }] })).toBeUndefined()
  expect(host.stored(id)).toMatchObject({ ...secrets, equipment: [{ ...item, count: 2 }, { name: 'Kötél' }] })
})

it('a player undoes only their own last edit, once', async () => {
  const host = await openTable()
  const [first, second] = host.party
  const [phone, other] = [await host.seat(first.id), await host.seat(second.id)]
  await phone.edit({ description: 'one' })
  const earlier = undoOf(phone)
  await phone.edit({ notes: 'two' })
  await host.change(first.id, { player: 'KM' })
  const last = undoOf(phone)
  expect(await other.refusal(last)).toBe('only-the-km')
  expect(await phone.refusal(earlier)).toBe('only-the-km')
  expect([await phone.refusal(last), await phone.refusal(last)]).toEqual([undefined, undefined])
  await phone.send(earlier)
  expect(host.stored(first.id)).toMatchObject({ description: 'one', notes: first.notes, player: 'KM' })
  expect(phone.view.own.undo).toBeUndefined()
})

it("an undo is offered only while it would work, and a late one does not name the KM's action", async () => {
  const host = await openTable()
  const [{ id, notes }] = host.party
  const phone = await host.seat(id)
  const isOffered = async () => (await caughtUp(phone), phone.view.own.undo !== undefined)
  await phone.edit({ notes: 'mine' })
  const late = undoOf(phone)
  await host.change(id, { player: 'KM' })
  const before = host.store.db.serialize()
  expect(await isOffered()).toBe(true)
  expect(host.store.db.serialize().equals(before)).toBe(true)
  const { actionId } = await host.change(id, { notes: 'his' })
  expect(await isOffered()).toBe(false)
  expect(await phone.send(late)).toEqual({ failure: { code: 'undo-overtaken', params: {} } })
  await host.km.ask('actions.step', { scope: { actionId }, direction: 'undo' })
  expect(await isOffered()).toBe(true)
  expect(await phone.refusal(undoOf(phone))).toBeUndefined()
  expect(host.stored(id)).toMatchObject({ notes, player: 'KM' })
})

it.each(EDITIONS)('a player who heals out of dying is stabilised no more: $id', async (edition) => {
  const host = await openTable(edition)
  const [{ id }] = host.party
  const phone = await host.seat(id)
  const rules = createRulebook(edition)
  const wounds = { ep: phone.view.shared.party.find((each) => each.id === id).boxes, fp: 0, veLoss: 0 }
  const { effects } = stabilised({ rules, character: { ...host.stored(id), wounds } })
  expect(effects).toHaveLength(1)
  await host.change(id, { wounds, effects })
  await soon(() => expect(phone.view.own.character.effects).toHaveLength(1))
  expect(await phone.edit({ wounds: { ...wounds, ep: 1 } })).toBeUndefined()
  expect(host.stored(id).effects).toEqual([])
})
