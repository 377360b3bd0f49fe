import { randomUUID } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { takeBackup } from '../storage/backups'
import { playerActions } from '../storage/player-actions'
import { LiveTable } from './live-table'
import { deviceAt, openTable, soon, tokenOf, withToken } from './testing/table'

async function joined(host, wish, answer = {}) {
  const { joinLink } = host.table.status.open
  const guest = await deviceAt(joinLink)
  const { value: code } = await guest.send({ type: 'join', wish })
  const request = host.table.status.requests.find((each) => each.code === code)
  await host.table.answerRequest(request.id, answer.allow ?? true, answer.level)
  await soon(() => expect(guest.answers).toHaveLength(1))
  return guest.answers[0] ? withToken(joinLink, guest.answers[0]) : undefined
}

it.each(EDITIONS)('a guest sees only names, and gets a seat when the KM allows it: $id', async (edition) => {
  const host = await openTable(edition)
  const [first] = host.party
  const guest = await deviceAt(host.table.status.open.joinLink)
  expect(Object.keys(guest.view)).toEqual(['names'])
  expect(guest.view.names).toContainEqual({ id: first.id, name: first.name })

  expect(await joined(host, { characterId: first.id }, { allow: false })).toBeUndefined()
  expect(host.table.status.seats).toEqual([])
  const link = await joined(host, { characterId: first.id })
  expect(Buffer.from(tokenOf(link), 'base64url')).toHaveLength(16)
  expect((await deviceAt(link)).view.own.character.name).toBe(first.name)
  expect(host.table.status.seats).toMatchObject([{ name: first.name, devices: 1 }])
})

it('an NJK cannot be asked for, and a click does not grant a wish that has changed', async () => {
  const host = await openTable()
  const [first, second, third] = host.party
  await host.change(third.id, { kind: 'njk' })
  const guest = await deviceAt(host.table.status.open.joinLink)
  expect(await guest.refusal({ type: 'join', wish: { characterId: third.id } })).toBe('not-possible-now')
  await guest.send({ type: 'join', wish: { characterId: first.id } })
  const [request] = host.table.status.requests
  await guest.send({ type: 'join', wish: { characterId: second.id } })
  await expect(host.table.answerRequest(request.id, true)).rejects.toThrow('request-gone')
  expect(host.table.status.requests).toMatchObject([{ name: second.name }])
})

it('a new character is built outside the party, and joins it when the KM accepts it', async () => {
  const host = await openTable()
  const [{ name }] = host.party
  const phone = await deviceAt(await joined(host, { name }, { level: 3 }))
  const { id } = phone.view.own.character
  expect(phone.view.own).toMatchObject({ isNew: true, character: { name, level: 3 } })
  expect(await phone.edit({ cm: 2 })).toBeUndefined()
  expect(await phone.edit({ archived: false })).toBe('only-the-km')
  expect(phone.view.shared.party.map((each) => each.id)).not.toContain(id)

  await host.change(id, { archived: false })
  await soon(() => expect(phone.view.shared.party).toContainEqual(expect.objectContaining({ id, name: `${name} (2)` })))
  await host.change(id, { archived: true })
  await soon(() => expect(phone.dismissed).toBe('unknown-link'))
})

it('JKs of one name are numbered alike for a guest and for the KM, the oldest first', async () => {
  const host = await openTable()
  const guest = await deviceAt(host.table.status.open.joinLink)
  const ids = host.party.slice(0, 3).map(({ id }) => id)
  for (const id of ids.toReversed()) await host.change(id, { name: 'Anna', archived: true })
  for (const id of ids.toReversed()) await host.change(id, { archived: false })
  const names = ['Anna', 'Anna (2)', 'Anna (3)'].map((name, index) => ({ id: ids[index], name }))
  await soon(() => expect(guest.view.names.slice(0, 3)).toEqual(names))
  await guest.send({ type: 'join', wish: { characterId: ids[2] } })
  await (await host.seat(ids[1])).edit({ notes: 'mine' })
  expect(host.table.status).toMatchObject({ requests: [{ name: 'Anna (3)' }], seats: [{ name: 'Anna (2)' }] })
  expect(playerActions(host.store.db, host.campaignId)).toMatchObject([{ who: 'Anna (2)' }])

  await host.change(ids[0], { name: 'Annus' })
  const told = host.setting.onStatus.mock.lastCall[0]
  expect(told).toMatchObject({ requests: [{ name: 'Anna (2)' }], seats: [{ name: 'Anna' }] })
  await host.restart()
  const { view } = await deviceAt(host.table.status.open.joinLink)
  expect(view.names.slice(0, 3).map(({ id }) => id)).toEqual([ids[1], ids[2], ids[0]])
})

