import { randomUUID } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateRawSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { perform } from '../storage/actions'
import { databaseFile } from '../storage/backups'
import { readHouseRules } from '../storage/campaigns'
import { NEWEST_ROLLS, readRollLog } from '../storage/rolls'
import { openStore, temporaryFolder } from '../storage/testing/folder'
import { undoOrRedo } from '../storage/undo'
import { Computer, twoCopies, withoutExchange } from './testing/computer'

const SIDES = [{ name: 'A' }, { name: 'B' }]
const ENTRY = { date: '2026-03-01', title: 'Este' }
const namesOf = (computer) => computer.table.encounters.map(({ name }) => name)
const verdicts = (lines) => lines.map(({ path, verdict }) => `${path[0]} ${verdict}`)
const prepare = (computer, name, more = {}) => computer.put('encounter', { name, sides: SIDES, ...more })
const wolf = (computer, id, more = {}) => ({
  id,
  character: computer.ids[0],
  name: 'Farkas',
  number: id,
  side: 1,
  ...more,
})

function change(computer, changesOf) {
  const [encounter] = computer.table.encounters
  computer.put('encounter', { ...encounter, ...changesOf(encounter) })
}

describe.each(EDITIONS)('a campaign in $id', (edition) => {
  const copies = (first?, audience?) => twoCopies(first, audience, edition)

  it.each(['km', 'players'])(
    "keeps all that the players' file left out when its copy comes back for %s",
    async (audience) => {
      const { home, away } = await copies((km) => {
        prepare(km, 'Csapda')
        km.put('diaryEntry', { ...ENTRY, text: 'Titok' })
        km.put('diaryEntry', { ...ENTRY, text: 'Tudják', shown: true })
        km.edit({ kmNotes: 'Áruló' })
        km.edit({ kind: 'njk' }, km.ids[1])
        const { db, campaignId } = km
        const archetypes = [{ id: 'custom-or', name: 'Őr' }]
        perform(db, { campaignId, name: '' }, (write) => {
          write('rules', campaignId, { ...readHouseRules(db, campaignId), archetypes })
          write('table', campaignId, { pinned: [{ id: 'maszas', name: 'Mászás' }] })
        })
      }, 'players')
      const whole = () => ({
        ...home.table,
        characters: home.ids.map((id) => home.character(id)),
        rules: readHouseRules(home.db, home.campaignId),
      })
      const before = whole()
      prepare(away, 'Új')
      const lines = await home.import(await away.exportCampaign(audience))
      const gained = audience === 'km' ? away.table.encounters : []
      expect(verdicts(lines)).toEqual(gained.map(() => 'encounter theirs'))
      expect(whole()).toEqual({ ...before, encounters: [...before.encounters, ...gained] })
    },
  )

  function withSecrets(km) {
    prepare(km, 'Csapda')
    km.put('diaryEntry', { ...ENTRY, text: 'Titok' })
    km.edit({ kmNotes: 'Áruló' })
    km.edit({ kind: 'njk' }, km.ids[1])
    const { db, campaignId } = km
    perform(db, { campaignId, name: '' }, (write) =>
      write('table', campaignId, { pinned: [{ id: 'maszas', name: 'Mászás' }] }),
    )
  }

  it('has no line for the secrets of a backup that the players never got', async () => {
    const { home, away } = await copies(withSecrets, 'players')
    for (let gold = 1; gold <= 2; gold += 1) {
      away.put('diaryEntry', { ...ENTRY, text: 'Ott' })
      await home.exportCampaign()
      home.edit({ money: { gold } })
      await away.import(await home.exportCampaign('players'))
      expect(verdicts(await home.import(await away.exportCampaign()))).toEqual(['diaryEntry theirs'])
    }
  })

  it.each([
    ['players', 'km', []],
    ['km', 'km', ['member', 'diaryEntry', 'encounter']],
  ])('knows whether its secrets went along through two more hands: for %s, then %s', async (first, second, gone) => {
    const { home, away } = await copies(withSecrets)
    const [third, fourth] = [new Computer(), new Computer()]
    await third.import(await away.exportCampaign(first))
    await fourth.import(await third.exportCampaign(second))
    const { encounters, journal } = fourth.table
    for (const each of encounters) fourth.put('encounter', { ...each, deleted: true })
    for (const each of journal) fourth.put('diaryEntry', { ...each, deleted: true })
    if (fourth.ids.includes(home.ids[1])) fourth.edit({ deleted: true }, home.ids[1])
    expect((await home.import(await fourth.exportCampaign())).map(({ path }) => path[0])).toEqual(gone)
  })

  it('counts only the characters that would change', async () => {
    const { home, away } = await copies()
    const older = await home.exportCampaign()
    away.give('Kötél')
    const preview = await home.preview(await away.exportCampaign())
    expect(preview.taken).toMatchObject({ changing: 1, names: [home.character().name] })
    await preview.confirm()
    expect((await home.preview(older)).taken.changing).toBe(0)
  })

  it("loses nothing to a players' file from a copy that had everything", async () => {
    const { home, away } = await copies((km) => {
      prepare(km, 'Csapda')
      km.put('diaryEntry', { ...ENTRY, text: 'Titok' })
      km.edit({ kmNotes: 'Áruló' })
      km.edit({ kind: 'njk' }, km.ids[1])
    })
    away.edit({ kind: 'njk' }, away.ids[2])
    const [table, ids] = [home.table, home.ids]
    expect(verdicts(await home.import(await away.exportCampaign('players')))).toEqual(['member doubt'])
    expect([home.table, home.ids, home.character().kmNotes]).toEqual([table, ids, 'Áruló'])
  })

  it('keeps the encounter that each copy gained, and undoes the merge as one', async () => {
    const { home, away } = await copies()
    prepare(home, 'Itt')
    prepare(away, 'Ott')
    const preview = await home.preview(await away.exportCampaign())
    expect(preview.campaign.merge.lines).toMatchObject([{ kind: 'encounter', theirs: { name: 'Ott' } }])
    const { actionId } = await preview.confirm()
    expect(namesOf(home)).toEqual(['Itt', 'Ott'])
    undoOrRedo(home.db, { actionId }, 'undo')
    expect(namesOf(home)).toEqual(['Itt'])
  })

  it('asks about one who was changed here and deleted there, and deletes one who was not changed', async () => {
    const { home, away } = await copies()
    const [changed, untouched, ...rest] = home.ids
    for (const id of [changed, untouched]) away.edit({ deleted: true }, id)
    home.edit({ notes: 'Új' })
    expect(await home.import(await away.exportCampaign())).toMatchObject([
      { kind: 'member', verdict: 'clash', ours: { notes: 'Új' }, left: { id: changed } },
      { kind: 'member', verdict: 'theirs' },
    ])
    expect(home.ids).toEqual([changed, ...rest])
  })

  it.each([
    ['with uids', (text) => text],
    ['without uids', withoutExchange],
  ])('keeps the fighter that each copy added, renumbered with every reference: %s', async (_name, written) => {
    const joined = (who) => ({ round: 1, kind: 'joined', who })
    const { home, away } = await copies((km) => {
      prepare(km, 'Farkasok', { phase: 'turns', round: 1, fighters: [wolf(km, 1)] })
    })
    change(home, ({ fighters }) => ({
      fighters: [...fighters, wolf(home, 2, { character: home.ids[1], name: 'Medve' })],
      story: [joined(2)],
    }))
    const blow = { round: 1, kind: 'blow', who: 2, whom: 1, margin: { by: 2, sp: 0 } }
    change(away, ({ fighters: [first] }) => ({
      fighters: [{ ...first, target: 2, conditions: [{ id: 'belharc', other: 2 }] }, wolf(away, 2, { target: 1 })],
      story: [joined(2), { ...blow, dice: [{ role: 'attack', by: 2, faces: 20, face: 2, typed: false }] }],
      turn: 2,
    }))
    expect(verdicts(await home.import(written(await away.exportCampaign())))).toEqual(['encounter theirs'])
    expect(home.table.encounters[0]).toMatchObject({
      fighters: [
        { id: 1, target: 3, conditions: [{ other: 3 }] },
        { id: 2, name: 'Medve' },
        { id: 3, name: 'Farkas', target: 1 },
      ],
      story: [joined(2), joined(3), { ...blow, who: 3, dice: [{ by: 3 }] }],
      turn: 3,
    })
  })

  it('merges what the players get of a fighter, key by key', async () => {
    const seenAs = (computer, more) => wolf(computer, 1, { uid: 'w', forPlayers: { showsVe: true, ...more } })
    const { home, away } = await copies((km) => void prepare(km, 'Farkasok', { fighters: [seenAs(km, {})] }))
    change(home, () => ({ fighters: [seenAs(home, { hidden: true })] }))
    change(away, () => ({ fighters: [seenAs(away, { name: 'Árny' })] }))
    expect(verdicts(await home.import(await away.exportCampaign()))).toEqual(['encounter theirs'])
    expect(home.table.encounters[0].fighters[0].forPlayers).toEqual({ showsVe: true, hidden: true, name: 'Árny' })
  })

  it('gives two new copies of one wolf numbers of their own', async () => {
    const { home, away } = await copies((km) => void prepare(km, 'Farkasok', { fighters: [wolf(km, 1)] }))
    for (const each of [home, away]) change(each, ({ fighters }) => ({ fighters: [...fighters, wolf(each, 2)] }))
    await home.import(await away.exportCampaign())
    expect(home.table.encounters[0].fighters).toMatchObject([1, 2, 3].map((id) => ({ id, number: id })))
    await away.import(await home.exportCampaign())
    expect(new Set(away.table.encounters[0].fighters.map(({ number }) => number)).size).toBe(3)
    expect(await home.import(await away.exportCampaign())).toEqual([])
  })

  it.each([
    ['ours', [1, 2]],
    ['theirs', [1, 2, 3]],
  ])('asks once whether a like wolf in a file without uids is another: %s', async (pick, numbers) => {
    const { home, away } = await copies((km) => void prepare(km, 'Farkasok', { fighters: [wolf(km, 1)] }))
    for (const each of [home, away])
      change(each, ({ fighters }) => ({ fighters: [...fighters, wolf(each, 2, { wounds: {} })] }))
    const file = withoutExchange(await away.exportCampaign())
    const key = `encounter|${home.table.encounters[0].id}`
    expect(verdicts(await home.import(file, { [key]: pick }))).toEqual(['encounter doubt'])
    expect(await home.import(file)).toEqual([])
    expect(home.table.encounters[0].fighters.map(({ number }) => number)).toEqual(numbers)
  })

  it('takes a fight that went on in both copies from one of them', async () => {
    const { home, away } = await copies((km) => void prepare(km, 'Harc', { fighters: [wolf(km, 1)] }))
    change(home, () => ({ story: [{ round: 1, kind: 'fell', who: 1 }] }))
    change(away, () => ({ story: [{ round: 1, kind: 'passed', who: 1 }] }))
    const file = await away.exportCampaign()
    const [line] = (await home.preview(file)).campaign.merge.lines
    expect(line).toMatchObject({ verdict: 'clash', taken: 'ours' })
    await home.import(file, { [line.key]: 'theirs' })
    expect(home.table.encounters).toEqual(away.table.encounters)
  })

  it('shows both texts of a diary entry whole, and can keep both', async () => {
    const id = randomUUID()
    const { home, away } = await copies((km) => void km.put('diaryEntry', { ...ENTRY, id, text: 'Kezdet' }))
    const [ours, theirs] = ['Itt '.repeat(100), 'Ott '.repeat(100)]
    home.put('diaryEntry', { ...ENTRY, id, text: ours })
    away.put('diaryEntry', { ...ENTRY, id, text: theirs, title: 'Új cím' })
    const lines = await home.import(await away.exportCampaign(), { [`diaryEntry|${id}|text`]: 'both' })
    expect(lines).toMatchObject([
      { verdict: 'clash', ours: { text: ours }, theirs: { text: theirs } },
      { verdict: 'theirs' },
    ])
    expect(home.table.journal).toMatchObject([{ title: 'Új cím', text: `${ours}\n\n${theirs}` }])
  })
})

