import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { CURRENT_EDITION, EDITIONS, loadAndRoundTrip } from '@shared/editions'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { characterMerge } from '@shared/game/file/character-update'
import { mergeResultOf } from '@shared/game/file/merge-lines'
import { arbitrariesOf } from '@shared/game/testing/arbitraries'
import { newEncounter } from '@shared/game/fight/turns/roster'
import { perform } from '../storage/actions'
import { readCampaignTable } from '../storage/campaign-table'
import { putNewCampaign } from '../storage/campaigns'
import { readStoredCharacter } from '../storage/character-rows'
import { readWholeCampaign } from '../storage/exporting'
import { listRoster } from '../storage/listing'
import { edit, openStore, storeWithParty, performNow } from '../storage/testing/folder'
import { undoOrRedo } from '../storage/undo'
import { noteShared } from './departures'
import { fileOf, importing, put, send } from './testing/importing'

const RING = { uid: 'ring', name: 'Gyűrű', size: 'small', count: 1 }
const PORTRAIT = 'data:image/png;base64,AAAA'
const raised = (character) => ({
  ...character,
  level: character.level + 1,
  skills: character.skills.with(0, { ...character.skills[0], level: character.skills[0].level + 1 }),
})

/** A character that went out, and what the KM gave it since. */
function shared() {
  const {
    db,
    party: [sent],
    campaignId,
  } = storeWithParty(CURRENT_EDITION)
  send(db, sent)
  const loot = {
    equipment: [...sent.equipment, RING],
    money: { ...sent.money, gold: 25 },
    wounds: { ep: 3, fp: 0, veLoss: 0 },
    portrait: PORTRAIT,
    kmNotes: 'Titok',
  }
  edit(db, sent.id, loot)
  return { db, sent, campaignId, loot, now: () => readStoredCharacter(db, sent.id) }
}

