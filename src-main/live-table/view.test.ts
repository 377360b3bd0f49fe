// What the players get, on a real table.
import { randomUUID } from 'node:crypto'
import { describe, expect, it, vi } from 'vitest'
import { creationOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { CURRENT_EDITION, EDITIONS } from '@shared/editions'
import { giveFighterEffect } from '@shared/game/fight/turns/effects'
import { endFight } from '@shared/game/fight/turns/ending'
import { encounterToReplay } from '@shared/game/fight/turns/replay'
import { disband, formUp, markFallen } from '@shared/game/fight/turns/roster'
import { passTurn } from '@shared/game/fight/turns/rounds'
import { newScene } from '@shared/game/scenes/schema'
import { melee } from '@shared/game/testing/characters'
import { fighterSeenAs, seenIdOf } from '@shared/live-table/view/fight'
import { callOnScreen, lastBlowIn, lastRollOnScreen, newestRolls } from '@shared/live-table/view/latest'
import { describeSeenName } from '@shared/wording/seen-names'
import { pictureOf } from '../files/testing/secrets'
import { pictureHash } from '../storage/pictures'
import { ViewBroadcaster } from './view-broadcaster'
import { caughtUp, kmAt } from './testing/km'
import { deviceAt, openTable } from './testing/table'

const PLAIN = { level: 3, skills: { Kardvívás: 3 }, weapons: [melee('Kard, hosszú')] }
const ERO = { attributes: ['ero'], called: [], target: 5 }
const SIDES = ['Csapat', 'Ellenség']
const [ANNA, ORC_1, ORC_2, ORC_3] = [1, 2, 3, 4]

const named = (name) => describeSeenName(name, 'hu')
/** Ids, times and the socket's own count of messages differ from run to run. */
const withoutIds = (bytes) =>
  bytes
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'id')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'time')
    .replace(/3\d+\[\{\}\]/g, '')

async function table(edition) {
  const host = await openTable(edition)
  const km = kmAt(host, edition)
  const anna = await km.add({ ...PLAIN, name: 'Anna' })
  const orc = await km.add({ ...PLAIN, name: 'Ork', kind: 'njk', portrait: pictureOf('Ork') })
  const phone = await host.seat(anna)
  const seen = async () => (await caughtUp(phone), phone.view.shared)
  const order = async () => (await seen()).fight.fighters.map(named)
  /** What the phone is sent while that happens. */
  async function sentBy(work) {
    await seen()
    phone.bytes = ''
    await work()
    await seen()
    return withoutIds(phone.bytes)
  }
  const orcs = (count) => km.prepare('Rajtaütés', SIDES, [anna, 0], [orc, 1, count])
  return { host, km, anna, orc, phone, seen, order, sentBy, orcs }
}

