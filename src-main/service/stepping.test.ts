import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { perform } from '../storage/actions'
import { readRoll, rollIds } from '../storage/rolls'
import { storeWithParty } from '../storage/testing/folder'
import { MOST_ON_MAIN_THREAD } from './stepping'
import { clientOf, serviceOn } from './testing/service'

it("takes a large action back and does it again off the main thread's connection, and tells of a refusal", async () => {
  const { store, db, campaignId } = storeWithParty()
  const roll = { who: ['A'], what: 'k10', dice: [], at: '2026-03-01T10:00:00.000Z', campaignId, deleted: false }
  const ids = Array.from({ length: MOST_ON_MAIN_THREAD + 1 }, () => randomUUID())
  const { actionId } = perform(db, { campaignId, name: 'Import' }, (write) => ids.map((id) => write('roll', id, roll)))
  const { ask } = clientOf(serviceOn(store))
  const step = (direction) => ask('actions.step', { scope: { actionId }, direction })
  const writtenHere = () => db.prepare('SELECT total_changes()').pluck().get()
  const before = writtenHere()

  expect((await step('undo')).touched).toHaveLength(ids.length)
  expect(rollIds(db, campaignId)).toEqual([])
  await step('redo')
  expect([rollIds(db, campaignId).length, writtenHere()]).toEqual([ids.length, before])

  perform(db, { campaignId, name: 'Later' }, (write) =>
    write('roll', ids[0], { ...readRoll(db, ids[0]), struck: true }),
  )
  await expect(step('undo')).rejects.toMatchObject({ code: 'changed-since', params: { later: 'Later' } })
  expect(rollIds(db, campaignId)).toHaveLength(ids.length)
})
