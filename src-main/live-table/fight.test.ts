// A player's turn in a fight, through the real server.
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { withForPlayers } from '@shared/game/fight/for-players'
import { giveFighterEffect } from '@shared/game/fight/turns/effects'
import { endFight } from '@shared/game/fight/turns/ending'
import { overrule } from '@shared/game/fight/turns/overrules'
import { markFallen } from '@shared/game/fight/turns/roster'
import { nextRound, passTurn } from '@shared/game/fight/turns/rounds'
import { viewOf } from '@shared/game/fight/view/view'
import { knownSpells } from '@shared/game/magic/known-spells'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import { StoredCampaignData } from './stored-campaign-data'
import { FOE, FRIEND, HERO, SECOND_FOE, THIRD_FOE, fightAtTable } from './testing/fight'

const REFUSED = 'not-possible-now'
const show = (_context, encounter, id, change) => withForPlayers(encounter, [id], change)
const sheetOf = ({ store, campaignId }, { id }) => new StoredCampaignData(store, campaignId).sheetOf(id)
const lastOf = (table, kind) => table.now().story.findLast((event) => event.kind === kind)

/** The hero is on turn, and hits with any die but a 1. */
async function heroOnTurn(edition, heroOf?) {
  const table = await fightAtTable(edition, heroOf)
  await table.take(overrule, FOE, { ve: -500 })
  await table.begin()
  const phone = await table.phoneOf(table.hero)
  const strike = (typed?, target = FOE) => phone.does({ kind: 'strike', target: table.seen(target), typed })
  const next = (typed?) => phone.does({ kind: 'throw', after: phone.view.turn.begun?.after ?? 0, typed })
  return { table, phone, strike, next }
}

