// What a player does from a phone, on the real server.
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { CURRENT_EDITION, EDITIONS } from '@shared/editions'
import { newDose } from '@shared/game/poison/dose'
import { poisonSchema } from '@shared/game/poison/schema'
import { STAYING_ALIVE } from '@shared/game/table/situations'
import { actionOfCommand } from '@shared/live-table/commands/command'
import { playerActions } from '../storage/player-actions'
import { readRollLog } from '../storage/rolls'
import { hostCommandContext } from './command-context'
import { StoredCampaignData } from './stored-campaign-data'
import { ERO_CHECK, messageOf, tableWithPlayer } from './testing/samples'

const curse = (...changes) => [{ uid: 'e', kind: 'own', id: '', name: 'Titkos átok', secret: true, changes }]
const logOf = ({ store, campaignId }) => readRollLog(store.db, campaignId)
const actionsOf = ({ store, campaignId }) => playerActions(store.db, campaignId)
const undoLast = (host) =>
  host.km.ask('actions.step', { scope: { actionId: actionsOf(host)[0].actionId }, direction: 'undo' })
const check = (face?: number) => ({ kind: 'check', setup: ERO_CHECK, typed: [[face]] })

it('a player rerolls a resistance that the KM rolled, learns nothing of the poison, and has no offer of a secret one', async () => {
  const { host, id, phone, run } = await tableWithPlayer(CURRENT_EDITION)
  const failed = { statuses: [{ id: 'benultsag', name: 'Bénultság', grade: 1 }] }
  const poison = poisonSchema.parse({ id: 'titok', name: 'Méreg', strength: 5, failed, passed: { fp: 1 } })
  async function kmRolls(isSecret) {
    const pending = newDose(poison, { size: 'normal', isSecret, isFighting: false })
    const context = hostCommandContext(new StoredCampaignData(host.store, host.campaignId), randomUUID(), 'en')
    await host.perform(...actionOfCommand(context, id, { kind: 'resistance', pending, typed: [[1]] }).edits)
    await phone.send({ type: 'picture', picture: 'none' })
    return context.rollId
  }
  const secretId = await kmRolls(true)
  expect(phone.view.rolling.reroll).toBeUndefined()
  await expect(run({ kind: 'szilank', use: 'reroll', of: secretId })).rejects.toThrow('not-possible-now')
  expect(phone.bytes).not.toMatch(/titok|Méreg|benultsag/)

  const of = await kmRolls(false)
  await run({ kind: 'szilank', use: 'reroll', of, typed: [[6]] })
  expect(host.stored(id)).toMatchObject({ szilank: 2, wounds: { fp: 1 } })
  expect(phone.bytes).not.toMatch(/repeat|pending|titok/)
})

describe('a secret Előny or Hátrány', () => {
  it("leaves the player's own die in sight, and decides the outcome", async () => {
    const { host, id, phone, run } = await tableWithPlayer(CURRENT_EDITION)
    await host.change(id, { effects: curse({ target: 'attributeCheck', steps: -2 }) })
    // The host's dice are lower than a 6 nearly always.
    do {
      const rollId = await run({ ...check(6), setup: { ...ERO_CHECK, target: 6 } })
      const { dice, outcome } = logOf(host).at(-1)
      expect([dice[0].face, outcome === 'success']).toEqual([Math.min(...dice[0].thrown), dice[0].face === 6])
      expect(phone.view.shared.rolls[rollId]).toMatchObject({ outcome, dice: [{ face: 6, typed: true }] })
    } while (logOf(host).at(-1).outcome === 'success')
    expect(phone.bytes).not.toMatch(/dvantage|seenFace|thrown/)
  })

  it('that cancels an open one shows the better of the two dice, and counts the first', async () => {
    const { host, id, phone, run } = await tableWithPlayer(CURRENT_EDITION)
    const [open] = curse({ target: 'attributeCheck', steps: 1 })
    await host.change(id, {
      effects: [{ ...open, uid: 'open', secret: undefined }, ...curse({ target: 'attributeCheck', steps: -1 })],
    })
    const rollId = await run({ ...check(), typed: [[2, 6]] })
    expect(phone.view.shared.rolls[rollId]).toMatchObject({ outcome: 'failure', dice: [{ face: 6, advantage: 1 }] })
    expect(phone.view.rolling.reroll.dice).toMatchObject([{ advantage: 1 }])
    await expect(run({ ...check(), typed: [[2, 7]] })).rejects.toThrow('not-possible-now')
  })

  it("leaves a blow's damage the Előny that the player's own die has earned", async () => {
    const { host, id, phone, run } = await tableWithPlayer(CURRENT_EDITION)
    const [open] = curse({ target: 'te', steps: 1 })
    await host.change(id, {
      effects: [{ ...open, uid: 'open', secret: undefined }, ...curse({ target: 'te', steps: -1 })],
    })
    const hitId = await run({ kind: 'blow', typed: [[3, 18]] })
    const rollId = await run({ kind: 'blow', hitId, typed: [[4, 15]] })
    expect([phone.view.shared.rolls[rollId].dice[0].face, logOf(host).at(-1).dice[0].face]).toEqual([15, 4])
  })
})

