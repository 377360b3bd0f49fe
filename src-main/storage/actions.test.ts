import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { editionNamed } from '@shared/editions'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { perform } from './actions'
import { putNewCampaign } from './campaigns'
import { readStoredCharacter } from './character-rows'
import { requireDocument } from './documents'
import { listRevisions } from './history'
import { nextStep } from './next-step'
import { readRollLog } from './rolls'
import { edit, storeWithParty, performNow } from './testing/folder'
import { undoOrRedo } from './undo'

const bytesOf = (db) => db.pragma('page_count', { simple: true }) * db.pragma('page_size', { simple: true })

describe('an undo', () => {
  it('takes back its own wound, and no later wound or Szilánk', () => {
    const {
      db,
      party: [{ id }],
      campaignId,
    } = storeWithParty()
    edit(db, id, { wounds: { ep: 2 } }, { screen: 'table', name: 'Two' })
    edit(db, id, { wounds: { ep: 7 }, szilank: 0 })
    const scope = { campaignId, screen: 'table' }
    expect(nextStep(db, scope, 'undo')?.name).toBe('Two')
    undoOrRedo(db, scope, 'undo')
    expect(readStoredCharacter(db, id)).toMatchObject({ wounds: { ep: 5 }, szilank: 0 })
    expect(undoOrRedo(db, scope, 'undo').touched).toEqual([])
    undoOrRedo(db, scope, 'redo')
    expect(readStoredCharacter(db, id).wounds.ep).toBe(7)
  })

  it.each([
    ['healed', [{ ep: 0 }, { ep: 5 }]],
    ['died of', [{ ep: 14, state: 'dead' }]],
  ])('leaves a wound that was %s since', (_, later) => {
    const {
      db,
      party: [{ id }],
    } = storeWithParty()
    const { actionId } = edit(db, id, { wounds: { ep: 5 } })
    for (const wounds of later) edit(db, id, { wounds })
    expect(() => undoOrRedo(db, { actionId }, 'undo')).toThrow('changed-since')
  })

  it('brings a deleted campaign back from the open one, and never takes the open one away', () => {
    const { db, campaignId } = storeWithParty()
    const other = randomUUID()
    perform(db, { campaignId: other, name: '' }, (write) => putNewCampaign(write, { id: 'k100' }, 'Másik', other))
    performNow(db, {
      campaignId: other,
      name: '',
      screen: 'campaigns',
      edits: [{ kind: 'campaign', id: other, set: { deleted: true } }],
    })
    for (let times = 0; times < 3; times += 1) undoOrRedo(db, { campaignId }, 'undo')
    expect([campaignId, other].map((id) => requireDocument(db, 'campaign', id).deleted)).toEqual([false, false])
  })

  it('finds its entry in a list that has shifted since', () => {
    const {
      db,
      party: [{ id, skills }],
    } = storeWithParty()
    const raised = skills.with(2, { ...skills[2], level: 14 })
    const { actionId } = edit(db, id, { skills: raised })
    edit(db, id, { skills: raised.slice(1) })
    undoOrRedo(db, { actionId }, 'undo')
    expect(readStoredCharacter(db, id).skills).toEqual(skills.slice(1))
  })

  it('is refused whole, naming the later change that builds on it', () => {
    const { db, party, campaignId } = storeWithParty()
    const edits = party.map(({ id }) => ({ kind: 'character', id, set: { level: 20 } }))
    const { actionId } = performNow(db, { campaignId, name: 'All', edits })
    edit(db, party.at(-1).id, { level: 21 }, { name: 'Later' })
    expect(() => undoOrRedo(db, { actionId }, 'undo')).toThrow('changed-since {"later":"Later"}')
    expect(party.map(({ id }) => readStoredCharacter(db, id).level)).toEqual([20, 20, 20, 20, 21])
  })

  it('names the change that is in its way, and not the latest', () => {
    const { db, party } = storeWithParty()
    const { id } = party[0]
    const { actionId } = edit(db, id, { level: 20 })
    edit(db, id, { level: 21 }, { name: 'Level' })
    edit(db, id, { notes: 'Más' }, { name: 'Notes' })
    expect(() => undoOrRedo(db, { actionId }, 'undo')).toThrow('changed-since {"later":"Level"}')
  })

  it('does not reach a character that has moved to another campaign', () => {
    const {
      db,
      party: [{ id }],
      campaignId,
    } = storeWithParty()
    const other = randomUUID()
    perform(db, { campaignId: other, name: '' }, (write) => putNewCampaign(write, { id: 'k100' }, 'Másik', other))
    edit(db, id, { wounds: { ep: 2 } }, { screen: 'table' })
    edit(db, id, { campaignId: other })
    expect(() => undoOrRedo(db, { campaignId, screen: 'table' }, 'undo')).toThrow('changed-since')
  })

  it('takes back a wound with its log entry, after a restart', () => {
    const {
      store,
      party: [{ id }],
      campaignId,
    } = storeWithParty()
    const roll = { who: ['A'], what: 'Hit', dice: [], at: new Date().toISOString(), campaignId, deleted: false }
    const edits = [
      { kind: 'roll', id: randomUUID(), set: roll, isNew: true },
      { kind: 'character', id, set: { wounds: { ep: 3 } } },
    ]
    performNow(store.db, { campaignId, name: 'Hit', edits })
    const after = (direction) => {
      store.open()
      undoOrRedo(store.db, { campaignId }, direction)
      return [readRollLog(store.db, campaignId).length, readStoredCharacter(store.db, id).wounds.ep]
    }
    expect(['undo', 'redo', 'undo'].map(after)).toEqual([
      [0, 0],
      [1, 3],
      [0, 0],
    ])
  })

  it('walks hundreds of steps on a sheet, and stops at its first state', () => {
    const {
      db,
      party: [first],
    } = storeWithParty()
    const scope = { characterId: first.id }
    const times = (work) => db.transaction(() => Array.from({ length: 150 }, (_, index) => work(index)))()
    times((index) => edit(db, first.id, { cm: 100 + index }))
    times(() => undoOrRedo(db, scope, 'undo'))
    expect([readStoredCharacter(db, first.id), nextStep(db, scope, 'undo')]).toEqual([first, undefined])
    times(() => undoOrRedo(db, scope, 'redo'))
    expect([readStoredCharacter(db, first.id).cm, nextStep(db, scope, 'redo')]).toEqual([249, undefined])
  })
})