describe.each(EDITIONS)('$id', (edition) => {
  it('the second JK of a name has her number in the party, a roll and the order, whoever joined first', async () => {
    const { km, seen, order, anna, orc } = await table(edition)
    const second = await km.add({ ...PLAIN, name: 'Anna' })
    await km.check(second, ERO)
    expect((await seen()).party.find(({ id }) => id === second).name).toBe('Anna (2)')
    expect(newestRolls(await seen())[0].who.map(named)).toEqual(['Anna (2)'])
    const fight = await km.prepare('Rajtaütés', SIDES, [second, 0], [anna, 0], [orc, 1])
    await fight.round({ 1: 9, 2: 5, 3: 1 })
    expect(await order()).toEqual(['Anna (2)', 'Anna', 'Ellenfél 1'])
    await fight.strike(1, 3, { hit: true })
    expect(lastBlowIn(await seen()).who.map(named)).toEqual(['Anna (2)'])
  })

  it('a fight is seen once it runs: order, turn, next, and numbered foes with a word for their state', async () => {
    const { seen, order, orcs, anna } = await table(edition)
    const fight = await orcs(2)
    expect((await seen()).fight).toBeUndefined()
    await fight.round({ [ANNA]: 5, [ORC_1]: 2, [ORC_2]: 8 })
    expect(await order()).toEqual(['Ellenfél 2', 'Anna', 'Ellenfél 1'])
    const { fighters, ...state } = (await seen()).fight
    expect(state).toEqual({ id: fight.id, phase: 'turns', round: 1, turn: fighters[0].id, next: fighters[1].id })
    expect(fighters[0]).toEqual({ id: expect.any(String), camp: 'foe', number: 2, condition: 'unhurt' })

    await fight.strike(ORC_2, ANNA, { hit: true })
    const { party } = await seen()
    const blow = lastBlowIn(await seen())
    expect(blow).toMatchObject({ who: [{ number: 2 }], dice: [], outcome: 'success' })
    expect(blow.about.events[0].harm.ep).toBe(party.find(({ id }) => id === anna).ep)
    expect(blow.about.events[0]).not.toHaveProperty('what')

    await fight.strike(ANNA, ORC_1, { hit: true })
    const { about, dice } = lastBlowIn(await seen())
    expect(about.events[0]).toMatchObject({ what: 'Kard, hosszú', whom: { number: 1 }, isWounded: true })
    expect(about.events[0]).not.toHaveProperty('harm')
    expect(dice[0]).toEqual({
      role: 'roll',
      faces: edition.fights.faces,
      face: edition.fights.faces / 2,
      typed: false,
      bonus: expect.any(Number),
    })
    await fight.take(markFallen, ORC_2)
    const words = (await seen()).fight.fighters.map(({ condition }) => condition)
    expect([words[0], words[2]]).toEqual(['down', expect.stringMatching(/hurt$/)])
    expect(words[2]).not.toBe('unhurt')
    await fight.take(endFight)
    expect((await seen()).fight).toBeUndefined()
    expect(newestRolls(await seen())[0].about.events.at(-1)).toEqual({ kind: 'ended' })
  })

  it('a fight with a hidden fighter sends the same bytes as one without, the initiative report included', async () => {
    async function played(hasHidden) {
      const { sentBy, orcs } = await table(edition)
      const fight = await orcs(hasHidden ? 3 : 2)
      const last = hasHidden ? ORC_3 : ORC_2
      if (hasHidden) await fight.show([ORC_2], { hidden: true })
      await fight.show([ORC_1, ORC_2, last], { showsName: true })
      return sentBy(async () => {
        await fight.round({ [ANNA]: 8, [ORC_1]: 4, [ORC_2]: 6, [last]: 2 })
        await fight.strike(ANNA, last, { hit: false })
        if (hasHidden) await fight.take(passTurn)
        await fight.strike(ORC_1, ANNA, { hit: false })
        if (hasHidden) await fight.strike(ORC_1, ORC_2, { hit: false, veLoss: 0 })
      })
    }
    const bytes = await played(false)
    expect(bytes).toContain('"kind":"initiative"')
    expect(bytes).toContain('"name":"Ork","camp":"foe","number":2')
    expect(await played(true)).toBe(bytes)
  })

  it('a foe is hidden until it appears, as the last by number, and its earlier doings stay unseen', async () => {
    const { km, seen, order, orcs } = await table(edition)
    const fight = await orcs(3)
    await fight.show([ORC_1], { hidden: true })
    await fight.round({ [ANNA]: 2, [ORC_1]: 9, [ORC_2]: 7, [ORC_3]: 5 })
    expect(await order()).toEqual(['Ellenfél 1', 'Ellenfél 2', 'Anna'])
    const meant = (index) => fighterSeenAs(km.data(), fight.stored(), seenIdOf(fight.stored().fighters[index]))?.id
    expect([meant(1), meant(2)]).toEqual([undefined, ORC_2])
    await fight.strike(ORC_1, ANNA, { hit: true })
    const wound = lastBlowIn(await seen())
    expect(wound.about.events[0]).toEqual({
      kind: 'harmed',
      whom: wound.who[0],
      isWounded: true,
      harm: expect.any(Object),
    })

    const { rolls } = await seen()
    await fight.show([ORC_1], { hidden: false })
    expect(await order()).toEqual(['Ellenfél 3', 'Ellenfél 1', 'Ellenfél 2', 'Anna'])
    expect((await seen()).rolls).toEqual(rolls)
    await fight.take(endFight)
    const again = encounterToReplay(km.data(), fight.stored(), randomUUID(), '')
    expect(again.fighters.map(({ forPlayers }) => forPlayers)).toEqual([
      undefined,
      { hidden: true },
      undefined,
      undefined,
    ])
  })

  it('secret effects change no byte: not a total, a die, the boxes or a shown VÉ', async () => {
    const changes = [
      ...['te', 've', 'maxEp', 'foeTe'].map((target) => ({ target, amount: 3 })),
      { target: 'attributeCheck', amount: 2, steps: -1 },
    ]
    const curse = { kind: 'own', id: '', name: 'Átok', secret: true, changes }
    async function played(isCursed) {
      const { km, anna, sentBy, orcs } = await table(edition)
      const fight = await orcs(1)
      await fight.show([ORC_1], { showsVe: true })
      await fight.round({ [ANNA]: 8, [ORC_1]: 2 })
      return sentBy(async () => {
        for (const who of isCursed ? [ANNA, ORC_1] : []) await fight.take(giveFighterEffect, who, curse)
        await km.check(anna, { ...ERO, target: 1 })
        if (isCursed) await km.check(anna, ERO, { secret: true })
        await fight.strike(ANNA, ORC_1, { hit: false })
      })
    }
    const bytes = await played(false)
    expect(bytes).toMatch(/"bonus":\d.*"ve"\].*"bonus":\d/)
    expect(await played(true)).toBe(bytes)
  })
})

