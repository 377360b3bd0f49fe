import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inflateRawSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { idInCampaign } from '@shared/api/keys'
import { MAX_CAMPAIGN_PICTURE_BYTES, MAX_PICTURE_BYTES } from '@shared/core/limits'
import { EDITIONS } from '@shared/editions'
import { noHouseRules } from '@shared/game/rulebook'
import { pictureOf } from '../files/testing/secrets'
import { perform } from '../storage/actions'
import { takeBackup } from '../storage/backups'
import { putNewCampaign } from '../storage/campaigns'
import { readStoredCharacter } from '../storage/character-rows'
import { revisionOf } from '../storage/revisions'
import { readScenes } from '../storage/scenes'
import { edit, storeWithParty, temporaryFolder } from '../storage/testing/folder'
import { clientOf, serviceOn } from './testing/service'

function campaign(edition?) {
  const { store, campaignId, party } = storeWithParty(edition)
  store.db.pragma('synchronous = OFF')
  const folder = temporaryFolder()
  const { ask } = clientOf(serviceOn(store, { chooseSavePath: (name) => join(folder, name) }))
  const act = (edit) => ask('actions.perform', { campaignId, name: 'Jelenet', screen: 'scenes', edits: [edit] })
  async function make(fields, kind = 'scene', into = campaignId) {
    const id = randomUUID()
    await act({
      kind,
      id: idInCampaign(into, id),
      isNew: true,
      set: { id, campaignId: into, deleted: false, ...fields },
    })
    return id
  }
  function change(id, set, kind = 'scene') {
    const key = { kind, id: idInCampaign(campaignId, id) }
    return act({ ...key, set, revision: revisionOf(store.db, key) })
  }
  return {
    ...{ store, campaignId, party, ask, make, change },
    step: (direction, scope = { campaignId }) => ask('actions.step', { scope, direction }),
    casts: async () => (await ask('scenes.list', { campaignId })).map(({ name, cast }) => [name, cast]),
    search: (query) => ask('texts.search', { campaignId, query, limit: 10 }),
  }
}

describe.each(EDITIONS)('the cast in $id', (edition) => {
  it('takes in one who is written with a scene, and an undo takes both back', async () => {
    const { store, party, casts, step } = campaign(edition)
    const [anna, bela] = party.map(({ id }) => id)
    const { touched } = edit(store.db, anna, { scene: 'Kapu' })
    expect(touched).toMatchObject([{ kind: 'character', previousRevision: -1 }, { kind: 'scene' }])
    edit(store.db, bela, { scene: 'KAPU ' })
    expect(await casts()).toEqual([['Kapu', [anna, bela]]])
    expect(readStoredCharacter(store.db, anna)).toEqual(party[0])
    await step('undo')
    expect(await casts()).toEqual([['Kapu', [anna]]])
    await step('undo')
    expect(await casts()).toEqual([])
    await step('redo')
    store.open()
    expect(await casts()).toEqual([['Kapu', [anna]]])
  })

  it("is the `scene` of a character's file through a rename, a deletion and their undo", async () => {
    const { party, ask, make, change, step } = campaign(edition)
    const [character] = party
    async function key(withKmNotes = true) {
      const path = await ask('files.exportCharacter', { character, houseRules: noHouseRules(edition), withKmNotes })
      return JSON.parse(readFileSync(path, 'utf8')).scene
    }
    await make({ name: 'Híd', order: 2, cast: [character.id] })
    const first = await make({ name: 'Kapu', order: 1, cast: [character.id] })
    expect([await key(), await key(false)]).toEqual(['Kapu', undefined])
    await change(first, { name: 'Várkapu' })
    expect(await key()).toBe('Várkapu')
    await change(first, { deleted: true })
    expect(await key()).toBe('Híd')
    await step('undo')
    await step('undo')
    expect(await key()).toBe('Kapu')
  })
})

it('keeps the casts of two scenes of one name apart, and a name means the first', async () => {
  const { store, party, make, casts } = campaign()
  const [anna, bela] = party.map(({ id }) => id)
  await make({ name: 'Kapu', order: 2, cast: [anna] })
  await make({ name: 'Kapu', order: 1 })
  for (const id of [anna, bela]) edit(store.db, id, { scene: 'Kapu' })
  expect(await casts()).toEqual([
    ['Kapu', [bela]],
    ['Kapu', [anna]],
  ])
})