describe('the history', () => {
  it('keeps an undone state after a further edit', () => {
    const {
      db,
      party: [{ id, level }],
    } = storeWithParty()
    edit(db, id, { level: 10 })
    undoOrRedo(db, { characterId: id }, 'undo')
    edit(db, id, { level: 11 })
    expect(nextStep(db, { characterId: id }, 'redo')).toBeUndefined()
    expect(listRevisions(db, id).map(({ character }) => character.level)).toEqual([11, level, 10, level])
  })

  it('makes one step of a run of typing, and none of one that changes nothing', () => {
    const {
      db,
      party: [{ id }],
    } = storeWithParty()
    for (const [notes, typing] of [
      ['a', '1'],
      ['ab', '1'],
      ['abc', '2'],
      ['abcd', '3'],
      ['abc', '3'],
    ])
      edit(db, id, { notes }, { typing })
    expect(listRevisions(db, id).map(({ character }) => character.notes)).toEqual(['abc', 'ab', ''])
  })

  it('of 2,000 money edits beside 50 kB of notes takes under 1 MB, and a note grows by what is typed', () => {
    const {
      db,
      party: [{ id }],
    } = storeWithParty()
    let notes = Array.from({ length: 1400 }, () => randomUUID()).join('')
    edit(db, id, { notes })
    const start = bytesOf(db)
    const name = 'Tetves, a lövész: Arany 1234 → 1235'
    db.transaction(() => {
      for (let gold = 1; gold <= 2000; gold += 1)
        edit(db, id, { money: { gold } }, { name, typing: String(1.8e12 + gold) })
      for (let word = 0; word < 100; word += 1) edit(db, id, { notes: (notes += ' szó') })
    })()
    expect(bytesOf(db) - start).toBeLessThan(1_000_000)
  })
})

it('a character keeps the latest name and values of a house entry that is removed', () => {
  const {
    db,
    party: [{ id, edition }],
    campaignId,
  } = storeWithParty()
  const bow = { id: 'custom-ij', name: 'Íj', kind: 'ranged', category: 'ij', stats: { ce: 5 } }
  const setWeapons = (weapons) =>
    performNow(db, { campaignId, name: '', edits: [{ kind: 'rules', id: campaignId, set: { weapons } }] })
  setWeapons([bow])
  edit(db, id, { weapons: [bow] })
  setWeapons([{ ...bow, name: 'Csontíj', stats: { ce: 16 } }])
  const weaponNow = () => {
    const rules = createRulebook(editionNamed(edition), requireDocument(db, 'rules', campaignId))
    const [{ weapon, bare }] = deriveSheet(rules, readStoredCharacter(db, id)).weapons
    return [weapon.name, weapon.ce, bare.ce.total]
  }
  const before = weaponNow()
  setWeapons([])
  expect(weaponNow()).toEqual(before)
  expect(before.slice(0, 2)).toEqual(['Csontíj', 16])
})