it('takes each roll once, and comes whole again after its first import was undone', async () => {
  const [home, away] = [Computer.withParty(), new Computer()]
  const { db, campaignId } = home
  const roll = { who: ['A'], what: 'k10', dice: [], at: '2026-03-01T10:00:00.000Z', campaignId, deleted: false }
  perform(db, { campaignId, name: '' }, (write) => [1, 2].map(() => write('roll', randomUUID(), roll)))
  prepare(home, 'Csapda')
  const file = await home.exportCampaign()
  undoOrRedo(away.db, await (await away.preview(file)).confirm().then(({ actionId }) => ({ actionId })), 'undo')
  for (let time = 1; time <= 2; time += 1) {
    await away.import(file)
    expect([away.ids, away.table, readRollLog(away.db, campaignId)]).toEqual([
      home.ids,
      home.table,
      readRollLog(db, campaignId),
    ])
  }
})

it('puts the rolls of both copies in the order of time, and reads a page of them without sorting', async () => {
  const { home, away } = await twoCopies()
  const { campaignId } = home
  for (const [hour, { db }] of [home, away, home, away].entries()) {
    const roll = { who: ['A'], what: `${hour}`, dice: [], at: `2026-03-01T0${hour}:00:00.000Z` }
    perform(db, { campaignId, name: '' }, (write) =>
      write('roll', randomUUID(), { ...roll, campaignId, deleted: false }),
    )
  }
  await home.import(await away.exportCampaign())
  expect(readRollLog(home.db, campaignId).map(({ what }) => what)).toEqual(['0', '1', '2', '3'])
  expect(home.db.prepare(`EXPLAIN QUERY PLAN ${NEWEST_ROLLS}`).all(campaignId)).toMatchObject([
    { detail: expect.stringContaining('USING INDEX roll_log_by_time') },
  ])
})

