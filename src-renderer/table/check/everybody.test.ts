// Everybody rolls, through the window's real stores.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { rollRow } from '@shared/game/checks/everybody'
import { bookPoisons } from '@shared/game/poison/examples'
import { usesOf } from '@shared/game/szilank/szilank'
import { campServedBy, outcomeForParty } from '@shared/game/table/camps'
import { serviceOn } from '../../../src-main/service/testing/service'
import { readRollLog } from '../../../src-main/storage/rolls'
import { storeWithParty } from '../../../src-main/storage/testing/folder'
import { openWindow } from '../../testing/window'
import { fortelyokInFamilies } from './fortely-families'

const { useActions } = await import('../../app/actions')
const { useCharacters } = await import('../../roster/characters')
const { spendingOf, spendSzilankPoints } = await import('../../szilank/spending')
const { useCheck } = await import('../check')
const { useParty } = await import('../party')
const { useEverybody } = await import('./everybody')
const { rollAttempt } = await import('./rolling')

const outcomes = () => useEverybody().rows.map(({ result }) => result?.outcome)
async function logOf(db, campaignId) {
  await useActions().flush()
  return readRollLog(db, campaignId)
}

describe.each(EDITIONS)('in $id', (edition) => {
  /** Three called to resist a poison of Erősség 5, with an Edzettség of 0, 1 and 2. */
  async function open() {
    const { store, campaignId } = storeWithParty(edition)
    async function restart() {
      await useActions().flush()
      await start()
    }
    async function start() {
      await openWindow(serviceOn(store), campaignId)
      await useParty().loadMembers()
    }
    await start()
    const ids = useParty().ids.slice(0, 3)
    useParty().seat({ absent: useParty().ids.slice(3) })
    for (const [index, id] of ids.entries())
      useCharacters().edit(id, (draft) => {
        Object.assign(draft, { race: 'ember', fortelyok: [], szilank: 3 })
        draft.attributes.edzettseg = index
      })
    useCheck().chooseKind('poison')
    const now = (index: number) => useCharacters().getUndeleted(ids[index])!
    const type = (index: number, face: number) => useEverybody().rollFor(now(index), [[face]])
    return { ids, campaignId, now, type, restart, logged: () => logOf(store.db, campaignId) }
  }

  it('a call keeps its time, by which the players’ screen knows it from an old one', async () => {
    const { ids, restart } = await open()
    const before = new Date().toISOString()
    await useEverybody().call(ids)
    await restart()
    expect(useEverybody().open.at >= before).toBe(true)
  })

  it('a saved check gives its name and its secrecy to the roll and the log, and no later check has the name', async () => {
    const { restart, logged } = await open()
    useCheck().startSaved({ name: 'A bor', setup: useCheck().setup, secret: true })
    await useEverybody().call()
    useCheck().chooseKind('skill')
    await restart()
    useEverybody().show()
    await useEverybody().call()
    expect(useEverybody().open).toMatchObject({ name: 'A bor', secret: true })
    expect((await logged()).map(({ partOf, secret }) => [partOf.name, secret])).toEqual(Array(6).fill(['A bor', true]))
    useCheck().chooseKind('poison')
    await useEverybody().call()
    expect(useEverybody().open.name).toBeUndefined()
  })

  it('each rolls with their own terms, and the rows wait across a restart and another check', async () => {
    const { now, type, restart, logged } = await open()
    useCharacters().edit(now(1).id, (draft) => draft.fortelyok.push({ id: 'meregallo', name: 'Méregálló', fok: 1 }))
    await useEverybody().call(useEverybody().chosen.map(({ id }) => id))
    // Only k20 has Méregálló.
    const needs = edition.id === 'k20' ? [5, 3, 3] : [5, 4, 3]
    expect(useEverybody().rows.map(({ attempt }) => attempt.rolls.rolls[0].needs)).toEqual(needs)
    await type(0, 4)
    useCheck().chooseKind('skill')
    await restart()
    expect([useEverybody().isShown, outcomes()]).toEqual([false, ['failure', undefined, undefined]])
    useEverybody().show()
    await type(1, needs[1])
    await type(0, 6)
    expect(outcomes()).toEqual(['failure', 'success', undefined])
    await useEverybody().rollRest()
    const { uid } = useEverybody().open!
    expect((await logged()).map(({ partOf }) => partOf?.id)).toEqual([uid, uid, uid])
    expect(() =>
      rollRow(useCheck().checkContext, useEverybody().open!, now(0), { roll: () => 6, rollId: uid }),
    ).toThrow()
  })

  it('called again, it waits for those that it waited for, after a restart too', async () => {
    const { ids, restart } = await open()
    const waiting = () => useEverybody().waiting.map(({ id }) => id)
    await useEverybody().call(ids.slice(1))
    await useEverybody().rollRest()
    await restart()
    await useEverybody().callAgain()
    expect(waiting()).toEqual(ids.slice(1))
    await useEverybody().call()
    await useEverybody().callAgain()
    expect(waiting()).toEqual([])
  })

  it('is one action, and a second call replaces the first until it is undone', async () => {
    const { campaignId, logged } = await open()
    await useEverybody().call()
    const first = useEverybody().open
    await useEverybody().call()
    expect(await logged()).toHaveLength(6)
    await useActions().run('actions.step', { scope: { campaignId }, direction: 'undo' })
    expect([useEverybody().open, (await logged()).length]).toEqual([first, 3])
  })

  it('calls the party unless the foes are asked for, and one who may not roll fails', async () => {
    const { ids, now } = await open()
    useParty().changeCamp(now(2))
    useCharacters().edit(ids[0], (draft) => (draft.wounds.state = 'unconscious'))
    useCheck().start({ attributes: ['gyorsasag'], called: [], target: 5 })
    await useEverybody().call(useEverybody().chosen.map(({ id }) => id))
    expect(outcomes()).toEqual(['failure', undefined])
    useEverybody().camp = 'foe'
    expect(useEverybody().chosen.map(({ id }) => id)).toEqual([ids[2]])
  })

  it('the poison acts once, and a Szilánk rerolls one row and takes its poison back', async () => {
    const { now, type } = await open()
    const poison = { ...bookPoisons(edition)[2], failed: { statuses: [], changes: [], ep: 2, fp: 0 } }
    await useEverybody().call(useEverybody().chosen.map(({ id }) => id))
    await type(0, 1)
    await type(1, 1)
    await type(2, 6)
    await useEverybody().letPoisonAct(poison)
    await useEverybody().letPoisonAct(poison)
    const wounds = () => [0, 1, 2].map((index) => now(index).wounds.ep)
    expect(wounds()).toEqual([2, 2, 0])
    if (!usesOf(edition).includes('reroll')) return
    await spendSzilankPoints(spendingOf(now(0), 'reroll'), '', [[6]])
    expect([outcomes(), wounds()]).toEqual([
      ['success', 'failure', 'success'],
      [0, 2, 0],
    ])
    expect(useEverybody().failed.map(({ id }) => id)).toEqual([now(1).id])
  })

  it('a secret roll is secret in the log, alone or together, and single results stay with their rollers', async () => {
    const { ids, logged } = await open()
    const check = useCheck()
    check.keep({ isSecret: true })
    await useEverybody().call(useEverybody().chosen.map(({ id }) => id))
    check.keep({ isSecret: false })
    await useEverybody().rollRest()
    check.start({ attributes: ['edzettseg'], called: [], target: 5 })
    for (const [index, face] of [1, 6].entries()) {
      check.chooseTeam(ids[index])
      rollAttempt([[face]])
      check.keep({ isSecret: true })
    }
    expect(ids.map((id) => check.lastRollOf(id)?.outcome)).toEqual(['failure', 'success', undefined])
    expect(ids.map((id) => check.lastRollOf(id)?.secret)).toEqual([undefined, true, undefined])
    expect((await logged()).filter(({ secret }) => secret)).toHaveLength(4)
  })
})

it("a foe's success is bad for the party", () => {
  const tones = (camp) => ['success', 'failure', 'dodged', 'tie'].map((outcome) => outcomeForParty(outcome, camp))
  expect([tones('friend'), tones('foe')]).toEqual([
    ['good', 'bad', 'bad', 'even'],
    ['bad', 'good', 'good', 'even'],
  ])
  expect([campServedBy('friend', 'friend'), campServedBy('foe', 'foe'), campServedBy('foe')]).toEqual([
    'foe',
    'friend',
    'foe',
  ])
})

it('fortélyok of one family are one choice, unless several are called', () => {
  const [first, second, third] = ['erdős', 'puszta', 'barlangi'].map((name) => ({ name: `Tájtípus: ${name}` }))
  const other = { name: 'Írástudó' }
  expect(fortelyokInFamilies([other, first, second, third])).toEqual({
    single: [other],
    families: [['Tájtípus', [first, second, third]]],
  })
  expect(fortelyokInFamilies([{ ...first, call: {} }, { ...second, call: {} }, third]).families).toEqual([])
})
