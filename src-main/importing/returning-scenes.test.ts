import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { pictureOf } from '../files/testing/secrets'
import { readPicture, storePicture } from '../storage/pictures'
import { undoOrRedo } from '../storage/undo'
import { Computer, read, twoCopies, withoutExchange } from './testing/computer'

const SETUP = { attributes: ['ero'], target: 12 }
const picture = (computer, mark, more = {}) => ({ hash: storePicture(computer.db, pictureOf(mark)), ...more })
const picturesOn = (computer) => computer.scenes[0].pictures.map(({ hash }) => readPicture(computer.db, hash))
const castsOn = (computer) => computer.scenes.map(({ name, cast }) => [name, cast])
const change = (computer, set, index = 0) => {
  const scene = computer.scenes[index]
  computer.put('scene', { ...scene, ...(typeof set === 'function' ? set(scene) : set) })
}
const verdicts = (lines) => lines.map(({ path, verdict }) => [path[2] ?? path[0], verdict])
function edited(text, edit) {
  const json = JSON.parse(text)
  edit(json)
  return JSON.stringify(json)
}

function prepare(home) {
  home.put('scene', {
    name: 'Kapu',
    order: 1,
    text: 'Zárva.',
    kmNotes: 'Az őr alszik.',
    pictures: [picture(home, 'A'), picture(home, 'B', { shown: true })],
    cast: [home.ids[0]],
    checks: [{ name: 'Mászás', setup: SETUP }],
    treasure: { money: { gold: 3 } },
  })
}

it.each(EDITIONS)('scenes travel whole in $id, and come back with nothing to decide', async (edition) => {
  const { home, away } = await twoCopies(prepare, 'km', edition)
  expect(away.scenes).toEqual(home.scenes)
  expect(picturesOn(away)).toEqual([pictureOf('A'), pictureOf('B')])
  const text = await away.exportCampaign()
  expect(JSON.parse(text).characters.map(({ scene }) => scene)).toEqual([
    'Kapu',
    ...home.ids.slice(1).map(() => undefined),
  ])
  expect(await home.import(text)).toEqual([])
  expect(home.character().scene).toBeUndefined()
})

it('merges what both sides added to one scene, keeps ours in a clash, and is undone whole', async () => {
  const { home, away } = await twoCopies(prepare)
  const [anna, bela, cili] = home.ids
  change(home, ({ pictures }) => ({ text: 'Nyitva.', pictures: [...pictures, picture(home, 'C')], cast: [anna, bela] }))
  change(away, ({ pictures }) => ({
    name: 'Várkapu',
    text: 'Betörve.',
    pictures: [pictures[1], picture(away, 'D')],
    cast: [cili],
  }))
  const before = home.scenes
  const lines = await home.import(await away.exportCampaign())
  expect(lines.every(({ kind }) => kind === 'scene')).toBe(true)
  expect(lines.find(({ path }) => path[3] === cili).theirs.cast).toContain(home.character(cili).name)
  expect(verdicts(lines).filter(([, verdict]) => verdict !== 'theirs')).toEqual([['text', 'clash']])
  expect(home.scenes).toMatchObject([{ name: 'Várkapu', text: 'Nyitva.', cast: [bela, cili] }])
  expect(picturesOn(home)).toEqual(['B', 'C', 'D'].map(pictureOf))
  undoOrRedo(home.db, { campaignId: home.campaignId }, 'undo')
  expect(home.scenes).toEqual(before)
})

it('keeps a new scene of each side, even of one name', async () => {
  const { home, away } = await twoCopies()
  const [anna, bela] = home.ids
  home.put('scene', { name: 'Kapu', order: 1, cast: [anna] })
  away.put('scene', { name: 'Kapu', order: 2, cast: [bela] })
  await home.import(await away.exportCampaign())
  expect(castsOn(home)).toEqual([
    ['Kapu', [anna]],
    ['Kapu', [bela]],
  ])
})

it.each([
  [{}, 'theirs', 0],
  [{ text: 'Nyitva.' }, 'clash', 1],
])('deletes a scene that was deleted there, unless it has changed here (%o)', async (set, verdict, left) => {
  const { home, away } = await twoCopies(prepare)
  change(home, set)
  change(away, { deleted: true })
  expect(verdicts(await home.import(await away.exportCampaign()))).toEqual([['scene', verdict]])
  expect(home.scenes).toHaveLength(left)
})

it.each(['players', 'km'])("loses nothing when the players' copy comes back for the %s", async (audience) => {
  const { home, away } = await twoCopies((home) => (prepare(home), change(home, { shown: true })), 'players')
  expect(away.scenes).toMatchObject([{ text: 'Zárva.', kmNotes: '', cast: [], pictures: { length: 1 } }])
  change(home, { shown: undefined })
  home.put('scene', { name: 'Pince', order: 2 })
  const before = home.scenes
  await home.import(await away.exportCampaign(audience))
  expect(home.scenes).toEqual(before)
})

