// A device's own connection, at a real table.
import { randomUUID } from 'node:crypto'
import { expect, it, onTestFinished, vi } from 'vitest'
import { openTable, soon, tokenOf } from '../../src-main/live-table/testing/table'

it('comes back by itself wherever one of its seats is still good', async () => {
  const host = await openTable()
  const [{ id }, second] = host.party
  const other = randomUUID()
  const { edition } = host.stored(host.campaignId, 'campaign')
  await host.perform({ kind: 'campaign', id: other, isNew: true, set: { name: 'Másik', edition, deleted: false } })
  const link = host.table.seatLink(id)
  vi.stubGlobal('location', new URL(link))
  for (const name of ['document', 'window']) vi.stubGlobal(name, new EventTarget())
  const { connect, presence } = await import('./connection')
  const { view } = await import('./view')
  vi.unstubAllGlobals()
  onTestFinished(() => {
    vi.useFakeTimers()
    connect(() => [])
    vi.useRealTimers()
    view.value = {}
  })
  const tokens = [tokenOf(link)]
  const sits = (characterId) =>
    soon(() => expect([presence.value, view.value.own?.character.id]).toEqual(['present', characterId]))
  const isUnknown = () => soon(() => expect(presence.value).toBe('unknown-link'))
  const switchTo = (campaignId) => host.table.close().then(() => host.table.open(campaignId))

  connect(() => tokens)
  await sits(id)
  await switchTo(other)
  await isUnknown()
  // The other table's code is scanned in another tab.
  tokens.push(tokenOf(host.table.status.open.joinLink))
  await sits(undefined)
  await switchTo(host.campaignId)
  await sits(id)

  host.table.takeSeatBack(host.table.status.seats[0].id)
  await isUnknown()
  tokens.unshift(tokenOf(host.table.seatLink(second.id)))
  await sits(second.id)
})
