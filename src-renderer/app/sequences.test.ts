// Random sequences through the window's real stores and a real database, against a model of plain numbers.
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { EDITIONS, editionOf } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { noHouseRules } from '@shared/game/rulebook'
import { sampleParty } from '@shared/game/sample-party'
import { send } from '../../src-main/importing/testing/importing'
import { serviceOn } from '../../src-main/service/testing/service'
import { perform } from '../../src-main/storage/actions'
import { putNewCampaign } from '../../src-main/storage/campaigns'
import { putCharacter } from '../../src-main/storage/characters'
import { requireDocument } from '../../src-main/storage/documents'
import { rollIds } from '../../src-main/storage/rolls'
import { openStore } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

let store

const { useActions } = await import('./actions')
const { ask } = await import('./bridge')
const { useRules } = await import('./rules')
const { useSession } = await import('./session')
const { useCharacters } = await import('../roster/characters')
const { useRoster } = await import('../roster/roster')
const { useLog } = await import('../table/dice/log')
const { useLogEntries } = await import('../table/log/entries')
const { useParty } = await import('../table/party')

const MEMBERS = [0, 1]
const TALLIES = /gold|ep|rolls/
const ROLL = { who: ['A'], what: 'Hit', dice: [] }

/** One campaign as numbers, and its actions as what they added. */
class Model {
  values = { gold0: 0, gold1: 0, ep0: 0, ep1: 0, level0: 1, level1: 1, rolls: 0, option: 0, pins: 0 }
  absent = false
  actions = []
  clock = 0

  do(screen, after) {
    const changes = Object.entries(after).flatMap(([key, to]) =>
      to === this.values[key] ? [] : [[key, this.values[key], to]],
    )
    Object.assign(this.values, after)
    if (changes.length > 0) this.actions.push({ screen, changes, at: ++this.clock })
  }

  /** False if a later change is in the way. */
  step({ screen, member }, direction) {
    const own = this.actions.filter((action) =>
      screen ? action.screen === screen : action.changes.some(([key]) => key.endsWith(String(member))),
    )
    const undone = own
      .filter((action) => action.undo)
      .sort((first, other) => first.undo.at - other.undo.at)
      .at(-1)
    const action = direction === 'undo' ? own.findLast(({ undo }) => !undo) : undone?.undo.at > own.at(-1)?.at && undone
    if (!action) return true
    const changes = (action.undo ?? action).changes.map(([key, from, to]) => {
      const now = this.values[key]
      return [
        key,
        now,
        now === to || now === from ? from : TALLIES.test(key) && now + from - to >= 0 ? now + from - to : undefined,
      ]
    })
    // Each roll is an entry of its own, whatever the count.
    for (const change of changes) if (change[0] === 'rolls') change[2] = change[1] + (direction === 'undo' ? -1 : 1)
    const reverted = action.undo ?? action
    const later = this.actions.filter(({ at, undo }) => at > reverted.at && !undo).flatMap((each) => each.changes)
    const isHealed = reverted.changes.some(
      ([key, from, to]) =>
        key.startsWith('ep') && later.some((other) => other[0] === key && (to - from) * (other[2] - other[1]) < 0),
    )
    if (isHealed || changes.some(([, , to]) => to === undefined)) return false
    for (const [key, , to] of changes) this.values[key] = to
    action.undo =
      direction === 'undo' ? { at: ++this.clock, changes: changes.filter(([, from, to]) => from !== to) } : undefined
    return true
  }
}

function numbersOf({ characters, rules, table, rolls }) {
  const own = characters.flatMap(({ money, wounds, level }, index) => [
    [`gold${index}`, money.gold],
    [`ep${index}`, wounds.ep],
    [`level${index}`, level],
  ])
  return { ...Object.fromEntries(own), rolls, option: Number(rules.options.woundsAffectCe), pins: table.pinned.length }
}

