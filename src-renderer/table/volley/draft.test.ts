// A volley, through the window's real stores and a real database.
import { expect, it, vi } from 'vitest'
import { CURRENT_EDITION } from '@shared/editions'
import { describeRoll } from '@shared/wording/log'
import { serviceOn } from '../../../src-main/service/testing/service'
import { readRollLog } from '../../../src-main/storage/rolls'
import { storeWithParty } from '../../../src-main/storage/testing/folder'
import { openWindow } from '../../testing/window'

const { useActions } = await import('../../app/actions')
const { useFight } = await import('../../fight/fight')
const { bringIn, completeOrder, openRound } = await import('../../fight/moves')
const { useCharacters } = await import('../../roster/characters')
const { useArchers, useVolleyDraft } = await import('./draft')

async function table() {
  const { store, db, campaignId, party } = storeWithParty(CURRENT_EDITION)
  await openWindow(serviceOn(store), campaignId)
  const characters = useCharacters()
  const ids = party.slice(0, 2).map(({ id }) => id)
  await characters.load(ids)
  const bare = { armour: undefined, shield: undefined, fortelyok: [], wounds: { ep: 0, fp: 0, veLoss: 0 } }
  for (const [index, id] of ids.entries())
    await characters.edit(id, (draft) =>
      Object.assign(draft, bare, { name: ['Anna', 'Béla'][index], kind: ['jk', 'njk'][index] }),
    )
  Object.assign(useArchers().setup, { archers: 5, level: 7, distance: 110, bowId: 'hosszu-ij' })
  return {
    ids,
    wounds: () => ids.map((id) => characters.getUndeleted(id).wounds.ep),
    log: async () =>
      (await useActions().whenSaved(), readRollLog(db, campaignId)).map((record) =>
        describeRoll(CURRENT_EDITION, record, 'en'),
      ),
    undo: () => useActions().run('actions.step', { scope: { campaignId }, direction: 'undo' }),
  }
}

it('marks and logs a volley on the sheets, twice, and one undo takes back one volley', async () => {
  const { ids, wounds, log, undo } = await table()
  const { draft, step } = useVolleyDraft(CURRENT_EDITION.shots.volley)
  expect(step({})).toBeUndefined()
  draft.ids = ids
  draft.shields[ids[1]] = 'kis'
  expect(step({ faces: [11] }).asks).toMatchObject({ role: 'damage', by: 1 })
  await step({ faces: [11, 1, 2, 10] }).mark()
  expect(wounds()).toEqual([9, 0])
  expect((await log()).toSorted()).toEqual([
    'Volley (archers: 5, 110 m): 2 hits, 9 ÉP, VÉ -6',
    'Volley (archers: 5, 110 m): not hit',
  ])
  await step({ faces: [8, 1, 11, 2] }).mark()
  expect(wounds()).toEqual([13, 5])
  await undo()
  expect([wounds(), (await log()).length]).toEqual([[9, 0], 2])
})

it('falls on the fighters of a running fight, each copy by itself, and takes no turn', async () => {
  const { ids, wounds, log, undo } = await table()
  const fight = useFight()
  fight.create()
  await vi.waitFor(() => expect(fight.encounter).toBeDefined(), { interval: 2 })
  bringIn(ids.map((id, side) => ({ character: useCharacters().getUndeleted(id), side, count: side + 1 })))
  openRound()
  completeOrder()
  await useActions().whenSaved()
  const { turn } = fight.encounter
  const { draft, rows, step } = useVolleyDraft(CURRENT_EDITION.shots.volley)
  draft.fighterIds = fight.rows.map(({ id }) => id)
  const faces = { 1: [8, 4], 2: [7], 3: [11, 1, 2] }
  await step({ faces: rows.value.flatMap(({ id }) => faces[id]) }).mark()
  expect(fight.encounter.fighters.map(({ wounds }) => wounds.ep)).toEqual([7, 0, 9])
  expect([wounds()[0], fight.encounter.turn]).toEqual([7, turn])
  expect((await log()).join()).toContain('A volley falls on Anna')
  await undo()
  expect(fight.encounter.fighters.map(({ wounds }) => wounds.ep)).toEqual([0, 0, 0])
})