describe('an update', () => {
  it.each(['own', 'file', 'link', 'spreadsheet'])(
    "from %s brings the player's level, keeps the KM's loot, and is undone as one",
    async (source) => {
      const { db, sent, campaignId, loot, now } = shared()
      const before = now()
      const back = source === 'file' || source === 'link' ? await loadAndRoundTrip(raised(sent), source) : raised(sent)
      const preview = await importing(db, campaignId, [fileOf({ ...back, id: randomUUID() }, source, false)])
      expect(preview.characters).toMatchObject([{ fate: 'update', match: { by: 'name' } }])
      expect(preview.characters[0].match.lines.map(({ path, verdict }) => [path[0], verdict])).toEqual([
        ['level', 'theirs'],
        ['skills', 'theirs'],
      ])
      const { actionId } = await preview.confirm()
      expect(now()).toEqual({ ...raised(sent), ...loot, milestones: [expect.objectContaining({ level: sent.level })] })
      undoOrRedo(db, { actionId }, 'undo')
      expect(now()).toEqual(before)
      expect((await importing(db, campaignId, [fileOf(back, source)])).characters[0].match.lines).toHaveLength(2)
    },
  )

  it('keeps the loot although a later share, which the player never took, had it', async () => {
    const { db, sent, campaignId, loot, now } = shared()
    send(db, now())
    await (await importing(db, campaignId, [fileOf(raised(sent))])).confirm()
    expect(now()).toEqual({ ...now(), ...loot })
    const again = await importing(db, campaignId, [fileOf(raised(sent))])
    expect(again.characters[0].match.lines).toEqual([])
  })

  it('finds its base in the history where no exchange was noted', async () => {
    const {
      db,
      party: [sent],
      campaignId,
    } = storeWithParty()
    edit(db, sent.id, { equipment: [RING] })
    await (await importing(db, campaignId, [fileOf(raised(sent))])).confirm()
    expect(readStoredCharacter(db, sent.id)).toMatchObject({ level: sent.level + 1, equipment: [RING] })
  })

  it.each([
    [{}, 25, 'Titok', 1],
    [{ 'money|gold': 'theirs', kmNotes: 'theirs', level: 'ours' }, 4, 'Az övé', 0],
    [{ 'money|gold': 'both' }, 29, 'Titok', 1],
  ])('follows the picks %j where both changed a thing', async (picks, gold, kmNotes, levels) => {
    const { db, sent, campaignId, now } = shared()
    const back = { ...raised(sent), money: { ...sent.money, gold: 4 }, kmNotes: 'Az övé' }
    await (await importing(db, campaignId, [fileOf(back)], { characters: { '0/0': { picks } } })).confirm()
    expect(now()).toMatchObject({ money: { gold }, kmNotes, level: sent.level + levels })
  })

  it('does not offer again what was unticked, though the builder does not know it', async () => {
    const { db, sent, campaignId } = shared()
    const travelled = await loadAndRoundTrip(sent, 'link')
    const file = fileOf(
      { ...travelled, skills: [...travelled.skills, { id: 'custom-sakk', name: 'Sakk', level: 2 }] },
      'link',
    )
    const [{ key }] = (await importing(db, campaignId, [file])).characters[0].match.lines
    await (await importing(db, campaignId, [file], { characters: { '0/0': { picks: { [key]: 'ours' } } } })).confirm()
    expect((await importing(db, campaignId, [file])).characters[0].match.lines).toEqual([])
  })

  it('is not assumed of a namesake of another race', async () => {
    const { db, sent, campaignId } = shared()
    const preview = await importing(db, campaignId, [fileOf({ ...sent, id: randomUUID(), race: 'elf', level: 1 })])
    expect(preview.characters).toMatchObject([{ fate: 'add', doubt: 'namesake' }])
  })

  it('is of whomever the KM names', async () => {
    const { db, sent, campaignId, now } = shared()
    const file = fileOf({ ...sent, id: randomUUID(), name: 'Álnév' })
    expect((await importing(db, campaignId, [file])).characters[0].fate).toBe('add')
    await (await importing(db, campaignId, [file], { characters: { '0/0': { targetId: sent.id } } })).confirm()
    expect(now()).toMatchObject({ name: 'Álnév', kmNotes: 'Titok' })
  })

  it("changes the open campaign's copy, and not the one that holds the id", async () => {
    const {
      db,
      party: [sent],
    } = storeWithParty()
    const second = randomUUID()
    perform(db, { campaignId: second, name: '' }, (write) => putNewCampaign(write, EDITIONS[0], 'Második', second))
    const [copy] = (await (await importing(db, second, [fileOf(sent)])).confirm()).characterIds
    edit(db, copy, { name: 'Átnevezve' })
    await (await importing(db, second, [fileOf(raised(sent))])).confirm()
    expect(listRoster(db, second)).toMatchObject([{ id: copy, name: 'Átnevezve', level: sent.level + 1 }])
    expect(readStoredCharacter(db, sent.id)).toEqual(sent)
  })

  it('takes the newest of several files once, and calls an older one older', async () => {
    const { db, sent, campaignId, now } = shared()
    const preview = await importing(
      db,
      campaignId,
      [raised(sent), raised(sent), sent].map((each) => fileOf(each)),
    )
    expect(preview.characters.map(({ fate, doubt }) => doubt ?? fate)).toEqual(['update', 'twice', 'older'])
    await preview.confirm()
    expect(now().level).toBe(sent.level + 1)
    expect((await importing(db, campaignId, [fileOf(sent)])).characters).toMatchObject([
      { fate: 'skip', doubt: 'older' },
    ])
  })
})

describe.each(EDITIONS)('a merge in $id', (edition) => {
  it('with one side unchanged gives the other side', () => {
    const { anyCharacter } = arbitrariesOf(edition)
    const merge = (base, ours, theirs) => {
      const file = { source: 'own', mayHaveNoBase: false, hasExchange: true, isOfItsFormat: true }
      return mergeResultOf(characterMerge({ bases: [base], ours, carried: ours, theirs, ...file }), {})
    }
    fc.assert(
      fc.property(anyCharacter, anyCharacter, (base, changed) => {
        const other = { ...changed, id: base.id }
        expect(merge(base, other, base)).toEqual(other)
        // Only the ledger gains pages, for the levels that came without any.
        expect({ ...merge(base, base, other), milestones: [] }).toEqual({ ...other, milestones: [] })
      }),
    )
  })
})

const campaignStateOf = (db, id) => ({
  name: readWholeCampaign(db, id).campaign.name,
  table: readCampaignTable(db, id),
  members: readWholeCampaign(db, id).characters,
})

