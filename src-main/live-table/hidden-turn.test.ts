// A player's move while a hidden foe is truly on turn.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { withForPlayers } from '@shared/game/fight/for-players'
import { typeInitiative } from '@shared/game/fight/turns/initiative'
import { overrule } from '@shared/game/fight/turns/overrules'
import { passTurn } from '@shared/game/fight/turns/rounds'
import { viewOf } from '@shared/game/fight/view/view'
import { knownSpells } from '@shared/game/magic/known-spells'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import { newestRolls } from '@shared/live-table/view/latest'
import { StoredCampaignData } from './stored-campaign-data'
import { FOE, FRIEND, HERO, SECOND_FOE, THIRD_FOE as HIDDEN, fightAtTable } from './testing/fight'
import { caughtUp } from './testing/km'

const factsOf = ({ store, campaignId }) => new StoredCampaignData(store, campaignId)
const rowOf = (table, id) => viewOf(factsOf(table), table.now()).rows.find((row) => row.id === id)

/** The hero's KÉ is raised by 300, and the friend's by 150. */
async function ambush(edition, ke = 600, heroOf?) {
  const table = await fightAtTable(edition, heroOf)
  await table.take((_context, encounter) => withForPlayers(encounter, [HIDDEN], { hidden: true }))
  await table.take(overrule, HIDDEN, { ke, attacks: 1 })
  return table
}

/** Ids and times differ from run to run. */
function seenOn({ view: { shared, turn } }) {
  const names = new Map(shared.fight.fighters.map(({ id, name, number }) => [id, `${name}${number}`]))
  const text = JSON.stringify([shared.fight, newestRolls(shared), turn])
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, (id) => names.get(id) ?? 'id')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'time')
  return JSON.parse(text)
}

/** What the phones have after each move of a round, its undo and its redo. The KM plays the hidden foe as late as he can. */
async function roundAt(table) {
  await table.take(overrule, HERO, { attacks: 2 })
  await table.take(overrule, FRIEND, { attacks: 1 })
  await table.take(overrule, FOE, { ve: 500 })
  await table.begin()
  const phones = [await table.phoneOf(table.hero), await table.phoneOf(table.friend)]
  const seen = []
  const look = async () => (await caughtUp(...phones), seen.push(phones.map(seenOn)))
  const played = { seen, movesAhead: 0, hiddenTurns: 0 }
  for (await look(); table.now().phase === 'turns';) {
    const phone = phones.find(({ view }) => view.turn.attack)
    const before = table.now()
    if (phone) {
      const isAhead = before.turn === HIDDEN
      const move = phone === phones[0] ? { kind: 'strike', target: table.seen(FOE), typed: [[7]] } : { kind: 'pass' }
      expect(await phone.does(move)).toBeUndefined()
      played.movesAhead += Number(isAhead)
      if (isAhead) expect(table.now()).toMatchObject({ turn: HIDDEN, pass: before.pass })
      await look()
      await table.step('undo')
      expect(table.now()).toEqual(before)
      await look()
      await table.step('redo')
      await look()
    } else if (before.turn === HIDDEN) {
      played.hiddenTurns += 1
      await table.take(passTurn)
      await caughtUp(...phones)
      expect(phones.map(seenOn)).toEqual(seen.at(-1))
    } else {
      await table.take(passTurn, { all: true })
      await look()
    }
  }
  return played
}

