// Harm outside a fight's blow, through the window's real stores and a real database.
import { afterEach, expect, it, vi } from 'vitest'
import { CURRENT_EDITION, editionOf } from '@shared/editions'
import { knownSpells } from '@shared/game/magic/known-spells'
import { bookPoisons } from '@shared/game/poison/examples'
import { poisonSchema } from '@shared/game/poison/schema'
import { createRulebook } from '@shared/game/rulebook'
import { characterKit } from '@shared/game/testing/characters'
import { serviceOn } from '../../src-main/service/testing/service'
import { readRollLog } from '../../src-main/storage/rolls'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { useFight } = await import('../fight/fight')
const { bringIn, completeOrder, openRound } = await import('../fight/moves')
const { language } = await import('../locales/index')
const { castSpell } = await import('../magic/casts')
const { dueResistances, giveDoses, loadDosed } = await import('../poison/dosing')
const { poisonOutcomeLabel: outcomeLabel } = await import('../poison/labels')
const { usualVictimIds } = await import('../poison/victims')
const { useCharacters } = await import('../roster/characters')
const { useRoster } = await import('../roster/roster')
const { useRerolls } = await import('../szilank/rerolls')
const { spendSzilankPoints: spend, spendingOf } = await import('../szilank/spending')
const { useHarmDraft } = await import('./draft')
const { stabilisingItems } = await import('./stabilising')

afterEach(() => vi.restoreAllMocks())

async function table() {
  const { store, db, campaignId, party } = storeWithParty(CURRENT_EDITION)
  await openWindow(serviceOn(store), campaignId)
  const characters = useCharacters()
  await characters.load(party.map(({ id }) => id))
  const now = (index = 0) => useCharacters().getUndeleted(party[index].id)!
  const set = (fields, index = 0) => characters.edit(party[index].id, (draft) => Object.assign(draft, fields))
  const boxes = (index = 0) => characters.sheetOf(now(index)).life.ep.total
  /** So many boxes are left, and the S4 check can go either way. */
  const weaken = (left, index = 0) =>
    set(
      {
        szilank: 1,
        effects: [],
        skills: [{ id: 'fajdalomtures', name: 'Fájdalomtűrés', level: 4 }],
        wounds: { ep: boxes(index) - left, fp: 0, veLoss: 0 },
      },
      index,
    )
  const log = async () => (await useActions().whenSaved(), readRollLog(db, campaignId))
  const undo = () => useActions().run('actions.step', { scope: { campaignId }, direction: 'undo' })
  async function fight() {
    useFight().create()
    await vi.waitFor(() => expect(useFight().encounter).toBeDefined(), { interval: 2 })
    bringIn([0, 1].map((side) => ({ character: now(side), side, count: 1 })))
    openRound()
    completeOrder()
    await useActions().whenSaved()
  }
  const restart = async () => (await useActions().whenSaved(), openWindow(serviceOn(store), campaignId))
  return { restart, party, now, set, boxes, weaken, log, undo, fight }
}

it('a fall into S4 asks for the fainting check, which a Szilánk rerolls, and one undo takes each back', async () => {
  const { now, boxes, weaken, log, undo } = await table()
  await weaken(8)
  const { step } = useHarmDraft({ ids: [now().id] })
  expect(step({ faces: [2] }).asks).toMatchObject({ role: 'faint', faces: 10 })
  await step({ faces: [2, 1] }).mark()
  expect(now().wounds).toMatchObject({ ep: boxes() - 3, state: 'unconscious' })
  expect((await log()).at(-1).about).toMatchObject({ kind: 'harm', faints: true })
  await spend(spendingOf(now(), 'reroll'), '', [[10]])
  expect([now().wounds.ep, now().wounds.state, now().szilank]).toEqual([boxes() - 3, undefined, 0])
  await undo()
  await undo()
  expect([now().wounds.ep, await log()]).toEqual([boxes() - 8, []])
})

it.each([false, true])('a Szilánk rerolls the die of a fall after a restart (in a fight: %s)', async (isFighting) => {
  const { restart, now, set, fight } = await table()
  await set({ szilank: 1, wounds: { ep: 0, fp: 0, veLoss: 0 } })
  if (isFighting) await fight()
  await useHarmDraft({ ids: [now().id] })
    .step({ faces: [9] })
    .mark()
  expect(now().wounds.ep).toBe(12)
  await restart()
  await useRerolls().loadLatest()
  await spend(spendingOf(now(), 'reroll'), '', [[2]])
  expect([now().wounds.ep, now().szilank]).toEqual([5, 0])
})