async function play(steps) {
  store = openStore()
  store.db.pragma('synchronous = OFF')
  const campaigns = EDITIONS.map((edition) => {
    const id = crypto.randomUUID()
    const party = sampleParty(edition, 'en', () => crypto.randomUUID()).slice(0, MEMBERS.length)
    perform(store.db, { campaignId: id, name: '' }, (write) => {
      putNewCampaign(write, edition, edition.id, id)
      for (const character of party) putCharacter(write, id, { ...character, level: 1, money: {} })
    })
    return { id, edition: edition.id, ids: party.map((character) => character.id), model: new Model() }
  })
  let [open] = campaigns
  let isFailing = false

  async function show(campaign) {
    open = campaign
    await useSession().open(open.id)
    await useParty().loadMembers()
  }
  async function start() {
    await openWindow(serviceOn(store), open.id)
    await show(open)
  }
  function setFailing(next) {
    store.db.pragma(`query_only = ${(isFailing = next)}`)
  }
  /** What the main process works out is refused while nothing can be written. */
  async function run(channel, request, inModel) {
    const code = await useActions()
      .run(channel, request)
      .then(
        () => undefined,
        (error) => error.code,
      )
    if (isFailing && code === 'read-only') return
    expect(code).toBe(inModel() === false ? 'changed-since' : undefined)
  }
  const stepping = (direction) => (member, number) => {
    const screen = ['table', 'rules', undefined][number % 3]
    const scope = screen ? { campaignId: open.id, screen } : { characterId: open.ids[member] }
    return run('actions.step', { scope, direction }, () => open.model.step({ screen, member }, direction))
  }
  const change = (member, key, value, recipe) => {
    void useCharacters().edit(open.ids[member], recipe)
    open.model.do(undefined, { [key + member]: value })
  }
  const ACTS = {
    gold: (member, gold) => change(member, 'gold', gold, (draft) => (draft.money.gold = gold)),
    level: (member, level) => change(member, 'level', level, (draft) => (draft.level = level)),
    wound: (member, ep) => change(member, 'ep', ep, (draft) => (draft.wounds.ep = ep)),
    hit(member, ep) {
      useLog().record(ROLL, ...useCharacters().editFor(open.ids[member], (draft) => (draft.wounds.ep += ep)))
      const { values } = open.model
      open.model.do('table', { rolls: values.rolls + 1, [`ep${member}`]: values[`ep${member}`] + ep })
    },
    pin() {
      const pinned = open.model.values.pins ? [] : [{ id: 'maszas', name: 'Mászás' }]
      void useParty().edit('Pin', { pinned })
      open.model.do('table', { pins: pinned.length })
    },
    option(member) {
      useRules().editHouseRules((draft) => (draft.options.woundsAffectCe = member === 1))
      open.model.do('rules', { option: member })
    },
    seat(member) {
      useParty().setPresent([open.ids[0]], member === 0)
      open.model.absent = member !== 0
    },
    async import(_, level) {
      await useActions().flush()
      // The players' copies are those of the window, which is noted as shared if it can be.
      const sent = open.ids.map((id) => useCharacters().loaded.get(id))
      if (!isFailing) for (const character of sent) send(store.db, character)
      const edition = editionOf(open)
      const files = sent.map((character) => ({
        name: 'returned.szilank',
        bytes: new TextEncoder().encode(writeCharacterFile(edition, { ...character, level }, noHouseRules(edition))),
      }))
      await ask('import.clear')
      await ask('files.dropped', { files })
      const characters = Object.fromEntries(
        MEMBERS.map((index) => [`${index}/0`, { fate: 'update', picks: { level: 'theirs' } }]),
      )
      const request = { name: 'Import', newName: '', campaignId: open.id, batches: {}, characters }
      return run('import.confirm', request, () => open.model.do(undefined, { level0: level, level1: level }))
    },
    undo: stepping('undo'),
    undoAgain: stepping('undo'),
    redo: stepping('redo'),
    async fail(member) {
      await useActions().flush()
      setFailing(member === 1)
    },
    switch: (member) => show(campaigns[member]),
    async restart() {
      setFailing(false)
      await useActions().flush()
      await useActions().flush()
      store.open()
      store.db.pragma('synchronous = OFF')
      await start()
    },
  }

  async function expectWindow() {
    const log = useLogEntries()
    await log.read()
    const { loaded } = useCharacters()
    const characters = open.ids.map((id) => loaded.get(id))
    const shown = { characters, rules: useRules().houseRules, table: useParty().state, rolls: log.entries.length }
    expect(numbersOf(shown)).toEqual(open.model.values)
    expect(useParty().absent.size).toBe(Number(open.model.absent))
    expect(open.ids.map((id) => useRoster().entries.find((entry) => entry.id === id).level)).toEqual(
      characters.map(({ level }) => level),
    )
  }

  await start()
  for (const [act, member, number, waits] of steps) {
    await ACTS[act](member, number)
    if (waits) await useActions().flush().then(expectWindow)
  }
  setFailing(false)
  await useActions().flush()
  await useActions().flush()
  for (const campaign of campaigns) {
    const { db } = store
    await show(campaign)
    await expectWindow()
    const characters = open.ids.map((id) => requireDocument(db, 'character', id))
    const [rules, table] = ['rules', 'table'].map((kind) => requireDocument(db, kind, open.id))
    expect(numbersOf({ characters, rules, table, rolls: rollIds(db, open.id).length })).toEqual(open.model.values)
    expect(open.ids.map((id) => useCharacters().loaded.get(id))).toEqual(characters)
  }
}

it('finds the window, the database and the model equal', async () => {
  const act = fc.constantFrom(
    ...'gold level wound hit pin option seat import undo undoAgain redo fail switch restart'.split(' '),
  )
  const step = fc.tuple(act, fc.constantFrom(...MEMBERS), fc.integer({ min: 1, max: 6 }), fc.boolean())
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 50 }), play), {
    numRuns: 40,
    endOnFailure: true,
  })
})
