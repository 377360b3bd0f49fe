// Szilánk and doses of poison, through the window's real stores and a real database.
import { randomUUID } from 'node:crypto'
import { expect, it, vi } from 'vitest'
import { CURRENT_EDITION, editionOf } from '@shared/editions'
import { strike } from '@shared/game/fight/attack/attack'
import { stepOf } from '@shared/game/fight/dice-moves'
import { DUEL_ATTACK } from '@shared/game/fight/turns/duel'
import { manoversFor } from '@shared/game/fight/view/manovers'
import { knownSpells } from '@shared/game/magic/known-spells'
import { bookPoisons } from '@shared/game/poison/examples'
import { obstacleToSpending } from '@shared/game/szilank/szilank'
import { STAYING_ALIVE } from '@shared/game/table/situations'
import { characterKit } from '@shared/game/testing/characters'
import { serviceOn } from '../../src-main/service/testing/service'
import { readStoredCharacter } from '../../src-main/storage/character-rows'
import { readRollLog } from '../../src-main/storage/rolls'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { useFight } = await import('../fight/fight')
const { loadRunningFights } = await import('../fight/is-fighting')
const { bringIn, completeOrder, openRound } = await import('../fight/moves')
const { castOnTurn } = await import('../magic/fight-casts')
const { dueResistances, giveDoses, rollResistances } = await import('../poison/dosing')
const { copiesInFight } = await import('../poison/victims')
const { useCharacters } = await import('../roster/characters')
const { runCommand } = await import('../app/run-command')
const { useRerolls } = await import('./rerolls')
const { commitRoll } = await import('./fight-rolls')
const {
  loadAdventurers,
  maySpend,
  partyPool,
  spendSzilankPoints: spend,
  spendingOf,
  startAdventure,
} = await import('./spending')

const OPENLY = { size: 'normal', isSecret: false } as const

async function table(edition = CURRENT_EDITION) {
  const { store, db, campaignId, party } = storeWithParty(edition)
  const service = serviceOn(store)
  async function start() {
    await openWindow(service, campaignId)
    await useCharacters().load(party.map(({ id }) => id))
  }
  await start()
  /** As the dialog does after a start that has read nothing but the spender. */
  async function restartFor(index = 0) {
    await useActions().whenSaved()
    await openWindow(service, campaignId)
    await Promise.all([useCharacters().load([party[index].id]), loadRunningFights(), useRerolls().loadLatest()])
  }
  const now = (index = 0) => useCharacters().getUndeleted(party[index].id)!
  const stored = async (index = 0) => (await useActions().whenSaved(), readStoredCharacter(db, party[index].id))
  const log = async () => (await useActions().whenSaved(), readRollLog(db, campaignId))
  const undo = () => useActions().run('actions.step', { scope: { campaignId }, direction: 'undo' })
  const set = (fields, index = 0) => useCharacters().edit(party[index].id, (draft) => Object.assign(draft, fields))
  async function fight() {
    useFight().create()
    await vi.waitFor(() => expect(useFight().encounter).toBeDefined(), { interval: 2 })
    bringIn([0, 1].map((side) => ({ character: now(side), side, count: 1 })))
    openRound()
    completeOrder()
    await useActions().whenSaved()
  }
  return { start, restartFor, now, stored, log, undo, set, fight, poisons: bookPoisons(edition) }
}

it('2 points come from one pool, with a note in the log, and one undo takes both back', async () => {
  const { now, stored, log, undo, set } = await table()
  await set({ szilank: 1 })
  expect([partyPool(), maySpend(now(), 'major')]).toEqual([1, false])
  await set({ szilank: 3 })
  await spend(spendingOf(now(), 'major'), 'Titkos ajtó')
  expect(await stored()).toMatchObject({ szilank: 1 })
  expect(await log()).toMatchObject([{ about: { kind: 'szilank', use: 'major', note: 'Titkos ajtó' } }])
  await undo()
  expect([(await stored()).szilank, await log()]).toEqual([3, []])
})

it("the party's point returns 3 ÉP, and a new adventure resets every pool and Kegy", async () => {
  const { start, now, stored, undo, set } = await table()
  await set({ szilank: 3, wounds: { ep: 5, fp: 0, veLoss: 0 }, caster: { kegy: 2 } })
  await spend(spendingOf(now(), 'heal', true))
  await start()
  expect([partyPool(), now().szilank, now().wounds.ep]).toEqual([0, 3, 2])
  expect(spend(spendingOf(now(), 'heal', true))).toBeUndefined()
  await startAdventure(await loadAdventurers())
  expect([partyPool(), (await stored()).szilank, (await stored()).caster]).toEqual([1, 1, undefined])
  await undo()
  expect([partyPool(), now().szilank, now().caster]).toEqual([0, 3, { kegy: 2 }])
})