describe.each(EDITIONS)('in $id', (edition) => {
  it("a check by the host's die or a typed one is logged under the player, and only the KM can undo it", async () => {
    const { host, id, phone, run } = await tableWithPlayer(edition)
    await phone.edit({ notes: 'before' })
    const { of } = phone.view.own.undo
    const [thrown, typed] = [await run(check()), await run(check(5))]
    expect(phone.view.shared.rolls[thrown].dice).toMatchObject([{ faces: 6, typed: false }])
    expect(phone.view.shared.rolls[typed]).toMatchObject({
      outcome: 'success',
      dice: [{ face: 5, typed: true, target: 5 }],
    })
    expect(actionsOf(host)[0]).toMatchObject({ characterId: id, name: expect.stringContaining('Erő') })
    expect(phone.view.own.undo).toBeUndefined()
    for (const each of [of, typed])
      expect(await phone.refusal({ type: 'undo', id: randomUUID(), of: each })).toBe('only-the-km')
    await undoLast(host)
    expect(logOf(host).map(({ uid }) => uid)).toEqual([thrown])
  })

  it('a command that is sent twice happens once, and cannot overwrite a roll by its id', async () => {
    const { host, id, otherId, phone } = await tableWithPlayer(edition)
    const message = messageOf(check(1))
    expect(await Promise.all([phone.refusal(message), phone.refusal(message)])).toEqual([undefined, undefined])
    await host.restart()
    expect(await (await host.seat(id)).refusal({ ...message, command: check(6) })).toBeUndefined()
    expect(await (await host.seat(otherId)).refusal({ ...message, command: check(6) })).toBeDefined()
    expect(logOf(host)).toMatchObject([{ by: [id], dice: [{ face: 1 }] }])
  })

  it("what is the KM's to say, and a face that the die lacks, are refused", async () => {
    const { host, otherId, phone, aim, spell } = await tableWithPlayer(edition)
    const order = { spell, targets: [otherId] }
    const commands = [
      check(7),
      ...[{ secret: true }, { opponent: otherId }, { team: [otherId] }].map((more) => ({ ...check(), ...more })),
      ...[{ modifier: 5 }, { advantage: 1 }, { group: 'mental' }].map((more) => ({
        kind: 'check',
        setup: { ...ERO_CHECK, ...more },
      })),
      { kind: 'check', setup: STAYING_ALIVE },
      { kind: 'shot', ...aim, targetId: otherId },
      { kind: 'shot', ...aim, shot: { ...aim.shot, modifier: 9 } },
      { kind: 'cast', order: { ...order, modifier: 9 } },
      { kind: 'cast', order: { ...order, resists: { [otherId]: false } } },
      { kind: 'pay', bill: { gold: 1 }, others: [otherId] },
      { kind: 'pay', bill: { gold: -1 }, payeeId: otherId },
    ]
    for (const command of commands)
      expect(await phone.refusal(messageOf(command)), JSON.stringify(command)).toBeDefined()
    expect(actionsOf(host)).toEqual([])
  })

  it('a secret effect counts and does not show', async () => {
    const { host, id, phone, run, call } = await tableWithPlayer(edition)
    await host.change(id, { effects: curse({ target: 'attributeCheck', amount: -3 }) })
    const rollId = await run(check(6))
    expect(phone.view.shared.rolls[rollId]).toMatchObject({ outcome: 'failure', dice: [{ face: 6, bonus: 0 }] })
    // 6 against 5 beside a failure would read as a fault, and give the effect away.
    expect(phone.view.shared.rolls[rollId].dice[0].target).toBeUndefined()
    const plain = await run(check(1))
    expect(phone.view.shared.rolls[plain]).toMatchObject({ outcome: 'failure', dice: [{ target: 5 }] })
    await call([id])
    await run(check())
    expect(phone.view.rolling.call.bonus).toBe(0)
    expect(phone.bytes).not.toMatch(/átok|:-3\b/)
  })

  it('the dying check is against its own target, and a failure kills', async () => {
    const { host, id, phone, run } = await tableWithPlayer(edition)
    const { boxes } = phone.view.shared.party.find((jk) => jk.id === id)
    await host.change(id, { wounds: { ep: boxes, fp: 0, veLoss: 0 } })
    await run({ kind: 'check', setup: { ...STAYING_ALIVE, target: 1 }, typed: [[1]] })
    expect(host.stored(id).wounds.state).toBe('dead')
    await undoLast(host)
    expect(host.stored(id).wounds.state).toBeUndefined()
  })

  it('a call is answered once, by the one who is called, and a secret one by nobody', async () => {
    const { host, id, otherId, phone, run, call } = await tableWithPlayer(edition)
    const other = await host.seat(otherId)
    const rows = () => host.stored(host.campaignId, 'table').openRoll.rows.map(({ result }) => result?.outcome)
    const old = await call([id])
    const answer = { kind: 'answer', call: await call([id, otherId]), typed: [[1]] }
    await expect(run({ ...answer, call: old })).rejects.toThrow('not-possible-now')
    expect(phone.view.rolling.call.dice).toMatchObject([{ faces: 6 }])
    await run(answer)
    await expect(run({ ...answer, typed: [[6]] })).rejects.toThrow('not-possible-now')
    expect([rows(), phone.view.rolling.call]).toEqual([['failure', undefined], undefined])
    await run({ ...answer, typed: undefined }, other)
    expect(rows()).not.toContain(undefined)
    await host.km.ask('actions.step', { scope: { actionId: actionsOf(host)[1].actionId }, direction: 'undo' })
    expect(rows().map(Boolean)).toEqual([false, true])
    await expect(run({ ...answer, call: await call([id], { secret: true }) })).rejects.toThrow('not-possible-now')
    expect(phone.view.rolling.call).toBeUndefined()
  })

  it('a shot and a blow each have their damage, and a miss has none', async () => {
    const { phone, run, aim } = await tableWithPlayer(edition)
    const seen = (rollId) => phone.view.shared.rolls[rollId]
    const hitId = await run({ kind: 'shot', ...aim, typed: [[edition.fights.faces]] })
    expect(seen(hitId)).toMatchObject({ outcome: 'success', about: { weapon: 'Rövid íj' } })
    const damage = seen(await run({ kind: 'damage', ...aim, hitId, typed: [[7, 7, 7]] }))
    expect(damage.dice).toMatchObject([{ role: 'damage', face: 7, bonus: expect.any(Number) }])
    const miss = await run({ kind: 'shot', ...aim, shot: { ...aim.shot, distance: 40 }, typed: [[1]] })
    await expect(run({ kind: 'damage', ...aim, hitId: miss })).rejects.toThrow('not-possible-now')

    const blowId = await run({ kind: 'blow', typed: [[11]] })
    expect(seen(blowId)).toMatchObject({
      about: { kind: 'blow', weapon: 'Tőr' },
      dice: [{ face: 11, bonus: expect.any(Number) }],
    })
    expect(seen(await run({ kind: 'blow', hitId: blowId, typed: [[4]] })).dice).toMatchObject([
      { role: 'damage', face: 4 },
    ])
  })

  it('a cast works on another JK, and an NJK is refused like nobody', async () => {
    const { host, otherId, phone, run, spell } = await tableWithPlayer(edition)
    const cast = (target) => ({ kind: 'cast', order: { spell, targets: [target] }, typed: [[10], [10], [10]] })
    const npc = host.party[2].id
    await host.change(npc, { kind: 'njk' })
    const replies = [await phone.send(messageOf(cast(npc))), await phone.send(messageOf(cast(randomUUID())))]
    expect(replies).toEqual(Array(2).fill({ failure: { code: 'not-possible-now', params: {} } }))
    await host.change(otherId, { armour: null })
    const rollId = await run(cast(otherId))
    expect(host.stored(otherId).wounds.ep).toBeGreaterThan(0)
    expect(phone.view.shared.rolls[rollId].about.results).toMatchObject([{ whom: { characterId: otherId } }])
    await undoLast(host)
    expect(host.stored(otherId).wounds.ep).toBe(0)
  })

  it('money goes to a JK, the purse or away, as far as it lasts, and a Szilánk to the story', async () => {
    const { host, id, otherId, run } = await tableWithPlayer(edition)
    const { gold } = host.stored(otherId).money
    await run({ kind: 'pay', bill: { gold: 1 }, payeeId: otherId })
    await expect(run({ kind: 'pay', bill: { gold: 2 } })).rejects.toThrow('not-possible-now')
    await run({ kind: 'pay', bill: { gold: 1 }, payeeId: 'purse' })
    const purses = [host.stored(id).money, host.stored(otherId).money, host.stored(host.campaignId, 'table').purse]
    expect(purses.map((money) => money.gold)).toEqual([0, gold + 1, 1])
    await run({ kind: 'szilank', use: 'major', note: 'Titkos ajtó' })
    await expect(run({ kind: 'szilank', use: 'major' })).rejects.toThrow('not-possible-now')
    expect([host.stored(id).szilank, logOf(host).at(-1).about.note]).toEqual([1, 'Titkos ajtó'])
  })

  it('a payment between namesakes tells the KM who got it', async () => {
    const { host, id, otherId, run } = await tableWithPlayer(edition)
    for (const each of [id, otherId]) await host.change(each, { name: 'Anna' })
    await run({ kind: 'pay', bill: { gold: 1 }, payeeId: otherId })
    expect(actionsOf(host)[0].name).toContain('(Anna → Anna (2))')
  })

  it('a player takes back money spent, once, but neither money given nor a Szilánk', async () => {
    const { host, id, otherId, phone, run } = await tableWithPlayer(edition)
    const undoOf = (of: string) => ({ type: 'undo', id: randomUUID(), of })
    const { money } = host.stored(id)
    const spent = await run({ kind: 'pay', bill: { silver: 3 } })
    expect(phone.view.own.undo.of).toBe(spent)
    await host.restart()
    const again = await host.seat(id)
    await again.send(undoOf(spent))
    await again.send(undoOf(spent))
    expect([host.stored(id).money, again.view.own.undo]).toEqual([money, undefined])

    const final = [
      { kind: 'pay', bill: { silver: 1 }, payeeId: otherId },
      { kind: 'pay', bill: { silver: 1 }, payeeId: 'purse' },
      { kind: 'szilank', use: 'major' },
    ]
    for (const command of final) {
      const of = await run(command, again)
      expect([again.view.own.undo, await again.refusal(undoOf(of))]).toEqual([undefined, 'only-the-km'])
    }
  })
})