it("a poison's and a spell's harm into S4 roll the fainting check", async () => {
  const { now, set, weaken, log } = await table()
  await weaken(4)
  vi.spyOn(Math, 'random').mockReturnValue(0)
  const poison = poisonSchema.parse({
    id: 'own',
    name: 'Own',
    strength: 10,
    onset: { amount: 0, unit: 'rounds' },
    failed: { ep: 1 },
  })
  await giveDoses([{ character: now() }], poison, { size: 'normal', isSecret: false }).stored
  expect(now().wounds.state).toBe('unconscious')
  expect((await log()).at(-1)).toMatchObject({
    outcome: 'failure',
    about: { faints: true },
    dice: [{}, { role: 'faint' }],
  })

  await weaken(7)
  const { character } = characterKit(CURRENT_EDITION)
  const { skills, caster } = character({
    skills: { 'Tradíció: Magasmágia': 9, 'Elemi mágia': 9 },
    caster: {
      spells: [{ name: 'Láng', damage: { sp: 0 }, formulas: [{ arkanum: 'Elemi mágia', strength: 6, complexity: 1 }] }],
    },
  })
  await set({ skills, caster, effects: [] }, 1)
  const [{ key }] = knownSpells(useCharacters().sheetOf(now(1)))
  castSpell(now(1).id, { spell: key, targets: [now().id] }, [[3], [3]], true)
  expect((await log()).at(-1).secret).toBe(true)
  expect((await log()).at(-1).about.results).toMatchObject([{ faints: true }])
  expect(now().wounds.state).toBe('unconscious')
})

it('a dose is for the living of the party, and in a fight for nobody', async () => {
  const { party, now, set, fight } = await table()
  const all = await usualVictimIds()
  expect(all).toContain(party[2].id)
  await set({ wounds: { ...now(2).wounds, state: 'dead' } }, 2)
  expect(await usualVictimIds()).toEqual(all.filter((id) => id !== party[2].id))
  await fight()
  expect(await usualVictimIds()).toEqual([])
})

it("resistances fall due in the table's order, and Ctrl+K can stabilise whoever is dying", async () => {
  const { party, now, set, weaken } = await table()
  const { strength, duration, failed, passed } = bookPoisons(CURRENT_EDITION)[0]
  const dose = { strength, duration, failed, passed }
  for (const index of party.keys())
    await set({ effects: [{ uid: 'a', kind: 'poison', id: 'x', name: 'X', dose }] }, index)
  expect(dueResistances().map(({ character }) => character.id)).toEqual(useRoster().active.map(({ id }) => id))
  expect(stabilisingItems()).toHaveLength(1)
  await weaken(0)
  expect(stabilisingItems().map(({ label }) => label)).toEqual([expect.stringMatching(`^Stabil.*${now().name}`)])
})

it('a due resistance is found after a restart, and nobody else is read for it', async () => {
  const { party, set, restart } = await table()
  const { strength, duration, failed, passed } = bookPoisons(CURRENT_EDITION)[0]
  await set({
    kind: 'njk',
    effects: [{ uid: 'a', kind: 'poison', id: 'x', name: 'X', dose: { strength, duration, failed, passed } }],
  })
  await set({ effects: [{ uid: 'b', kind: 'status', id: 'stabilizalva', name: 'Stabilizálva' }] }, 1)
  await restart()
  expect(dueResistances()).toEqual([])
  await loadDosed()
  expect(dueResistances().map(({ character }) => character.id)).toEqual([party[0].id])
  expect(useCharacters().loaded.has(party[1].id)).toBe(false)
})

it('a secret fall stays secret when it is rerolled', async () => {
  const { now, set, log } = await table()
  await set({ szilank: 1, wounds: { ep: 0, fp: 0, veLoss: 0 } })
  const { draft, step } = useHarmDraft({ ids: [now().id] })
  draft.isSecret = true
  await step({ faces: [9] }).mark()
  await spend(spendingOf(now(), 'reroll'), '', [[2]])
  expect((await log()).filter(({ about }) => about.kind === 'harm').map(({ secret }) => secret)).toEqual([true, true])
})

it('what a poison does reads as one phrase', () => {
  const edition = editionOf({ edition: 'k100' })
  const { passed, duration } = bookPoisons(edition)[1]
  vi.stubGlobal('document', { documentElement: {} })
  const was = language.value
  const labels = (['en', 'hu'] as const).map((each) => {
    language.value = each
    return outcomeLabel(createRulebook(edition), passed, duration)
  })
  language.value = was
  expect(labels).toEqual(['Helpless for 1 hour', 'Magatehetetlen 1 óráig'])
})