it('the players’ screen is offered again with the table, unless the KM had closed it', async () => {
  const host = await openTable()
  const show = () => host.table.showScreen(host.campaignId, () => ({ close: () => undefined }))
  const afterCrash = () => new LiveTable(host.service, host.setting).status.interrupted.hadScreen
  expect(afterCrash()).toBe(false)
  await show()
  expect(afterCrash()).toBe(true)
  host.table.hideScreen()
  expect(afterCrash()).toBe(false)
  await host.table.close()
  await show()
  await host.table.open(host.campaignId)
  host.table.hideScreen(true)
  expect(afterCrash()).toBe(true)
})

it.each([{ kind: 'njk' }, { deleted: true }, { archived: true }])(
  'a seat ends at %o, and no undo revives it',
  async (set) => {
    const host = await openTable()
    const [{ id }] = host.party
    const link = host.table.seatLink(id)
    await host.table.close()
    const { actionId } = await host.change(id, set)
    await host.km.ask('actions.step', { scope: { actionId }, direction: 'undo' })
    await host.table.open(host.campaignId)
    await expect(deviceAt(link)).rejects.toThrow('unknown-link')
  },
)

it('seats and the QR code outlast a restart; closing the table ends the code alone', async () => {
  const host = await openTable()
  const link = host.table.seatLink(host.party[0].id)
  const { joinLink, screenLink } = host.table.status.open
  await host.restart()
  expect(host.table.status.open).toMatchObject({ joinLink, screenLink, hasMoved: false })
  const phone = await deviceAt(link)

  await host.table.close()
  await soon(() => expect(phone.dismissed).toBe('table-closed'))
  expect(host.table.status.interrupted).toBeUndefined()
  await host.table.open(host.campaignId)
  await deviceAt(link)
  for (const old of [joinLink, screenLink]) await expect(deviceAt(old)).rejects.toThrow('unknown-link')
})

it('tokens are in no backup, and a restore neither revives a seat nor strands a phone', async () => {
  const host = await openTable()
  const [first, second] = host.party
  const [link, taken] = [first, second].map(({ id }) => host.table.seatLink(id))
  const phone = await deviceAt(link)
  await phone.edit({ notes: 'before' })
  const name = takeBackup(host.store.dataDir, 'manual')
  expect(host.store.db.serialize().includes(tokenOf(link))).toBe(false)
  const file = join(host.setting.dataDir, 'seats.json')
  expect(readFileSync(file, 'utf8')).toContain(tokenOf(link))
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0)

  await phone.edit({ notes: 'after' })
  host.table.takeSeatBack(host.table.status.seats.find((seat) => seat.name === second.name).id)
  await host.km.ask('backups.restore', { name })
  await soon(() => expect(phone.view.own.character.notes).toBe('before'))
  expect(await phone.edit({ notes: 'again' })).toBeUndefined()
  expect(host.stored(first.id).notes).toBe('again')
  await expect(deviceAt(taken)).rejects.toThrow('unknown-link')
})

it('a damaged database neither stops the app from starting nor costs the seats', async () => {
  const host = await openTable()
  const link = host.table.seatLink(host.party[0].id)
  await host.table.finish()
  host.store.db.exec('ALTER TABLE campaigns RENAME TO lost')
  host.table = new LiveTable(host.service, host.setting)
  host.store.db.exec('ALTER TABLE lost RENAME TO campaigns')
  await host.restart()
  expect((await deviceAt(link)).view.own.character.id).toBe(host.party[0].id)
})

it("the table stays one campaign's, and closes when that is deleted", async () => {
  const host = await openTable()
  const other = randomUUID()
  const { edition } = host.stored(host.campaignId, 'campaign')
  await host.perform({ kind: 'campaign', id: other, isNew: true, set: { name: 'Másik', edition, deleted: false } })
  const link = host.table.seatLink(host.party[0].id)
  await expect(host.table.open(other)).rejects.toThrow('other-table-open')
  await host.table.close()
  await host.table.open(other)
  await expect(deviceAt(link)).rejects.toThrow('unknown-link')
  await host.perform({ kind: 'campaign', id: other, set: { deleted: true } })
  await soon(() => expect(host.table.status.open).toBeUndefined())
})