describe('a reroll', () => {
  const reroll = (of: string, face: number) => ({ kind: 'szilank', use: 'reroll', of, typed: [[face]] })

  it('takes back a death, after a restart too, once an evening', async () => {
    const { host, id, phone, run } = await tableWithPlayer(CURRENT_EDITION)
    const { boxes } = phone.view.shared.party.find((jk) => jk.id === id)
    await host.change(id, { wounds: { ep: boxes, fp: 0, veLoss: 0 } })
    const first = await run({ kind: 'check', setup: STAYING_ALIVE, typed: [[1]] })
    await host.restart()
    const again = await host.seat(id)
    expect(again.view.rolling.reroll).toMatchObject({ id: first, dice: [{ faces: 6 }] })
    const second = await run(reroll(first, 6), again)
    expect([host.stored(id).wounds.state, host.stored(id).szilank]).toEqual([undefined, 2])
    expect(logOf(host).map(({ outcome, struck }) => [outcome, struck])).toEqual([
      ['failure', true],
      [undefined, undefined],
      ['success', undefined],
    ])
    expect(JSON.stringify(logOf(host))).not.toContain('repeat')
    await expect(run(reroll(second, 6), again)).rejects.toThrow('not-possible-now')
    await undoLast(host)
    expect(host.stored(id)).toMatchObject({ szilank: 3, wounds: { state: 'dead' } })
  })

  it("is of one's own last roll, with its first terms, and writes a call's row anew", async () => {
    const { host, id, otherId, run, call } = await tableWithPlayer(CURRENT_EDITION)
    const earlier = await run(check(1))
    const first = await run({ kind: 'answer', call: await call([id]), typed: [[1]] })
    await host.change(otherId, { szilank: 1 })
    await expect(run(reroll(first, 5), await host.seat(otherId))).rejects.toThrow('not-possible-now')
    await expect(run(reroll(earlier, 5))).rejects.toThrow('not-possible-now')
    await host.change(id, { effects: curse({ target: 'attributeCheck', amount: -3 }) })
    const second = await run(reroll(first, 5))
    expect(host.stored(host.campaignId, 'table').openRoll.rows).toMatchObject([
      { rollId: second, result: { outcome: 'success' } },
    ])
  })
})