describe('a campaign that went to another computer', () => {
  function exported(db, id) {
    const { edition, campaign, houseRules, characters } = readWholeCampaign(db, id)
    const file = { edition, campaign, houseRules, characters: characters.map((each) => fileOf(each).characters[0]) }
    noteShared(db, file)
    return file
  }
  const change = (db, id, kind, set) => performNow(db, { campaignId: id, name: '', edits: [{ kind, id, set }] })
  const PIN = { id: 'maszas', name: 'Mászás' }

  async function moved() {
    const { db: home, party, campaignId: id } = storeWithParty()
    change(home, id, 'table', { pinned: [PIN] })
    change(home, id, 'rules', { skills: [{ id: 'custom-sakk', name: 'Sakk', category: 'szekunder' }] })
    const away = openStore().db
    await (await importing(away, undefined, [exported(home, id)])).confirm()
    change(away, id, 'campaign', { name: 'Új név' })
    change(away, id, 'table', { pinned: [], situations: [{ name: 'Fal', setup: { attributes: ['ero'], target: 5 } }] })
    change(away, id, 'rules', { skills: [], options: { woundsAffectCe: true } })
    edit(away, party[0].id, { deleted: true })
    edit(away, party[1].id, { level: 9, notes: 'Úton' })
    await (await importing(away, id, [fileOf({ ...party[2], id: randomUUID(), name: 'Újonc' })])).confirm()
    return { home, away, party, id }
  }

  it('leaves the open roll at home, where it outlasts the return', async () => {
    const { home, away, party, id } = await moved()
    const setup = { attributes: ['ero'], called: [], target: 5 }
    const openRoll = { uid: randomUUID(), setup, rows: [{ id: party[1].id }] }
    change(home, id, 'table', { openRoll })
    change(away, id, 'table', { openRoll: { ...openRoll, uid: randomUUID() } })
    expect(writeCampaignFile(readWholeCampaign(home, id), 'km')).not.toContain(openRoll.uid)
    await (await importing(home, id, [exported(away, id)])).confirm()
    expect(readWholeCampaign(home, id).campaign.table).toMatchObject({ openRoll, pinned: [] })
  })

  it('comes back equal, with its removals', async () => {
    const { home, away, id } = await moved()
    await (await importing(home, id, [exported(away, id)])).confirm()
    const whole = (db) => {
      const { characters, edition, ...rest } = readWholeCampaign(db, id)
      return { ...rest, characters: characters.map((character) => ({ ...character, milestones: [] })) }
    }
    expect(whole(home)).toEqual(whole(away))
  })

  it('brings its journal entries beside those written at home meanwhile', async () => {
    const { home, away, id } = await moved()
    put(home, id, 'diaryEntry', { id: randomUUID(), date: '2026-03-01', title: 'Otthon' })
    put(away, id, 'diaryEntry', { id: randomUUID(), date: '2026-03-01', title: 'Úton' })
    await (await importing(home, id, [exported(away, id)])).confirm()
    expect(campaignStateOf(home, id).table.journal.map(({ title }) => title)).toEqual(['Otthon', 'Úton'])
  })

  it("keeps its encounters when a file without the KM's notes comes back", async () => {
    const { db: home, campaignId: id } = storeWithParty()
    const encounters = [newEncounter(randomUUID(), 'Rajtaütés', ['A', 'B'])]
    put(home, id, 'encounter', encounters[0])
    const { campaign, ...file } = exported(home, id)
    const table = { ...campaign.table, encounters: undefined, pinned: [PIN] }
    await (await importing(home, id, [{ ...file, campaign: { ...campaign, table } }])).confirm()
    expect(campaignStateOf(home, id).table).toMatchObject({ encounters, pinned: [PIN] })
  })

  it('is not set back by the file that it left in', async () => {
    const { db: home, party, campaignId: id } = storeWithParty()
    const left = exported(home, id)
    const back = {
      ...left,
      campaign: { ...left.campaign, name: 'Új név' },
      characters: left.characters.with(0, fileOf({ ...party[0], name: 'Más' }).characters[0]),
    }
    await (await importing(home, id, [back])).confirm()
    const preview = await importing(home, id, [left])
    expect([preview.campaign.isOlder, preview.characters[0].doubt]).toEqual([true, 'older'])
    await preview.confirm()
    expect([campaignStateOf(home, id).name, readStoredCharacter(home, party[0].id).name]).toEqual(['Új név', 'Más'])
  })

  it('leaves what was changed or deleted at home meanwhile', async () => {
    const { home, away, party, id } = await moved()
    change(home, id, 'table', { pinned: [PIN, { id: 'lexikum', name: 'Lexikum' }] })
    edit(home, party[3].id, { deleted: true })
    const preview = await importing(home, id, [exported(away, id)])
    expect(preview.characters.filter(({ doubt }) => doubt === 'deleted')).toHaveLength(1)
    await preview.confirm()
    const { name, table, members } = campaignStateOf(home, id)
    expect([name, table.pinned.map((pin) => pin.id), members.length]).toEqual(['Új név', ['lexikum'], 4])
  })
})