it('finds a scene by its treasure', async () => {
  const { make, search } = campaign()
  const id = await make({ name: 'Kapu', treasure: { items: [{ name: 'Ezüst tükör', size: 'small', count: 1 }] } })
  expect(await search('tükör')).toMatchObject([{ id }])
})

describe('a picture', () => {
  it('is stored once, stays out of the action log, and is back after an undo and a restore', async () => {
    const { store, campaignId, ask, make, change, step } = campaign()
    const dataUrl = pictureOf('A'.repeat(5000))
    const hash = await ask('pictures.add', { dataUrl })
    expect(await ask('pictures.add', { dataUrl })).toBe(hash)
    const id = await make({ name: 'Kapu', pictures: [{ hash }, { hash }] })
    const before = readScenes(store.db, campaignId)
    await change(id, { pictures: [] })
    await step('undo')
    const logged = store.db.prepare("SELECT patches FROM changes WHERE kind = 'scene'").pluck().all()
    expect(logged.map((patches) => inflateRawSync(patches)).join()).not.toContain('AAAA')
    expect(store.db.prepare('SELECT count(*) FROM pictures').pluck().get()).toBe(1)

    const name = takeBackup(store.dataDir, 'manual')
    await change(id, { deleted: true })
    store.restore(name)
    const again = clientOf(serviceOn(store)).ask
    expect(readScenes(store.db, campaignId)).toEqual(before)
    expect(await again('pictures.read', { hash })).toBe(dataUrl)
    expect(await again('texts.search', { campaignId, query: 'kapu', limit: 1 })).toMatchObject([{ id }])
  })

  it.each([
    ['not-an-image', 'data:image/svg+xml;base64,PHN2Zz4='],
    ['not-an-image', 'data:image/png;base64,PHN2Zz4='],
    ['not-an-image', pictureOf('"><b>')],
    ['picture-too-large', pictureOf('A'.repeat(MAX_PICTURE_BYTES))],
  ])('is refused: %s (%#)', async (code, dataUrl) => {
    await expect(campaign().ask('pictures.add', { dataUrl })).rejects.toThrow(code)
  })

  it("is refused beyond the campaign's limit, where one that it has already is still free", async () => {
    const { store, ask, make, change } = campaign()
    await expect(make({ pictures: [{ hash: 'nincs' }] })).rejects.toThrow('missing-picture')
    const large = 'as large as fifty'
    store.db
      .prepare("INSERT INTO pictures VALUES (?, format('%.*c', ?, 'A'))")
      .run(large, BigInt(MAX_CAMPAIGN_PICTURE_BYTES))
    const id = await make({ pictures: [{ hash: large }] })
    const hash = await ask('pictures.add', { dataUrl: pictureOf('A') })
    await expect(make({ pictures: [{ hash }] })).rejects.toThrow('too-many-pictures')
    const other = await make({ pictures: [{ hash: large }] })
    for (const each of [id, other]) await change(each, { deleted: true })
    await make({ pictures: [{ hash }] })
  })
})

it("finds the words of this campaign's scenes and diary as they are now", async () => {
  const { store, make, change, step, search } = campaign()
  const other = randomUUID()
  perform(store.db, { campaignId: other, name: '' }, (write) => putNewCampaign(write, EDITIONS[0], 'Más', other))
  await make({ name: 'Őrtorony' }, 'scene', other)
  const scene = await make({ name: 'Őrtorony', text: 'A kútban kulcs hever.' })
  const entry = await make({ date: '2026-03-01', text: 'Leereszkedtek a KÚTBA.' }, 'diaryEntry')
  const found = async (query) => (await search(query)).map(({ id }) => id)
  expect(await search('kut')).toEqual([
    { kind: 'diaryEntry', id: entry, title: '', excerpt: 'Leereszkedtek a KÚTBA.' },
    { kind: 'scene', id: scene, title: 'Őrtorony', excerpt: 'A kútban kulcs hever.' },
  ])
  expect(await found('ortor "KULCS*')).toEqual([scene])
  for (const query of ['', '-(', 'kút OR NOT']) expect(await found(query)).toEqual([])
  await change(scene, { text: 'Üres.' })
  await change(entry, { deleted: true }, 'diaryEntry')
  expect(await found('kút')).toEqual([])
  await step('undo')
  await step('undo')
  expect(await found('kút')).toEqual([entry, scene])
})