it('stores only what has changed since the last export, and sends the window a page of the changes', async () => {
  const { home, away } = await twoCopies()
  const story = [{ round: 1, kind: 'ended' }]
  for (let count = 0; count < 60; count += 1) prepare(home, `Harc ${count}`, { story })
  const file = await home.exportCampaign()
  const states = () => home.db.prepare('SELECT count(*) FROM exchanged_states').pluck().get()
  const before = states()
  home.give('Kötél')
  await home.exportCampaign()
  expect(states()).toBe(before + 1)
  const { lines, moreLines } = (await away.preview(file)).campaign.merge
  expect([lines.length, moreLines, lines[0].theirs.story, lines[0].theirs.storyLength]).toEqual([50, 10, [], 1])
})

it("merges against what an earlier release's database noted, and does not trust it to have sent the encounters", async () => {
  const [folder, fixture] = [temporaryFolder(), join(import.meta.dirname, '../storage/testing/0004')]
  copyFileSync(`${fixture}.db`, databaseFile(folder))
  const file = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'))
  const earlier = new Sqlite(databaseFile(folder))
  const encounters = [
    { id: randomUUID(), name: 'Csapda', sides: SIDES, fighters: [], story: [], phase: 'prepared', round: 0 },
  ]
  const table = { ...file.table, encounters, journal: [{ ...ENTRY, id: randomUUID() }] }
  const state = { name: file.name, rules: file.houseRules, table, members: file.characters.map(({ id }) => id) }
  earlier.prepare('UPDATE campaigns SET table_state = ? WHERE id = ?').run(JSON.stringify(table), file.id)
  earlier.prepare('DELETE FROM exchanges WHERE document_id = ?').run(file.id)
  earlier
    .prepare("INSERT INTO exchanges VALUES (NULL, ?, ?, 'own', 0, NULL, NULL, ?)")
    .run(file.id, file.id, deflateRawSync(JSON.stringify(state)))
  earlier.close()
  const { db } = openStore(folder)
  const returned = { ...file, name: 'Új név', table: { ...file.table, encounters: [], journal: [] } }
  const { lines } = (await new Computer(db).preview(JSON.stringify(returned))).campaign.merge
  expect(new Set(verdicts(lines))).toEqual(new Set(['encounter doubt', 'diaryEntry theirs', 'name theirs']))
})
