// Every message that the protocol has, from everybody who may not send it.
import { io } from 'socket.io-client'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { seatCommandSchema } from '@shared/live-table/commands/schema'
import { deviceMessageSchema } from '@shared/live-table/messages'
import { sampleMessages, tableWithPlayer } from './testing/samples'
import { deviceAt, soon, withToken } from './testing/table'

const NAMES = [
  ...deviceMessageSchema.options.flatMap(({ shape }) => [...shape.type.values]).filter((type) => type !== 'command'),
  ...seatCommandSchema.options.flatMap(({ shape }) => [...shape.kind.values]),
]

describe.each(EDITIONS)('in $id', (edition) => {
  async function table() {
    const player = await tableWithPlayer(edition)
    const samples = await sampleMessages(player)
    const { db } = player.host.store
    const writes = () => db.prepare('SELECT total_changes() AS count').get().count
    const before = writes()
    return { ...player, messages: NAMES.map((name) => [name, samples[name]]), written: () => writes() - before }
  }

  it('each message has a sample that its schema takes', async () => {
    for (const [name, message] of (await table()).messages)
      expect(deviceMessageSchema.safeParse(message).success, name).toBe(true)
  })

  it.each([
    ['a guest', 'joinLink', ['ping', 'join']],
    ['the screen', 'screenLink', ['ping', 'picture']],
  ])('%s changes nothing', async (_, link, allowed) => {
    const { host, messages, written } = await table()
    const device = await deviceAt(host.table.status.open[link])
    for (const [name, message] of messages)
      expect((await device.refusal(message)) === 'only-the-km', name).toBe(!allowed.includes(name))
    expect(written()).toBe(0)
  })

  it("another's seat cannot name the character, nor act on what is its", async () => {
    const { host, id, otherId, messages, written } = await table()
    const other = await host.seat(otherId)
    for (const [name, message] of messages) {
      expect(await other.refusal({ ...message, characterId: id }), name).toBeDefined()
      if (message.command)
        expect(
          await other.refusal({ ...message, command: { ...message.command, characterId: id } }),
          name,
        ).toBeDefined()
    }
    for (const [name, message] of messages.filter(([name]) =>
      /^(undo|answer|shot|damage|blow|cast|pay|join)$/.test(name),
    ))
      expect(await other.refusal(message), name).toBeDefined()
    expect(written()).toBe(0)

    const [character, { openRoll }] = [host.stored(id), host.stored(host.campaignId, 'table')]
    for (const [, message] of messages) await other.send(message)
    expect([host.stored(id), host.stored(host.campaignId, 'table').openRoll]).toEqual([character, openRoll])
  })

  it('a seat that has been taken back changes nothing, even with messages on their way', async () => {
    const { host, id, phone, messages, written } = await table()
    const link = host.table.seatLink(id)
    for (const [, message] of messages) phone.socket.emit('message', JSON.stringify(message), () => undefined)
    for (const seat of host.table.status.seats) host.table.takeSeatBack(seat.id)
    await soon(() => expect(phone.socket.connected).toBe(false))
    await expect(deviceAt(link)).rejects.toThrow('unknown-link')
    expect([phone.dismissed, written()]).toEqual(['unknown-link', 0])
  })

  it('a device without a seat is not let in, and what it sends anyway changes nothing', async () => {
    const { host, id, messages, written } = await table()
    const link = host.table.seatLink(id)
    await expect(deviceAt(link, {})).rejects.toThrow('unknown-link')
    await expect(deviceAt(withToken(link, '0'.repeat(32)))).rejects.toThrow('unknown-link')
    for (const [, message] of messages) {
      const socket = io(new URL(link).origin, { transports: ['websocket'], forceNew: true, reconnection: false })
      // The client holds its events back until it is let in, so this one goes out as a bare packet.
      socket.io.once('open', () => socket.io.engine.write(`21${JSON.stringify(['message', JSON.stringify(message)])}`))
      await new Promise((resolve) => socket.io.once('close', resolve))
      socket.close()
    }
    expect(written()).toBe(0)
  })
})