it("gives the players what is shown later, and takes no text for one that the KM's other computer has hidden", async () => {
  const { home, away: players } = await twoCopies(prepare, 'players')
  change(home, ({ pictures }) => ({ shown: true, pictures: pictures.map((each) => ({ ...each, shown: true })) }))
  await players.import(await home.exportCampaign('players'))
  expect(players.scenes).toMatchObject([{ name: 'Kapu', text: 'Zárva.', pictures: { length: 2 } }])

  const laptop = new Computer()
  await laptop.import(await home.exportCampaign())
  change(laptop, ({ pictures }) => ({ shown: undefined, pictures: [pictures[0], { ...pictures[1], shown: false }] }))
  const before = home.scenes
  await home.import(await laptop.exportCampaign('players'))
  expect(home.scenes).toEqual(before)
})

describe("a character's `scene`", () => {
  const asEarlier = (text) => edited(withoutExchange(text), (json) => (delete json.scenes, delete json.pictures))

  it("makes scenes of an earlier release's campaign, and such a file removes none", async () => {
    const home = Computer.withParty()
    prepare(home)
    const text = asEarlier(await home.exportCampaign())
    const away = new Computer()
    for (const computer of [away, away, home]) {
      expect(await computer.import(text)).toEqual([])
      expect(castsOn(computer)).toEqual([['Kapu', [home.ids[0]]]])
    }
    expect(home.scenes[0].text).toBe('Zárva.')
  })

  it('does not undo a rename or a deletion when his file comes back', async () => {
    const home = Computer.withParty()
    prepare(home)
    const text = await home.exportCharacter('km')
    change(home, { name: 'Várkapu' })
    expect(await home.import(text)).toEqual([])
    expect(castsOn(home)).toEqual([['Várkapu', [home.ids[0]]]])
    change(home, { deleted: true })
    expect(await home.import(text)).toEqual([])
    expect(home.scenes).toEqual([])
  })

  it.each([
    ['Híd', ['Pince', 'Híd']],
    ['pince', ['Pince']],
    [undefined, ['Pince']],
  ])('moves him out of the scene that it named, when it comes back as %s', async (scene, expected) => {
    const home = Computer.withParty()
    const [anna] = home.ids
    prepare(home)
    home.put('scene', { name: 'Pince', order: 2, cast: [anna] })
    const text = edited(await home.exportCharacter('km'), (json) => (json.scene = scene))
    await home.import(text)
    const now = home.scenes.filter(({ cast }) => cast.includes(anna)).map(({ name }) => name)
    // To name another scene that he is in is no change.
    expect(now).toEqual(scene === 'pince' ? ['Kapu', ...expected] : expected)
  })

  it('counts in a campaign file too, when it was changed by hand', async () => {
    const { home } = await twoCopies(prepare)
    await home.import(edited(await home.exportCampaign(), (json) => (json.characters[1].scene = 'kapu')))
    expect(castsOn(home)).toEqual([['Kapu', home.ids.slice(0, 2)]])
  })
})

it('follows the characters who get other ids in a copy of the campaign', async () => {
  const home = Computer.withParty()
  prepare(home)
  const preview = await home.preview(edited(await home.exportCampaign(), (json) => (json.id = randomUUID())))
  const { campaignId, characterIds } = await preview.confirm()
  expect(characterIds[0]).not.toBe(home.ids[0])
  const listed = home.db.prepare("SELECT listed -> 'cast' FROM scenes WHERE campaign_id = ?").pluck().all(campaignId)
  expect(listed).toEqual([JSON.stringify([characterIds[0]])])
})

describe('a file written by hand', () => {
  const scene = {
    id: randomUUID(),
    name: 'Kapu',
    pictures: [{ hash: 'térkép' }],
    checks: [{ name: 'Erő', setup: SETUP }],
  }
  const pictures = [{ hash: 'térkép', data: pictureOf('A') }]
  const id = randomUUID()
  const fileWith = (more) => JSON.stringify({ format: 'szilank-campaign', version: 1, id, name: 'Kaland', ...more })

  it('may call its pictures anything, and brings nothing the second time', async () => {
    const home = new Computer()
    for (let round = 0; round < 2; round += 1)
      expect(await home.import(fileWith({ scenes: [scene], pictures }))).toEqual([])
    expect(picturesOn(home)).toEqual([pictureOf('A')])
  })

  it.each([
    ['missing-picture', { scenes: [scene] }],
    ['not-an-image', { scenes: [scene], pictures: [{ hash: 'térkép', data: 'map.png' }] }],
    ['duplicate-id', { scenes: [scene, scene], pictures }],
  ])('is refused: %s', async (code, more) => {
    await expect(read(fileWith(more))).rejects.toThrow(code)
  })
})
