// No way out for the players carries a secret, and the KM's own export carries them all.
import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { inflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { idInCampaign } from '@shared/api/keys'
import { CURRENT_EDITION, EDITIONS } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import { hasSecrets } from '@shared/game/players-view'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { tableStateSchema } from '@shared/game/table/schema'
import { exportCommand } from '../cli/export'
import { pdfCommand } from '../cli/pdf'
import { compareCharacter } from '../importing/compare-character'
import { importing } from '../importing/testing/importing'
import { attachmentsToPrint } from '../print/attachments'
import { clientOf, serviceOn } from '../service/testing/service'
import { perform } from '../storage/actions'
import { putNewCampaign } from '../storage/campaigns'
import { readStoredCharacter } from '../storage/character-rows'
import { putCharacter, putHouseRules } from '../storage/characters'
import { Exchanges } from '../storage/exchanges'
import { storePicture } from '../storage/pictures'
import { edit, openStore, temporaryFolder } from '../storage/testing/folder'
import { writeCampaignExport } from './export-campaign'
import { readBytes, readPath } from './read'
import { bytesOf } from './testing/files'
import { SECRET, campaignOfSecrets, pictureOf, secretsIn } from './testing/secrets'

const unpacked = (link: string) => inflateSync(Buffer.from(link.split('#')[1], 'base64url')).toString()

const withoutUids = (entries) => entries.map(({ uid, ...entry }) => entry)

async function stored(edition) {
  const [store, folder, file] = [openStore(), temporaryFolder(), campaignOfSecrets(edition.id)]
  const { campaign, houseRules, characters: read } = await readBytes('kaland', bytesOf(file))
  const characters = read.map(({ character }) => character)
  const [campaignId, gone] = [campaign.id, randomUUID()]
  const place = { campaignId, deleted: false }
  perform(store.db, { campaignId, name: 'Próba' }, (write) => {
    putNewCampaign(write, edition, campaign.name, campaignId)
    for (const { data } of campaign.pictures) storePicture(store.db, data)
    for (const each of campaign.scenes) write('scene', idInCampaign(campaignId, each.id), { ...each, ...place })
    for (const each of [...characters, { ...characters[1], id: gone, name: `${SECRET}-deleted` }])
      putCharacter(write, campaignId, each)
    putHouseRules(write, campaignId, houseRules)
    write('table', campaignId, tableStateSchema.parse(campaign.table))
    for (const each of campaign.table.journal)
      write('diaryEntry', idInCampaign(campaignId, each.id), { ...each, ...place })
    for (const each of campaign.table.encounters)
      write('encounter', idInCampaign(campaignId, each.id), { ...each, ...place })
    for (const each of campaign.log) write('roll', each.uid, { ...each, ...place })
  })
  edit(store.db, gone, { deleted: true })

  const copied = []
  const platform = {
    chooseSavePath: (name, extension) => join(folder, `${name}.${extension}`),
    copyText: (text) => copied.push(text),
  }
  const { ask } = clientOf(serviceOn(store, platform))
  async function exported(audience, language = 'en') {
    const path = join(folder, 'campaign.szilank')
    await writeCampaignExport(store.db, { campaignId, audience, language, path }, () => undefined)
    return readFileSync(path, 'utf8')
  }
  return { db: store.db, folder, file, houseRules, anna: characters[0], njk: characters[2], ask, copied, exported }
}

describe.each(EDITIONS)('$id', (edition) => {
  test("the KM's campaign file has every secret, and the players' none", async () => {
    const { file, exported } = await stored(edition)
    expect(secretsIn(await exported('km'))).toEqual(secretsIn(JSON.stringify(file)))
    const text = await exported('players')
    expect(text).not.toMatch(
      new RegExp(`${SECRET}|Orgyilkos|${file.characters[3].id}|${file.scenes[0].id}|${file.table.encounters[0].id}`),
    )
    expect(JSON.parse(text)).toMatchObject({
      exportedFor: 'players',
      characters: [{ name: 'Anna', notes: 'Nyílt jegyzet', webBuilder: { becenév: 'Pöttöm' } }, { name: 'Béla' }],
      houseRules: { skills: [{ name: 'Sakk' }] },
      table: { journal: [{ title: 'A gázló', text: 'Farkasok.' }] },
      scenes: [
        { name: 'A fogadó', text: 'Füstös terem.', pictures: [{ caption: 'Cégér' }] },
        { name: '', text: '', pictures: [{ caption: 'Térkép' }] },
      ],
      pictures: [{ data: pictureOf('Nyilt') }],
    })
    const { pictures } = JSON.parse(await exported('km'))
    expect(pictures.map(({ data }) => data)).toEqual(file.pictures.map(({ data }) => data))
  })

  test('a JK who becomes an NJK is gone from the next export, which is another exchange', async () => {
    const { db, anna, exported } = await stored(edition)
    const first = JSON.parse(await exported('players'))
    edit(db, anna.id, { kind: 'njk' })
    const second = JSON.parse(await exported('players'))
    expect(second.characters.map(({ name }) => name)).toEqual(['Béla'])
    expect(second.exchange).not.toBe(first.exchange)
  })

  test("the KM's file has what earlier releases need: a sentence for each roll, and every fighter's wounds", async () => {
    const { db, anna, file, exported } = await stored(edition)
    edit(db, anna.id, { wounds: { ep: 3, fp: 0, veLoss: 0 } })
    const { log, table } = JSON.parse(await exported('km'))
    expect(log).toMatchObject([
      { uid: file.log[0].uid, what: `Íj, 10 m, ${SECRET}-target` },
      { what: `${SECRET}-roll` },
    ])
    expect(table.encounters[0].fighters.map(({ wounds }) => wounds.ep)).toEqual([3, 0])
  })

  test.each(['anna', 'njk'])("a character's file has the KM's part only on request (%s)", async (who) => {
    const { ask, houseRules, [who]: character } = await stored(edition)
    const path = await ask('files.exportCharacter', { character, houseRules, withKmNotes: false })
    const attached = attachmentsToPrint({ characters: [character], houseRules, kmNotes: false })[0].text
    for (const text of [readFileSync(path, 'utf8'), attached]) {
      expect(secretsIn(text)).toEqual([])
      expect(JSON.parse(text)).toMatchObject({ name: character.name, homebrew: { luck: 7 } })
    }

    const own = await ask('files.exportCharacter', { character, houseRules, withKmNotes: true })
    expect(basename(own)).toBe(`${character.name} (KM only).szilank`)
    const back = await readPath(own)
    expect(back.characters[0].character).toEqual(character)
    expect(back.exchange.exportedFor).toBe('km')
  })

  test.each(['campaign', 'character'])(
    "the players' %s file comes back changed, and no secret is lost",
    async (kind) => {
      const { db, ask, file, houseRules, anna, exported } = await stored(edition)
      const sent = JSON.parse(
        kind === 'campaign'
          ? await exported('players')
          : readFileSync(
              await ask('files.exportCharacter', { character: anna, houseRules, withKmNotes: false }),
              'utf8',
            ),
      )
      const theirs = sent.characters?.[0] ?? sent
      expect(theirs.effects.map(({ name }) => name)).toEqual(['Másnaposság'])
      theirs.effects = [{ name: 'Vérzés', grade: 1 }]
      theirs.level = 3
      theirs.equipment[0].count = 2
      theirs.milestones.push({ level: 2 })
      theirs.waivers.push({ problem: 'cm-over-limit/', excess: 999, reason: 'Kértem' })
      await (await importing(db, file.id, [await readBytes('vissza', bytesOf(sent))])).confirm()
      expect(readStoredCharacter(db, anna.id)).toMatchObject({
        level: 3,
        equipment: [{ count: 2 }],
        waivers: { length: 2 },
      })
      const { effects } = readStoredCharacter(db, anna.id)
      expect(withoutUids(effects.filter(({ secret }) => secret))).toEqual(anna.effects.slice(1))
      expect(effects.filter(({ secret }) => !secret)).toMatchObject([{ name: 'Vérzés', grade: 1 }])
      expect(secretsIn(await exported('km'))).toEqual(secretsIn(JSON.stringify(file)))
    },
  )

  test('a copy that does not say whom it was for is never asked to remove a secret effect', async () => {
    const { db, file, anna, houseRules } = await stored(edition)
    const unmarked = { ...JSON.parse(writeCharacterFile(edition, anna, houseRules)), effects: [] }
    const { merge } = await compareCharacter(
      db,
      new Exchanges(db),
      readStoredCharacter(db, anna.id),
      (await readBytes(file.name, bytesOf(unmarked))).characters[0].character,
      { source: 'own' },
    )
    const everything = Object.fromEntries(merge.lines.map(({ key }) => [key, 'theirs']))
    expect(withoutUids(merge.resultOf(everything).effects)).toEqual(anna.effects.slice(1))
  })

  test('a waiver still holds for the player, with its reason', async () => {
    const { ask, houseRules, anna } = await stored(edition)
    const path = await ask('files.exportCharacter', { character: anna, houseRules, withKmNotes: false })
    const [{ character }] = (await readPath(path)).characters
    const { problems } = deriveSheet(createRulebook(edition), character)
    expect(problems.find(({ code }) => code === 'kp-overspent').waiver).toMatchObject({ reason: 'Megengedtem' })
    expect([anna, { ...anna, kmNotes: '' }, character].map(hasSecrets)).toEqual([true, true, false])
  })

  test("the command line's booklet has a campaign's JKs, and whoever is named by a file of their own", async () => {
    const { folder, file } = await stored(edition)
    const written = (name: string, json: object) => {
      writeFileSync(join(folder, name), JSON.stringify(json))
      return join(folder, name)
    }
    async function printed(document: string, ...files: string[]) {
      let names
      await pdfCommand(files, { document, out: join(folder, 'out.pdf') }, 'en', async ({ characters }) => {
        names = characters.map(({ name }) => name)
        return { bytes: new Uint8Array(), pages: 1 }
      })
      return names
    }
    const campaign = written('campaign.json', file)
    const guard = written('guard.json', {
      format: 'szilank-character',
      version: 1,
      edition: edition.id,
      name: 'Őr',
      kind: 'njk',
    })
    expect(await printed('booklet', campaign, guard)).toEqual(['Anna', 'Béla', 'Őr'])
    expect(await printed('sheets', campaign)).toHaveLength(file.characters.length)
    await expect(
      printed('booklet', written('foes.json', { ...file, characters: file.characters.slice(2) })),
    ).rejects.toThrow('no-jks')
  })
})

test("the builder's links and files have no secret, from the window or the command line", async () => {
  const { ask, copied, folder, houseRules, anna, njk } = await stored(CURRENT_EDITION)
  const characters = [anna, njk]
  const own = await ask('files.exportCharacter', { character: anna, houseRules, withKmNotes: true })
  await ask('share.copyLink', { character: anna })
  const links = [
    ...(await ask('share.links', { characters })).map(({ link }) => link),
    ...copied,
    (await exportCommand(own, { as: 'link' }, 'en')).json.link,
  ]
  const files = [
    await ask('share.saveFile', { character: anna }),
    await ask('share.saveBackup', { name: 'Csapat', characters }),
    (await exportCommand(own, { as: 'web-builder', out: join(folder, 'out.json') }, 'en')).json.out,
  ]
  const texts = [...links.map(unpacked), ...files.map((path) => readFileSync(path, 'utf8'))]
  expect(texts.filter((text) => text.includes('Pöttöm'))).toHaveLength(7)
  expect(secretsIn(texts.join())).toEqual([])
})

test('statuses changed in the builder come back, and the effects that it never had stay', async () => {
  const { db, ask, file, anna } = await stored(CURRENT_EDITION)
  const status = (id: string, name: string, more = {}) => ({
    uid: randomUUID(),
    kind: 'status',
    id,
    name,
    grade: 1,
    ...more,
  })
  const { effects } = readStoredCharacter(db, anna.id)
  const given = [
    status('rosszullet', 'Rosszullét', { minutes: 60 }),
    status('trauma', 'Trauma'),
    status('szellemi', 'Szellemi', { secret: true }),
  ]
  edit(db, anna.id, { effects: [...effects, ...given] })
  const path = await ask('share.saveFile', { character: readStoredCharacter(db, anna.id) })
  const sent = JSON.parse(readFileSync(path, 'utf8'))
  expect(sent.session.aktív_státuszok).toEqual(['Rosszullét (1)', 'Trauma (1)'])
  sent.session.aktív_státuszok = ['Rosszullét (2)', 'Szellemi (2)']
  await (await importing(db, file.id, [await readBytes('vissza', bytesOf(sent))])).confirm()
  const merged = readStoredCharacter(db, anna.id).effects
  expect(merged).toEqual(expect.arrayContaining([...effects, { ...given[0], grade: 2 }, given[2]]))
  expect(merged.filter(({ uid }) => ![...effects, given[0], given[2]].some((own) => own.uid === uid))).toMatchObject([
    { id: 'szellemi', grade: 2 },
  ])
})