describe.each(EDITIONS.map((edition) => [edition.id, edition]))('in %s', (_id, edition) => {
  it('takes an initiative once, typed or rolled', async () => {
    const table = await fightAtTable(edition)
    const [phone, other] = [await table.phoneOf(table.hero), await table.phoneOf(table.friend)]
    const { faces, rollsTopFaceAgain } = edition.initiative
    expect(await phone.does({ kind: 'initiative', typed: [[faces + 1]] })).toBe(REFUSED)
    expect(await phone.does({ kind: 'initiative', typed: [[faces], [3]] })).toBeUndefined()
    expect(phone.view.turn.initiative).toMatchObject({ roll: rollsTopFaceAgain ? faces + 3 : faces })
    expect(await phone.does({ kind: 'initiative' })).toBe(REFUSED)
    expect(table.fighter(FRIEND).now.roll).toBeUndefined()
    await other.does({ kind: 'initiative' })
    expect(table.fighter(FRIEND).now.roll).toBeGreaterThan(0)
    expect(table.now().phase).toBe('initiative')
  })

  it('strikes once for a message sent twice, and the fight’s Undo takes it back', async () => {
    const { table, phone } = await heroOnTurn(edition)
    const before = table.now()
    const message = phone.messageOf({ kind: 'strike', target: table.seen(SECOND_FOE) })
    expect([await phone.refusal(message), await phone.refusal(message)]).toEqual([undefined, undefined])
    expect(table.now().story.filter(({ kind }) => kind === 'blow')).toMatchObject([{ who: HERO, whom: SECOND_FOE }])
    expect(table.now().turn).toBe(FRIEND)
    expect(phone.view.shared.rolls[message.id].dice[0]).toMatchObject({ typed: false })
    expect(phone.view.turn.attack).toBeUndefined()
    expect((await table.step('undo')).name).toMatch(/True name 2.*\((by the player|a játékostól)\)$/)
    expect(table.now()).toEqual(before)
    await phone.sees(({ turn }) => expect(turn.attack).toBeDefined())
  })

  it('refuses a turn that is another’s or has passed', async () => {
    const { table, phone } = await heroOnTurn(edition)
    const other = await table.phoneOf(table.friend)
    const moves = [
      { kind: 'strike', target: table.seen(FOE) },
      { kind: 'pass' },
      { kind: 'weapon', weapon: phone.view.turn.setup.weapon },
      { kind: 'tactic', tactic: 'tamado', grade: 1 },
      { kind: 'throw', after: 0 },
      { kind: 'dying' },
    ]
    const before = table.now()
    for (const move of moves) expect(await other.does(move), move.kind).toBe(REFUSED)
    expect(table.now()).toEqual(before)
    const late = moves.map(phone.messageOf)
    await table.take(nextRound, () => 1)
    await table.begin()
    expect(table.now().turn).toBe(HERO)
    for (const message of late) expect(await phone.refusal(message), message.command.kind).toBe(REFUSED)
    await phone.current()
    await phone.does({ kind: 'pass', all: true })
    expect(table.fighter(HERO).now.done).toBe(true)
  })

  it('keeps a typed blow through a restart, allows nothing else meanwhile, and undoes it in one step', async () => {
    const { table, phone, strike } = await heroOnTurn(edition)
    const before = table.now()
    const weapon = phone.view.turn.setup.weapon
    expect(await strike([[7]])).toBeUndefined()
    expect(table.now().story).toEqual(before.story)
    for (const refused of [
      await strike([[9]]),
      await strike([[7]], SECOND_FOE),
      await phone.does({ kind: 'pass' }),
      await phone.does({ kind: 'weapon', weapon }),
      await phone.does({ kind: 'throw', after: 0, typed: [[5]] }),
      await phone.does({ kind: 'throw', after: 1, typed: [[99]] }),
      await phone.edit({ wounds: { ep: 9, fp: 0, veLoss: 0 } }),
    ])
      expect(refused).toBe(REFUSED)

    await table.restart()
    const back = await table.phoneOf(table.hero)
    expect(back.view.turn.begun).toMatchObject({ target: table.seen(FOE), faces: [7], asks: { role: 'damage' } })
    await back.does({ kind: 'throw', after: 1, typed: [[12]] })
    expect(lastOf(table, 'blow').dice.slice(0, 2)).toMatchObject([
      { role: 'attack', face: 7, typed: true },
      { role: 'damage', face: 12, typed: true },
    ])
    expect(table.fighter(FOE).wounds.ep).toBeGreaterThan(0)
    expect(table.fighter(HERO).now.halfThrown).toBeUndefined()
    await table.step('undo')
    expect(table.now()).toEqual(before)
  })

  it('spends the attack on a typed miss, and forgets a half blow whose turn the KM has ended', async () => {
    const { table, phone, strike, next } = await heroOnTurn(edition)
    await strike([[7]])
    await table.take(passTurn)
    await phone.sees(({ turn }) => expect(turn.begun).toBeUndefined())
    expect(await next([[5]])).toBe(REFUSED)
    await table.take(overrule, FOE, { ve: 500 })
    await table.take(nextRound, () => 1)
    await table.begin()
    await phone.current()
    await strike([[7]])
    expect(lastOf(table, 'blow')).toMatchObject({ success: false })
    expect(table.now().turn).toBe(FRIEND)
  })

  it('knows no hidden fighter, and no chance until the VÉ is shown', async () => {
    const { table, phone, strike } = await heroOnTurn(edition)
    await table.take(show, THIRD_FOE, { hidden: true })
    await table.take(show, SECOND_FOE, { showsVe: true })
    const fresh = await table.phoneOf(table.hero)
    const { targets } = fresh.view.turn.attack
    expect(targets.map(({ id, chance }) => [id, chance !== undefined])).toEqual([
      [table.seen(FOE), false],
      [table.seen(SECOND_FOE), true],
      [table.seen(FRIEND), false],
    ])
    expect(await strike(undefined, THIRD_FOE)).toBe(REFUSED)
    await strike()
    for (const secret of ['True name', 'Ambush', '-500']) expect(phone.bytes).not.toContain(`"${secret}`)
    expect(fresh.bytes).not.toContain(table.seen(THIRD_FOE))
  })

  it('tells a seat the same figures whatever the foes have, and whatever befalls it in secret', async () => {
    const { table, phone } = await heroOnTurn(edition)
    const { turn } = phone.view
    const changes = ['te', 've', 'ke', 'foeTe'].map((target) => ({ target, amount: -7 }))
    await table.take(overrule, FOE, { ve: 40, te: 40 })
    await table.take(giveFighterEffect, FOE, { kind: 'own', id: '', name: 'Ward', changes })
    await table.take(giveFighterEffect, HERO, { kind: 'own', id: '', name: 'Curse', secret: true, changes })
    await phone.current()
    expect(table.stored(table.hero.id).effects).toContainEqual(expect.objectContaining({ name: 'Curse' }))
    expect(phone.view.turn).toEqual(turn)
  })

  it('never offers the KM a hidden foe as a JK’s target', async () => {
    const table = await fightAtTable(edition)
    const data = new StoredCampaignData(table.store, table.campaignId)
    const offered = () => viewOf(data, table.now()).rows.find(({ id }) => id === HERO).target
    await table.take(show, FOE, { hidden: true })
    await table.begin()
    expect(offered()).toBe(SECOND_FOE)
    for (const id of [SECOND_FOE, THIRD_FOE]) await table.take(show, id, { hidden: true })
    expect(offered()).toBeUndefined()
    await table.take(show, THIRD_FOE, { hidden: false })
    expect(offered()).toBe(THIRD_FOE)
  })

  it('takes a tactic at a grade that the rules offer', async () => {
    const table = await fightAtTable(edition)
    const phone = await table.phoneOf(table.hero)
    const { id, grades } = phone.view.turn.setup.tactics.find((each) => each.grades && !each.obstacle)
    expect(await phone.does({ kind: 'tactic', tactic: id, grade: grades.max + 1 })).toBe(REFUSED)
    expect(await phone.does({ kind: 'tactic', tactic: 'foldon-fekve' })).toBe(REFUSED)
    await phone.does({ kind: 'tactic', tactic: id, grade: grades.max })
    expect(table.fighter(HERO).tactics).toEqual([{ id, grade: grades.max }])
    expect(phone.view.turn.setup.tactics).toContainEqual({ id, isChosen: true, grade: grades.max, grades })
    await phone.does({ kind: 'tactic', tactic: id, isDropped: true })
    expect(table.fighter(HERO).tactics).toEqual([])
  })

  it('draws a ranged weapon and shoots', async () => {
    const isRanged = ({ kind }) => kind === 'ranged'
    const { table, phone, strike, next } = await heroOnTurn(edition, (party) =>
      party.find(({ weapons }) => weapons.some(isRanged)),
    )
    const shot = { distance: 2, conditions: PLAIN_CONDITIONS }
    expect(await phone.does({ kind: 'weapon', weapon: 'none such' })).toBe(REFUSED)
    await phone.does({ kind: 'weapon', weapon: referenceTo(table.stored(table.hero.id).weapons.find(isRanged)) })
    expect(await strike()).toBe(REFUSED)
    const target = table.seen(FOE)
    expect(await phone.does({ kind: 'strike', target, shot: { ...shot, modifier: 50 } })).toBeDefined()
    await phone.does({ kind: 'strike', target, shot, typed: [[edition.fights.faces - 1]] })
    await next([[10]])
    expect(lastOf(table, 'shot')).toMatchObject({ who: HERO, whom: FOE, success: true })
  })

  it('is told why it has no attack, and which weapon it holds if the sheet has another', async () => {
    const { table, phone, next } = await heroOnTurn(edition)
    const crossbow = { id: 'nyilpuska', name: 'Nyílpuska', kind: 'ranged', mesterfegyver: 0, quality: 0, uid: 'x' }
    await table.change(table.hero.id, { weapons: [...table.stored(table.hero.id).weapons, crossbow] })
    await phone.current()
    const told = () => [phone.view.turn.otherWeapon, phone.view.turn.heldBackBy]
    expect(told()).toEqual([undefined, undefined])
    await phone.does({ kind: 'weapon', weapon: referenceTo(crossbow) })
    expect(told()).toEqual(['Nyílpuska', undefined])
    await phone.does({ kind: 'strike', target: table.seen(FOE), shot: { distance: 2, conditions: PLAIN_CONDITIONS } })
    if (phone.view.turn.begun) await next()
    await table.take(nextRound, () => 1)
    await phone.current()
    // In k100 the table counts the reloading.
    expect(told()).toEqual(['Nyílpuska', edition.id === 'k20' ? 'Újratöltés' : undefined])
  })

  it('takes back a wound that it marked', async () => {
    const { table, phone } = await heroOnTurn(edition)
    const { wounds } = table.stored(table.hero.id)
    await phone.edit({ wounds: { ...wounds, ep: 3 } })
    await phone.send({ type: 'undo', id: randomUUID(), of: phone.view.own.undo.of })
    expect(table.stored(table.hero.id).wounds).toEqual(wounds)
  })

  it("refuses the sheet's blow and shot, which would not count in the fight", async () => {
    const { table, phone } = await heroOnTurn(edition)
    const command = (given) => phone.refusal({ ...phone.messageOf({}), command: given })
    const shot = { kind: 'shot', weapon: 'any', shot: { distance: 2, conditions: PLAIN_CONDITIONS } }
    expect([await command({ kind: 'blow' }), await command(shot)]).toEqual([REFUSED, REFUSED])
    await table.take(endFight)
    expect(await command({ kind: 'blow' })).toBeUndefined()
  })

  it('casts at a foe, which takes the round', async () => {
    const table = await fightAtTable(edition, (party) => party.find(({ caster }) => caster))
    await table.begin()
    const phone = await table.phoneOf(table.hero)
    const { key, name } = knownSpells(sheetOf(table, table.hero)).find(({ payload }) => payload.nature === 'resisted')
    const order = { spell: key, targets: [table.seen(FOE)] }
    expect(await phone.does({ kind: 'spell', order: { ...order, targets: [String(FOE)] } })).toBe(REFUSED)
    expect(await phone.does({ kind: 'spell', order })).toBeUndefined()
    expect(lastOf(table, 'cast')).toMatchObject({ who: HERO, what: name })
    expect(table.now().turn).toBe(FRIEND)
  })

  it('asks a dying character for its check', async () => {
    const table = await fightAtTable(edition)
    await table.take(overrule, HERO, { ep: sheetOf(table, table.hero).life.ep.total })
    await table.take(nextRound, () => 1)
    const phone = await table.phoneOf(table.hero)
    const [{ faces }] = phone.view.turn.dying
    expect(phone.view.turn).not.toHaveProperty('setup')
    await phone.does({ kind: 'dying', typed: [[faces, faces, faces]] })
    expect(lastOf(table, 'survived')).toMatchObject({ who: HERO, dice: [{ face: faces, typed: true }] })
    expect(await phone.does({ kind: 'dying' })).toBe(REFUSED)
  })
})

it('rerolls a blow for a Szilánk, and tells nothing of a reroll whose damage cannot be', async () => {
  const edition = EDITIONS.find(({ tables }) => tables.szilank.rerolls)
  const { table, phone, strike, next } = await heroOnTurn(edition)
  await table.change(table.hero.id, { szilank: 2 })
  await table.take(markFallen, THIRD_FOE)
  await strike([[7]])
  await next([[1]])
  const reroll = (typed) =>
    phone.does({ turn: undefined, kind: 'szilank', use: 'reroll', of: phone.view.rolling.reroll.id, typed })
  expect(await reroll([[2], [99]])).toBe(REFUSED)
  expect(await reroll([[9], [4]])).toBeUndefined()
  const blows = table.now().story.filter(({ kind }) => kind === 'blow')
  expect(blows.map(({ dice }) => dice.slice(0, 2).map(({ face }) => face))).toEqual([[9, 4]])
  expect(table.stored(table.hero.id).szilank).toBe(1)
  expect(table.fighter(HERO).now.halfThrown).toBeUndefined()
})