it('a name for players, the true name, the portrait and the VÉ are seen only while they are shown', async () => {
  const { seen, order, orcs, phone } = await table(CURRENT_EDITION)
  const fight = await orcs(3)
  await fight.round({ [ANNA]: 9, [ORC_1]: 7, [ORC_2]: 5, [ORC_3]: 3 })
  const portrait = { type: 'picture', picture: pictureHash(pictureOf('Ork')) }
  expect(await phone.refusal(portrait)).toBeDefined()
  await fight.show([ORC_1, ORC_3], { name: 'Csuklyás' })
  expect(await order()).toEqual(['Anna', 'Csuklyás 1', 'Ellenfél 2', 'Csuklyás 2'])
  await fight.show([ORC_3], { showsName: true, showsPortrait: true, showsVe: true })
  expect(await order()).toEqual(['Anna', 'Csuklyás', 'Ellenfél 2', 'Ork'])
  expect((await seen()).fight.fighters.map(({ ve }) => typeof ve).lastIndexOf('undefined')).toBe(2)
  expect(await phone.send(portrait)).toEqual({ value: pictureOf('Ork') })
  await fight.show([ORC_3], { hidden: true })
  expect(await phone.refusal(portrait)).toBeDefined()
  expect(JSON.stringify(await seen())).not.toContain('"Ork"')
})

it('a formation is hidden with its members, and they stay so when it breaks up', async () => {
  const edition = EDITIONS.find(({ fights }) => fights.formations)
  const { order, orcs } = await table(edition)
  const fight = await orcs(4)
  await fight.take(formUp, [ORC_1, ORC_2, ORC_3], 'Őrség')
  await fight.show([6], { hidden: true })
  await fight.round({ [ANNA]: 9, 5: 1, 6: 1 })
  expect(await order()).toEqual(['Anna', 'Ellenfél 1'])
  await fight.take(disband, 6)
  expect(await order()).toEqual(['Anna', 'Ellenfél 1'])
})