it('a dose for two is one action, and a reroll takes back the death of one of them, once an evening', async () => {
  const { start, restartFor, now, stored, log, undo, set, poisons } = await table()
  for (const index of [0, 1]) await set({ szilank: 3, attributes: { ...now(index).attributes, edzettseg: 1 } }, index)
  await giveDoses([{ character: now(0) }, { character: now(1) }], poisons[1], OPENLY, [[1], [1]]).stored
  expect([now(0).wounds.state, now(1).wounds.state]).toEqual(['dead', 'dead'])
  await restartFor()
  await spend(spendingOf(now(), 'reroll'), '', [[6]])
  expect(await stored()).toMatchObject({ szilank: 2, effects: [{ id: 'benultsag', grade: 1, minutes: 60 }] })
  expect([(await stored()).wounds.state, (await stored(1)).wounds.state]).toEqual([undefined, 'dead'])
  expect((await log()).map(({ outcome, struck }) => [outcome, struck])).toEqual([
    [undefined, undefined],
    ['failure', true],
    ['failure', undefined],
    [undefined, undefined],
    ['success', undefined],
  ])
  expect(maySpend(now(), 'reroll')).toBe(false)
  await undo()
  expect(await stored()).toMatchObject({ szilank: 3, effects: [], wounds: { state: 'dead' } })
  expect(maySpend(now(), 'reroll')).toBe(true)
  await undo()
  await start()
  expect([now(0).wounds.state, now(1).wounds.state, dueResistances(), await log()]).toEqual([
    undefined,
    undefined,
    [],
    [],
  ])
})

it('a blow that is rerolled into a miss takes its wound back, unless the wound has changed since', async () => {
  const { restartFor, now, stored, undo, set, fight } = await table()
  await fight()
  const attacker = useFight().attacker!.id
  const [own, other] = attacker === 1 ? [0, 1] : [1, 0]
  await set({ szilank: 1 }, own)
  const attack = { attacker, defender: 3 - attacker, overrules: { te: 10, ve: 20, advantage: 0 } }
  const hit = strike(useFight().context, useFight().encounter, attack, {
    faces: [12],
    roll: (faces) => Math.min(faces, 9),
  })
  await commitRoll(attacker, { ...hit, move: { kind: 'attack', attack } })
  const { ep } = (await stored(other)).wounds
  expect(ep).toBeGreaterThan(0)
  await restartFor(own)
  await spend(spendingOf(now(own), 'reroll'), '', [[3]])
  expect([(await stored(other)).wounds.ep, (await stored(own)).szilank]).toEqual([0, 0])
  await vi.waitFor(() => expect(useFight().encounter).toBeDefined(), { interval: 2 })
  const blows = () =>
    useFight().encounter!.story.flatMap(({ dice = [] }) => dice.filter(({ role }) => role === 'attack'))
  expect(blows()).toMatchObject([{ face: 3 }])
  await undo()
  expect([now(other).wounds.ep, now(own).szilank, maySpend(now(own), 'reroll')]).toEqual([ep, 1, true])
  expect(blows()).toMatchObject([{ face: 12 }])
  await spend(spendingOf(now(own), 'reroll'), '', [[15], [17]])
  expect(useFight().encounter!.story.flatMap(({ dice = [] }) => dice)).toContainEqual(
    expect.objectContaining({ role: 'damage', face: 17, typed: true }),
  )
  await undo()
  await set({ wounds: { ep: ep + 1, fp: 0, veLoss: 0 } }, other)
  expect(maySpend(now(own), 'reroll')).toBe(false)
})

it("the KM's Manőver, cast and dying check in a fight are each rerolled after a restart", async () => {
  const { restartFor, now, stored, log, set, fight } = await table()
  const { skills, caster } = characterKit(CURRENT_EDITION).character({
    skills: { 'Tradíció: Magasmágia': 9, 'Elemi mágia': 9, Közelharc: 9, Kardvívás: 9 },
    caster: {
      spells: [{ name: 'Láng', damage: { sp: 0 }, formulas: [{ arkanum: 'Elemi mágia', strength: 6, complexity: 1 }] }],
    },
  })
  await set({ skills, caster, szilank: 3, attributes: { ...now().attributes, edzettseg: 1 } })
  await fight()
  async function rerolled(typed) {
    await restartFor()
    await spend(spendingOf(now(), 'reroll'), '', typed)
    await set({ rerolledAt: undefined })
    await vi.waitFor(() => expect(useFight().encounter).toBeDefined(), { interval: 2 })
    return (await log()).at(-1)
  }
  const take = (move) =>
    commitRoll(1, { ...stepOf(useFight().context, useFight().encounter, move)({ roll: () => 1 }), move })

  const { id: manover } = manoversFor(useFight().context, useFight().encounter, 1, 2).find(
    ({ phases }) => !phases.includes('M'),
  )
  await take({ kind: 'manover', attempt: { actor: 1, foe: 2, manover } })
  expect((await rerolled([[7]])).dice[0]).toMatchObject({ face: 7, typed: true })

  const [{ key: spell }] = knownSpells(useCharacters().sheetOf(now()))
  castOnTurn({ caster: 1, spell, targets: ['2'], free: true }, [[1], [1]])
  expect(await rerolled([[10], [10], [2]])).toMatchObject({
    about: { events: [{ kind: 'cast', free: true }] },
    outcome: 'success',
  })
  expect(useFight().encounter!.story.filter(({ kind }) => kind === 'cast')).toHaveLength(1)

  await set({ wounds: { ep: useCharacters().sheetOf(now()).life.ep.total, fp: 0, veLoss: 0 } })
  await take({ kind: 'dying', id: 1 })
  expect((await stored()).wounds.state).toBe('dead')
  await rerolled([[6]])
  expect([(await stored()).wounds.state, now().szilank]).toEqual([undefined, 0])
})

