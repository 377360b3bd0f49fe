import { once } from 'node:events'
import { createServer } from 'node:net'
import { describe, expect, it, onTestFinished } from 'vitest'
import { DEVICES_OF_A_LINK, MAX_MESSAGE_LENGTH, MESSAGES_A_SECOND } from '@shared/live-table/limits'
import { latestRevision } from '../storage/revisions'
import { usualAddress } from './addresses'
import { LiveTable } from './live-table'
import { LOOPBACK, campaignWithTable, deviceAt, openTable, soon } from './testing/table'

it('serves the two pages and their assets, and nothing else', async () => {
  const { origin } = new URL((await openTable()).table.status.open.joinLink)
  const get = (path: string) => fetch(origin + path).then((reply) => (reply.ok ? reply.text() : reply.status))
  expect(await get('/')).toBe('phone.html')
  expect(await get('/screen.html')).toBe('screen.html')
  expect(await get('/assets/phone-1.js')).toBe('assets/phone-1.js')
  for (const path of ['/index.html', '/assets/', '/assets/%2e%2e%2findex.html', '/seats.json', '/constructor'])
    expect(await get(path), path).toBe(404)
})

it('sends the compressed copy of a script to a browser that takes one', async () => {
  const { origin } = new URL((await openTable()).table.status.open.joinLink)
  for (const encoding of ['gzip', 'identity']) {
    const reply = await fetch(`${origin}/assets/phone-1.js`, { headers: { 'accept-encoding': encoding } })
    expect(reply.headers.get('content-encoding') ?? 'identity').toBe(encoding)
    expect(reply.headers.get('content-type')).toContain('javascript')
    expect(await reply.text()).toBe('assets/phone-1.js')
  }
})

it('refuses a bad, oversized or too frequent message, and changes nothing', async () => {
  const host = await openTable()
  const [phone, hasty] = [await host.seat(host.party[0].id), await host.seat(host.party[1].id)]
  const revision = latestRevision(host.store.db)
  for (const [event, payload] of [
    ['message', '{'],
    ['message', 7],
    ['message', '{"type":"sql"}'],
    ['other', '{"type":"ping"}'],
  ])
    expect((await phone.socket.emitWithAck(event, payload)).failure.code).toBe('unreadable-message')
  const large = await host.seat(host.party[2].id)
  expect(await large.edit({ notes: 'x'.repeat(MAX_MESSAGE_LENGTH) })).toBe('message-too-large')
  const pings = await Promise.all(Array.from({ length: MESSAGES_A_SECOND * 3 }, () => hasty.refusal({ type: 'ping' })))
  expect(pings).toContain('too-many-messages')
  expect(await phone.refusal({ type: 'ping' })).toBeUndefined()
  expect(latestRevision(host.store.db)).toBe(revision)
})

it('a crowd of guests keeps no seat out', async () => {
  const host = await openTable()
  const { joinLink } = host.table.status.open
  for (let count = 0; count < DEVICES_OF_A_LINK; count += 1) await deviceAt(joinLink)
  await expect(deviceAt(joinLink)).rejects.toThrow('table-full')
  expect((await host.seat(host.party[0].id)).view.own).toBeDefined()
})

describe('the network', () => {
  it('is not listened on until the KM opens the table, even after a crash', async () => {
    const host = await openTable()
    const { joinLink } = host.table.status.open
    await host.table.finish()
    const { status } = new LiveTable(host.service, host.setting)
    expect(status).toMatchObject({ open: undefined, interrupted: { id: host.campaignId } })
    await expect(fetch(joinLink)).rejects.toThrow()
  })

  it("prefers the default route's address to a virtual adapter's, and offers the others by name", async () => {
    const addresses = [
      { name: 'VirtualBox', address: '127.0.0.2' },
      { name: 'wifi', address: LOOPBACK },
    ]
    const host = campaignWithTable()
    host.setting.network.addresses = () => addresses
    expect(await usualAddress(host.setting.network)).toBe(LOOPBACK)
    await host.table.open(host.campaignId, { port: 0 })
    expect(host.table.status.open).toMatchObject({
      address: LOOPBACK,
      otherAddresses: [addresses[0]],
      wasReached: false,
    })
  })

  it('offers an address that the computer gains while the table is open', async () => {
    const host = await openTable()
    const hotspot = { name: 'hotspot', address: '127.0.0.2' }
    host.setting.network.addresses = () => [{ name: 'wifi', address: LOOPBACK }, hotspot]
    await host.table.checkNetwork()
    expect(host.setting.onStatus.mock.lastCall[0].open.otherAddresses).toEqual([hotspot])
  })

  it('is left without waiting for a device that has gone silent', async () => {
    const host = await openTable()
    const phone = await host.seat(host.party[0].id)
    phone.socket.io.engine.transport.ws.pause()
    let isClosed = false
    void host.table.close().then(() => (isClosed = true))
    await soon(() => expect(isClosed).toBe(true))
  })

  it('says so when there is none', async () => {
    const host = campaignWithTable()
    host.setting.network.addresses = () => []
    await expect(host.table.open(host.campaignId)).rejects.toThrow('no-network')
    expect(host.table.status.campaign).toBeUndefined()
  })

  it('moves off a remembered port that is taken, and refuses one that was asked for', async () => {
    const host = await openTable()
    const { port } = host.table.status.open
    await host.table.close()
    const squatter = createServer().listen(port, LOOPBACK)
    onTestFinished(() => void squatter.close())
    await once(squatter, 'listening')
    await expect(host.table.open(host.campaignId, { port })).rejects.toThrow('port-taken')
    await host.table.open(host.campaignId)
    expect(host.table.status.open.hasMoved).toBe(true)
    await host.seat(host.party[0].id)
  })

  it('tells of an address that has gone, and listens again when it is back', async () => {
    const host = await openTable()
    const link = host.table.seatLink(host.party[0].id)
    const phone = await deviceAt(link)
    const { addresses } = host.setting.network
    host.setting.network.addresses = () => []
    await host.table.checkNetwork()
    expect(host.setting.onStatus.mock.lastCall[0].open.failure.code).toBe('address-gone')
    await soon(() => expect(phone.socket.connected).toBe(false))
    host.setting.network.addresses = addresses
    await host.table.checkNetwork()
    expect(host.table.status.open.failure).toBeUndefined()
    await deviceAt(link)
  })
})