it("of several fights the screen has the JKs', a seat its own, and nobody one of NJKs alone", async () => {
  const { host, km, orc, seen, orcs } = await table(CURRENT_EDITION)
  const screen = await deviceAt(host.table.status.open.screenLink)
  const trial = await km.prepare('Próba', SIDES, [orc, 0, 1], [orc, 1, 1])
  await trial.round({ 1: 5, 2: 3 })
  await trial.strike(1, 2, { hit: true })
  expect([(await seen()).fight, (await seen()).rolls]).toEqual([undefined, {}])
  const [first, second] = host.party.filter(({ kind }) => kind === 'jk')
  const bridge = await km.prepare('Híd', SIDES, [first.id, 0], [second.id, 0], [orc, 0, 1], [orc, 1, 1])
  const cellar = await orcs(1)
  await cellar.round({ 1: 5, 2: 3 })
  await bridge.round({ 1: 1, 2: 2, 3: 3, 4: 4 })
  await caughtUp(screen)
  expect([screen.view.shared.fight.id, (await seen()).fight.id]).toEqual([bridge.id, cellar.id])
  expect(screen.view.shared.fight.fighters.map(named)).toEqual(expect.arrayContaining(['Szövetséges 1', 'Ellenfél 1']))
})

it("a JK's roll is seen without its target until that is shown, and an NJK's of the same name never", async () => {
  const { host, km, anna, orc, seen } = await table(CURRENT_EDITION)
  await km.check(await km.add({ name: 'Anna', kind: 'njk' }), ERO)
  expect((await seen()).rolls).toEqual({})
  const id = await km.check(anna, ERO)
  const die = { role: 'roll', faces: 6, face: 3, typed: false, bonus: 0 }
  expect((await seen()).rolls[id]).toMatchObject({ who: [{ characterId: anna }], outcome: 'failure' })
  expect((await seen()).rolls[id].dice).toEqual([die])
  await host.perform({ kind: 'roll', id, set: { targetShown: true } })
  expect((await seen()).rolls[id].dice).toEqual([{ ...die, target: 5 }])
  await host.perform({ kind: 'roll', id, set: { struck: true } })
  expect((await seen()).rolls).toEqual({})

  await km.call([anna, orc], ERO, true)
  expect((await seen()).call).toBeUndefined()
  await km.call([anna, orc], ERO)
  expect((await seen()).call).toEqual({
    id: expect.any(String),
    at: expect.any(String),
    about: { kind: 'check', attributes: ['ero'], called: [] },
    rows: [{ characterId: anna, dice: [] }],
  })
  await km.answer(orc)
  await km.answer(anna)
  await km.setTable({ openRoll: { ...km.data().table.openRoll, targetShown: true } })
  expect((await seen()).call).toMatchObject({ target: 5, rows: [{ outcome: 'failure' }] })
  expect(newestRolls(await seen()).map(({ dice }) => dice)).toEqual([[{ ...die, target: 5 }]])
})

it('a call gives way on the screen to a later blow, and comes back with an answer or a new call', async () => {
  const { host, km, anna, seen, orcs } = await table(CURRENT_EDITION)
  const isOnScreen = async () => callOnScreen(await seen()) !== undefined
  const called = [anna, host.party[0].id]
  await km.call(called, ERO)
  const fight = await orcs(2)
  await fight.show([ORC_2], { hidden: true })
  await fight.round({ [ANNA]: 9, [ORC_1]: 5, [ORC_2]: 2 })
  await fight.strike(ORC_2, ANNA, { hit: false })
  expect(await isOnScreen()).toBe(true)
  await fight.strike(ANNA, ORC_1, { hit: false })
  expect([await isOnScreen(), (await seen()).call.rows.length]).toEqual([false, 2])
  await km.answer(anna)
  expect(await isOnScreen()).toBe(true)
  await fight.strike(ORC_1, ANNA, { hit: false })
  expect(await isOnScreen()).toBe(false)
  await km.call(called, ERO)
  expect(await isOnScreen()).toBe(true)
  await fight.take(endFight)
  expect(await isOnScreen()).toBe(false)
})

it('a call that all have answered gives way to the next roll, and one that waits stands beside it', async () => {
  const { host, km, anna, seen } = await table(CURRENT_EDITION)
  const onScreen = async () => [callOnScreen(await seen()) !== undefined, lastRollOnScreen(await seen())?.about.kind]
  await km.check(anna, ERO)
  await km.call([anna, host.party[0].id], ERO)
  await km.answer(anna)
  expect(await onScreen()).toEqual([true, undefined])
  await km.check(anna, ERO)
  expect(await onScreen()).toEqual([true, 'check'])
  await km.answer(host.party[0].id)
  expect((await onScreen())[0]).toBe(true)
  await km.check(anna, ERO)
  expect(await onScreen()).toEqual([false, 'check'])
})

