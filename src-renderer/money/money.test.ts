// Looting and paying, through the window's real stores.
import { randomUUID } from 'node:crypto'
import { describe, expect, it, vi } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { endFight } from '@shared/game/fight/turns/ending'
import { encounterToReplay } from '@shared/game/fight/turns/replay'
import { formUp, joinEncounter, markFallen } from '@shared/game/fight/turns/roster'
import { PURSE } from '@shared/game/money/treasure'
import { characterKit, melee } from '@shared/game/testing/characters'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { requestUndoOrRedo: requestUndoOrRedo } = await import('../app/undo')
const { useFight } = await import('../fight/fight')
const { useCharacters } = await import('../roster/characters')
const { loadUnendedEncounters, lootOffer } = await import('./fight-loot')
const { EVENLY, useHandOut } = await import('./hand-out')
const { usePartyMembers } = await import('./party')
const { usePayment } = await import('./payment')
const { purseEdits, purseNow } = await import('./purse')

const coins = (gold, silver = 0, copper = 0) => ({ gold, silver, copper })
const until = (isSo) => vi.waitFor(() => expect(isSo()).toBeTruthy(), { interval: 1 })
const now = (id) => useCharacters().loaded.get(id)

describe.each(EDITIONS)('in $id', (edition) => {
  async function open() {
    const { store, campaignId } = storeWithParty(edition)
    const service = serviceOn(store)
    async function start() {
      await openWindow(service, campaignId)
      const members = usePartyMembers()
      await until(() => members.value.length > 0)
      return members.value.map(({ id }) => id)
    }
    const ids = await start()
    for (const id of ids) await useCharacters().edit(id, (draft) => (draft.money = coins(1)))
    return { ids, restart: start, undo: (scope = { campaignId }) => requestUndoOrRedo(scope, 'undo') }
  }

  async function pay(changes, payerId?) {
    const { form, holders, confirm } = usePayment(payerId)
    await until(() => holders.value.length > 2)
    Object.assign(form, changes)
    await confirm()
  }

  /** The bandit itself and copies 1 and 2 fall, copy 3 stands, and so does the hero. */
  async function fightBandits(heroId, inFormation = false) {
    const bandit = characterKit(edition).character({
      name: 'Bandita',
      kind: 'njk',
      weapons: [melee('Tőr'), melee('Tőr', { quality: 1 })],
      shield: { size: 'kis' },
      money: coins(0, 4),
    })
    await useCharacters().add(bandit)
    const fight = useFight()
    fight.create()
    await until(() => fight.encounter)
    const joins = [
      [now(heroId), 0],
      [bandit, 1],
      [bandit, 1, 3],
    ]
    fight.act((start) => joins.reduce((each, how) => joinEncounter(fight.context, each, ...how), start), 'join')
    if (inFormation) fight.act((each) => formUp(fight.context, each, [3, 4, 5], 'Sor'), 'form')
    for (const id of inFormation ? [6] : [2, 3, 4]) fight.act((each) => markFallen(fight.context, each, id), 'fall')
    expect(lootOffer().sources()).toEqual([])
    fight.act((each) => endFight(fight.context, each), 'end')
    await useActions().whenSaved()
    return bandit.id
  }

  async function loot(choose) {
    await loadUnendedEncounters()
    const { form, members, confirm } = useHandOut(lootOffer())
    await until(() => members.value.length > 0)
    choose(form)
    await confirm()
  }
  const lootable = () =>
    lootOffer()
      .sources()
      .map(({ name, treasure }) => `${name}: ${treasure.weapons.length}, ${treasure.money.silver}`)

  it('offers as payee everybody but one who pays alone', async () => {
    const { ids } = await open()
    const { form, payees } = usePayment(ids[0])
    await until(() => payees.value.length > 2)
    const offered = () => payees.value.map(({ id }) => id)
    expect(offered()).toEqual([PURSE, ...ids.slice(1)])
    form.ticked[ids[1]] = true
    expect(offered()).toEqual([PURSE, ...ids])
    form.isFromPurse = true
    expect(offered()).toEqual(ids)
  })

  it('loots each of the fallen once, and a copy at no cost to its NJK, across an undo and a restart', async () => {
    const { ids, restart, undo } = await open()
    const [hero] = ids
    const bandit = await fightBandits(hero)
    const [armed, whole] = [now(hero).weapons.length, now(bandit)]
    expect(lootable()).toEqual(['Bandita: 2, 4', 'Bandita 1: 2, 4', 'Bandita 2: 2, 4'])

    await loot(({ rows }) => {
      rows[0].taking.takesMoney = false
      rows[1].taking.receivers.fill(hero)
      rows[2].taking.receivers[1] = hero
    })
    expect(now(bandit)).toEqual(whole)
    expect(
      now(hero)
        .weapons.slice(armed)
        .map(({ quality }) => quality),
    ).toEqual([0, 1, 1])
    await restart()
    await until(() => useFight().encounter)
    expect([lootable(), purseNow()]).toEqual([['Bandita: 2, 4', 'Bandita 2: 1, 0'], coins(0, 8)])

    await loot((form) => {
      form.moneyTo = EVENLY
      form.rows[0].taking.receivers.fill(ids[1])
    })
    expect(now(bandit)).toMatchObject({ weapons: [], money: coins(0) })
    expect(lootable()).toEqual(['Bandita 2: 1, 0'])
    expect(ids.reduce((sum, id) => sum + now(id).money.silver * 10 + now(id).money.copper, 0)).toBe(40)

    await undo()
    await undo()
    expect([lootable().length, purseNow(), now(hero).weapons.length]).toEqual([3, coins(0), armed])
    expect(now(bandit)).toEqual(whole)
  })

  it('plays a looted fight again with the foes as they began, and again after that', async () => {
    const { ids, restart } = await open()
    const bandit = await fightBandits(ids[0])
    const foes = () =>
      useFight()
        .rows.slice(1)
        .map(({ name, weapon, te, ve }) => [name, weapon, te.total, ve.total])
    async function playAgain() {
      const { add, context, encounter } = useFight()
      add(encounterToReplay(context, encounter, randomUUID(), 'Újra'), 'again')
      await until(() => useFight().encounter?.phase === 'prepared')
      await useActions().whenSaved()
      await restart()
      await until(() => useFight().encounter?.phase === 'prepared')
      return foes()
    }
    const first = useFight().openId
    const unlooted = await playAgain()
    const preparedBefore = useFight().openId
    useFight().open(first)
    await until(() => useFight().encounter?.phase === 'ended')
    await loot(({ rows }) => (rows[0].taking.receivers[0] = ids[0]))
    await loot(({ rows }) => rows[0].taking.receivers.fill(ids[0]))
    expect([now(bandit).weapons, now(bandit).shield]).toEqual([[], undefined])

    expect(await playAgain()).toEqual(unlooted)
    expect(unlooted[0][1]).toContain('Tőr')
    const { act, context } = useFight()
    act((each) => endFight(context, markFallen(context, each, 2)), 'end')
    expect(lootOffer().sources()[0].treasure.weapons).toHaveLength(2)
    expect(await playAgain()).toEqual(unlooted)
    expect(now(bandit).weapons).toEqual([])
    useFight().open(preparedBefore)
    await until(() => useFight().encounter?.id === preparedBefore)
    expect(foes()).toEqual(unlooted)
  })

  it.runIf(edition.fights.formations)('offers the members of a fallen formation', async () => {
    await fightBandits((await open()).ids[0], true)
    expect(lootable()).toEqual(['Bandita 1: 2, 4', 'Bandita 2: 2, 4', 'Bandita 3: 2, 4'])
  })

  it('pays as one action, and an overdraft changes nothing', async () => {
    const { ids, undo } = await open()
    const money = () => ids.map((id) => now(id).money)
    await pay({ bill: coins(0, 0, 5 * ids.length) })
    expect(money()).toEqual(ids.map(() => coins(0, 9, 5)))
    await pay({ bill: coins(0, 9), payeeId: PURSE }, ids[0])
    const before = money()
    await expect(pay({ bill: coins(0, ids.length), isFromPurse: false })).rejects.toThrow(now(ids[0]).name)
    expect([money(), purseNow()]).toEqual([before, coins(0, 9)])
    await useActions().perform({ name: 'rates' }, ...purseEdits(purseNow(), { silverPerGold: 10, copperPerSilver: 4 }))
    await pay({ bill: coins(0, 0, 1) })
    expect([money(), purseNow()]).toEqual([before, coins(0, 8, 3)])
    for (let step = 0; step < 4; step += 1) await undo()
    expect([money(), purseNow()]).toEqual([ids.map(() => coins(1)), coins(0)])
  })

  it('refuses to undo a gift of money that has been spent', async () => {
    const { ids, undo } = await open()
    await pay({ bill: coins(1), payeeId: ids[1] }, ids[0])
    await pay({ bill: coins(1) }, ids[1])
    await expect(undo({ characterId: ids[0] })).rejects.toThrow('changed-since')
    expect([now(ids[0]).money, now(ids[1]).money]).toEqual([coins(0), coins(1)])
  })

  it('refuses to undo the looting of a weapon that is gone', async () => {
    const { ids, undo } = await open()
    const bandit = await fightBandits(ids[0])
    await loot(({ rows }) => (rows[0].taking.receivers[0] = ids[0]))
    await useCharacters().edit(ids[0], (draft) => draft.weapons.pop())
    await expect(undo({ characterId: bandit })).rejects.toThrow('changed-since')
  })
})