it('a blow outside a fight is rerolled after a restart, at a foe whom the first left as it was', async () => {
  const { restartFor, now, stored, log, set } = await table()
  await set({ szilank: 1 })
  const { wounds } = now(1)
  const move = { kind: 'attack', attack: { ...DUEL_ATTACK, overrules: { te: 10, ve: 20, advantage: 0, veLoss: 0 } } }
  const duel = { kind: 'duel', id: randomUUID(), foeId: now(1).id, side: 0, secret: true }
  runCommand(now().id, { ...duel, move, kept: [{ face: 3, typed: true }] })
  expect((await stored(1)).wounds).toEqual(wounds)
  await restartFor()
  await spend(spendingOf(now(), 'reroll'), '', [[15], [17]])
  expect((await stored(1)).wounds.ep).toBeGreaterThan(wounds.ep)
  expect((await log()).at(-1)).toMatchObject({ secret: true, outcome: 'success', partOf: { id: duel.id } })
})

it('in a fight a dose falls due by rounds, on a character and on one of two copies', async () => {
  const { start, now, stored, undo, set, fight, poisons } = await table()
  await set({ kind: 'njk' }, 2)
  await fight()
  bringIn([{ character: now(2), side: 1, count: 2 }])
  await giveDoses([{ character: now() }, copiesInFight()[1]], poisons[1], OPENLY).stored
  openRound()
  expect(dueResistances()).toEqual([])
  openRound()
  await useActions().whenSaved()
  await start()
  await loadRunningFights()
  await vi.waitFor(() => expect(dueResistances()).toHaveLength(2), { interval: 2 })
  await rollResistances(dueResistances(), [[6], [1]]).stored
  const states = () => copiesInFight().map(({ character }) => character.wounds.state)
  expect((await stored()).effects).toMatchObject([{ id: 'benultsag', source: 'Könnycsepp a pengén' }])
  expect([states(), now(2).wounds.state, dueResistances()]).toEqual([[undefined, 'dead'], undefined, []])
  await undo()
  expect([states(), dueResistances().length]).toEqual([[undefined, undefined], 2])
})

it("a check's reroll outlasts a restart, and takes back the death that came of it", async () => {
  const { start, now, stored, log, set } = await table()
  await set({ szilank: 1, attributes: { ...now().attributes, edzettseg: 1 } })
  await set({ wounds: { ep: useCharacters().sheetOf(now()).life.ep.total, fp: 0, veLoss: 0 } })
  await runCommand(now().id, { kind: 'check', setup: STAYING_ALIVE, typed: [[1]] }).done
  await start()
  await useRerolls().loadLatest()
  expect([now().wounds.state, useRerolls().lastRollerId()]).toEqual(['dead', now().id])
  await spend(spendingOf(now(), 'reroll'), '', [[6]])
  expect([(await stored()).wounds.state, (await log()).at(-1).outcome]).toEqual([undefined, 'success'])
})

it('the one reroll is free again on another evening', async () => {
  const { now } = await table()
  const after = (hours) => {
    const rerolledAt = new Date(Date.now() - hours * 3_600_000).toISOString()
    return obstacleToSpending(CURRENT_EDITION, spendingOf({ ...now(), szilank: 1, rerolledAt }, 'reroll'))
  }
  expect([after(11), after(13)]).toEqual(['rerolled', undefined])
})

it('k100 has only the story, and not in a fight, also after a restart', async () => {
  const { start, now, set, fight } = await table(editionOf({ edition: 'k100' }))
  await set({ szilank: 1, wounds: { ep: 1, fp: 0, veLoss: 0 } })
  expect([partyPool(), maySpend(now(), 'story'), maySpend(now(), 'heal')]).toEqual([undefined, true, false])
  await fight()
  await start()
  await loadRunningFights()
  expect(maySpend(now(), 'story')).toBe(false)
})