it('the party, the diary and the present scene follow the KM, and a picture is served only while it is shown', async () => {
  const { host, km, orc, seen, phone } = await table(CURRENT_EDITION)
  const { campaignId } = host
  const create = (kind, value) =>
    host.perform(creationOf(kind, idInCampaign(campaignId, value.id), { ...value, campaignId, deleted: false }))
  const isInParty = async () => (await seen()).party.some(({ id }) => id === orc)
  await host.change(orc, { kind: 'jk' })
  expect(await isInParty()).toBe(true)
  await host.change(orc, { archived: true })
  expect(await isInParty()).toBe(false)

  const entry = { id: randomUUID(), date: '2026-01-01', title: 'Gázló', text: 'Farkasok.' }
  await create('diaryEntry', { ...entry, shown: true })
  for (let day = 10; day < 22; day += 1) await create('diaryEntry', { id: randomUUID(), date: `2026-01-${day}` })
  const hash = await host.km.ask('pictures.add', { dataUrl: pictureOf('Kapu') })
  const scene = {
    ...newScene(randomUUID(), 'Kapu', 1),
    text: 'Zárva.',
    pictures: [{ hash, caption: 'Kapu', shown: true }],
  }
  await create('scene', scene)
  const picture = { type: 'picture', picture: hash }
  expect((await seen()).shown).toEqual({ diary: [entry] })
  expect(await phone.refusal(picture)).toBeDefined()
  await km.setTable({ scene: scene.id })
  expect((await seen()).shown.scene).toEqual({ name: '', text: '', pictures: [{ picture: hash, caption: 'Kapu' }] })
  expect(await phone.refusal(picture)).toBeUndefined()
  const change = (kind, { id }, set) => host.perform({ kind, id: idInCampaign(campaignId, id), set })
  await change('scene', scene, { shown: true, pictures: [{ hash, caption: 'Kapu' }] })
  await change('diaryEntry', entry, { shown: null })
  expect((await seen()).shown).toEqual({ scene: { name: 'Kapu', text: 'Zárva.', pictures: [] }, diary: [] })
  expect(await phone.refusal(picture)).toBeDefined()
})

it('a blow sends the same bytes and reads as much in an old campaign and a long fight as in new ones', async () => {
  async function blow(isOld) {
    const { host, km, anna, sentBy, orcs } = await table(CURRENT_EDITION)
    const fight = await orcs(2)
    await fight.round({ [ANNA]: 9, [ORC_1]: 5, [ORC_2]: 2 })
    if (isOld) {
      const roll = { who: ['Anna'], by: [anna], about: { kind: 'check', ...ERO }, dice: [] }
      const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString()
      await host.perform(...Array.from({ length: 300 }, (_, index) => km.entry({ ...roll, at: daysAgo(index + 1) })))
      for (let count = 0; count < 30; count += 1) await km.add({ kind: 'njk' })
      const story = Array.from({ length: 300 }, () => ({ round: 1, kind: 'passed', who: ORC_1 }))
      await host.perform({ kind: 'encounter', id: fight.key, set: { story } })
    }
    const data = km.data()
    const broadcaster = new ViewBroadcaster(data, () => 'hu')
    broadcaster.add({ role: { kind: 'seat', characterId: anna }, send: () => undefined })
    const bytes = await sentBy(() => fight.strike(ANNA, ORC_1, { hit: true }))
    broadcaster.noteChanged([
      { kind: 'encounter', id: fight.key },
      { kind: 'character', id: anna },
    ])
    const parse = vi.spyOn(JSON, 'parse')
    broadcaster.flush()
    const read = parse.mock.calls.map(([text]) => text.length)
    parse.mockRestore()
    return { bytes, read }
  }
  const fresh = await blow(false)
  expect(fresh.bytes.length).toBeLessThan(1500)
  expect(fresh.read.length).toBeGreaterThan(0)
  expect(await blow(true)).toEqual(fresh)
})