describe.each(EDITIONS)('in $id', (edition) => {
  it('a round is the same for the players as one without the hidden foe, which keeps its attacks', async () => {
    const { seen } = await roundAt(await fightAtTable(edition, undefined, 2))
    expect(seen.at(-1)[0][0].phase).toBe('round-over')
    for (const ke of [600, 225, -300]) {
      const table = await ambush(edition, ke)
      const played = await roundAt(table)
      expect(played.seen, `KÉ ${ke}`).toEqual(seen)
      expect(played.movesAhead).toBeGreaterThan(0)
      expect(played.hiddenTurns).toBe(rowOf(table, HIDDEN).attacks)
    }
  })

  it('a blow with real dice waits for its next die, whether or not the hidden foe acts meanwhile', async () => {
    const table = await ambush(edition)
    await table.take(overrule, FOE, { ve: -500 })
    await table.begin()
    const [phone, other] = [await table.phoneOf(table.hero), await table.phoneOf(table.friend)]
    expect(await other.does({ kind: 'pass' })).toBe('not-possible-now')
    expect(await phone.does({ kind: 'tactic', tactic: 'tamado', grade: 1 })).toBeUndefined()
    await phone.does({ kind: 'strike', target: table.seen(FOE), typed: [[7]] })
    expect([table.now().turn, phone.view.turn.begun.faces]).toEqual([HIDDEN, [7]])
    expect(await phone.does({ kind: 'throw', after: 1, typed: [[1]] })).toBeUndefined()
    expect([table.now().turn, table.fighter(HERO).now.used]).toEqual([HIDDEN, 1])
    await other.current()
    await other.does({ kind: 'strike', target: table.seen(FOE), typed: [[7]] })
    await table.take(passTurn)
    expect(await other.does({ kind: 'throw', after: 1, typed: [[1]] })).toBeUndefined()
    expect([FRIEND, HIDDEN].map((id) => table.fighter(id).now.used)).toEqual([1, 1])
  })

  it('a spell and a shot go ahead too', async () => {
    const casting = await ambush(edition, 600, (party) => party.find(({ caster }) => caster))
    await casting.begin()
    const spells = knownSpells(factsOf(casting).sheetOf(casting.hero.id))
    const order = {
      spell: spells.find(({ payload }) => payload.nature === 'resisted').key,
      targets: [casting.seen(FOE)],
    }
    expect(await (await casting.phoneOf(casting.hero)).does({ kind: 'spell', order })).toBeUndefined()
    expect([casting.now().turn, casting.fighter(HERO).now.done]).toEqual([HIDDEN, true])

    const isRanged = ({ kind }) => kind === 'ranged'
    const table = await ambush(edition, 600, (party) => party.find(({ weapons }) => weapons.some(isRanged)))
    await table.begin()
    const phone = await table.phoneOf(table.hero)
    await phone.does({ kind: 'weapon', weapon: referenceTo(table.stored(table.hero.id).weapons.find(isRanged)) })
    const shot = { distance: 2, conditions: PLAIN_CONDITIONS }
    expect(await phone.does({ kind: 'strike', target: table.seen(FOE), shot })).toBeUndefined()
    expect([table.now().turn, table.fighter(HERO).now.used]).toEqual([HIDDEN, 1])
  })

  /** The hero fells the first foe, which has one box left. */
  async function fell(table) {
    await table.take(overrule, FOE, { ve: -500, ep: rowOf(table, FOE).boxes - 1 })
    await table.begin()
    const phone = await table.phoneOf(table.hero)
    await phone.does({ kind: 'strike', target: table.seen(FOE), typed: [[7]] })
    await phone.does({ kind: 'throw', after: 1, typed: [[20]] })
    expect(rowOf(table, FOE).isUp).toBe(false)
    return phone
  }

  it('a Kaszabolás that is earned ahead is struck before the hidden foe’s turn', async () => {
    const table = await ambush(edition)
    await table.change(table.hero.id, { fortelyok: [{ id: 'kaszabolas', name: 'Kaszabolás', fok: 1, gift: true }] })
    const phone = await fell(table)
    expect(phone.view.turn.attack.isCleaving).toBe(true)
    expect(await phone.does({ kind: 'pass' })).toBeUndefined()
    expect(table.now().turn).toBe(HIDDEN)
  })

  it('a foe who is felled in a tie still has its blow, and then the hidden one its turn', async () => {
    const table = await ambush(edition)
    await table.take(overrule, FOE, { ke: rowOf(table, HERO).ke.total - rowOf(table, SECOND_FOE).ke.total })
    for (const id of [HERO, FOE]) await table.take(typeInitiative, id, 1)
    const phone = await fell(table)
    expect([table.now().turn, phone.view.shared.fight.turn]).toEqual([FOE, table.seen(FOE)])
    await table.take(passTurn)
    expect(table.now().turn).toBe(HIDDEN)
  })
})

it('a blow that went ahead is rerolled for a Szilánk', async () => {
  const table = await ambush(EDITIONS.find(({ tables }) => tables.szilank.rerolls))
  await table.change(table.hero.id, { szilank: 2 })
  await table.take(overrule, FOE, { ve: 500 })
  await table.begin()
  const phone = await table.phoneOf(table.hero)
  await phone.does({ kind: 'strike', target: table.seen(FOE), typed: [[7]] })
  const reroll = { turn: undefined, kind: 'szilank', use: 'reroll', of: phone.view.rolling.reroll.id, typed: [[8]] }
  expect(await phone.does(reroll)).toBeUndefined()
  expect(table.now().story.filter(({ kind }) => kind === 'blow')).toHaveLength(1)
  expect([table.now().turn, table.fighter(HERO).now.used]).toEqual([HIDDEN, 1])
})
