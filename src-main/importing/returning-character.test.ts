import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { recordExchange, storeStates } from '../storage/exchanges'
import { undoOrRedo } from '../storage/undo'
import { Computer, fromBuilder, read, withoutExchange } from './testing/computer'

const namesOf = ({ equipment }) => equipment.map(({ name }) => name)
const verdicts = (lines) => lines.map(({ path, verdict }) => `${path[0]} ${verdict}`)
const held = async (text) => (await read(text)).characters[0].character
const levelled = (character) => ({ ...character, level: character.level + 1, cm: character.cm + 1 })
const STORY = { webBuilder: { előtörténet: { előtörténet: 'Erdőben nőtt fel.' } } }

describe.each(EDITIONS)('our own file in $id', (edition) => {
  async function lent(set = {}) {
    const [km, player] = [Computer.withParty(edition), new Computer()]
    km.edit({ equipment: [], ...set })
    await player.import(await km.exportCharacter('players'))
    return { km, player }
  }
  const POTIONS = ['kicsi', 'nagy'].map((note) => ({ name: 'Gyógyital', note }))

  it.each([
    ['with its id', (text) => text],
    ['without one', withoutExchange],
  ])('%s keeps the items of 14 evenings, each exported with the campaign', async (_name, written) => {
    const { km, player } = await lent()
    const loot = Array.from({ length: 14 }, (_, evening) => `Zsákmány ${evening}`)
    for (const name of loot) {
      km.give(name)
      await km.exportCampaign()
    }
    player.edit(({ level }) => ({ level: level + 1 }))
    await km.import(written(await player.exportCharacter('players')))
    expect(namesOf(km.character())).toEqual(loot)
    expect(km.character().level).toBe(player.character().level)
  })

  it('ticks what the player removed, also of what came in a later file, and again after an undo', async () => {
    const { km, player } = await lent()
    km.give('Kötél')
    await player.import(await km.exportCharacter('players'))
    km.give('Lámpa')
    await km.exportCharacter('players')
    player.edit({ equipment: [] })
    const file = await player.exportCharacter('players')
    const { actionId } = await (await km.preview(file)).confirm()
    expect(namesOf(km.character())).toEqual(['Lámpa'])
    undoOrRedo(km.db, { actionId }, 'undo')
    expect(verdicts(await km.import(file))).toEqual(['equipment theirs'])
    expect(await km.import(file)).toEqual([])
  })

  it.each([
    ['by their uids', (text) => text],
    ['by the whole entry', withoutExchange],
  ])('tells the two Gyógyital apart %s', async (_name, written) => {
    const { km, player } = await lent({ equipment: POTIONS })
    player.edit(({ equipment }) => ({ equipment: equipment.slice(1) }))
    km.edit(({ equipment }) => ({ equipment: equipment.with(0, { ...equipment[0], count: 5 }) }))
    expect(verdicts(await km.import(written(await player.exportCharacter('players'))))).toEqual(['equipment clash'])
    expect(km.character().equipment.map(({ note, count }) => `${count} ${note}`)).toEqual(['5 kicsi', '1 nagy'])
  })

  it('asks when a file without uids has another Gyógyital in the place of one that has changed here', async () => {
    const { km, player } = await lent({ equipment: POTIONS.slice(0, 1) })
    player.edit({ equipment: POTIONS.slice(1) })
    km.edit(({ equipment }) => ({ equipment: [{ ...equipment[0], count: 5 }] }))
    expect(verdicts(await km.import(withoutExchange(await player.exportCharacter('players'))))).toEqual([
      'equipment doubt',
    ])
    expect(km.character().equipment).toMatchObject([{ note: 'kicsi', count: 5 }])
  })

  it('keeps both when each side adds a rope', async () => {
    const { km, player } = await lent()
    km.give('Kötél')
    player.give('Kötél')
    await km.import(await player.exportCharacter('players'))
    expect(namesOf(km.character())).toEqual(['Kötél', 'Kötél'])
  })

  it("keeps ours in a clash of texts, joins them on request, and keeps the KM's secrets", async () => {
    const secrets = { kmNotes: 'Titok', waivers: [{ problem: 'x', excess: 0, reason: 'Mert' }] }
    const { km, player } = await lent({ notes: 'Közös', scene: 'Kocsma', ...secrets })
    km.edit({ notes: 'Közös\nItteni' })
    player.edit({ notes: 'Közös\nOttani' })
    const file = await player.exportCharacter('km')
    const [{ match }] = (await km.preview(file)).characters
    expect(match.lines).toMatchObject([{ key: 'notes', verdict: 'clash', taken: 'ours', canTakeBoth: true }])
    await km.import(file, { notes: 'both' })
    expect(km.character()).toMatchObject({ notes: 'Közös\nItteni\n\nOttani', ...secrets })
    expect(km.scenes).toMatchObject([{ name: 'Kocsma', cast: [km.ids[0]] }])
  })

  it('asks again about a clash that was left open, and no more once a side is picked', async () => {
    const { km, player } = await lent()
    km.edit({ notes: 'Itteni' })
    player.edit({ notes: 'Ottani' })
    expect(verdicts(await km.import(await player.exportCharacter('players')))).toEqual(['notes clash'])
    expect(verdicts(await km.import(await player.exportCharacter('players'), { notes: 'ours' }))).toEqual([
      'notes doubt',
    ])
    expect(await km.import(await player.exportCharacter('players'))).toEqual([])
    await player.import(await km.exportCharacter('players'))
    expect(player.character().notes).toBe('Itteni')
  })

  it('ticks no removal where nothing has ever left', async () => {
    const [km, stranger] = [Computer.withParty(edition), Computer.withParty(edition)]
    for (const each of [km, stranger]) each.edit({ equipment: [] })
    km.give('Kötél')
    stranger.edit(({ skills }) => ({ skills: skills.slice(1) }))
    const { skills } = km.character()
    expect(verdicts(await km.import(await stranger.exportCharacter('km')))).toEqual(['skills doubt', 'equipment doubt'])
    expect(km.character()).toMatchObject({ skills, equipment: [{ name: 'Kötél' }] })
  })

  it('leaves out a file that a later one has overtaken', async () => {
    const { km, player } = await lent()
    player.give('Kötél')
    const earlier = await player.exportCharacter('players')
    player.edit({ equipment: [] })
    await km.import(await player.exportCharacter('players'))
    expect((await km.preview(earlier)).characters).toMatchObject([{ fate: 'skip', doubt: 'older' }])
  })
})

describe("the builder's formats", () => {
  it('keep the item although a print, which the player never scanned, had it', async () => {
    const km = Computer.withParty()
    const phone = await held(await km.exportCharacter('link'))
    km.edit(({ level }) => ({ level: level + 1 }))
    km.give('Üst')
    await km.exportCharacter('players')
    await km.exportCharacter('link')
    const lines = await km.import(await fromBuilder(levelled(phone), 'link'))
    expect(verdicts(lines)).toEqual(['cm theirs', 'equipment doubt'])
    expect(namesOf(km.character())).toContain('Üst')
  })

  describe.each([
    ['a plain item', {}],
    ['an item with a note', { note: 'kicsi' }],
    ['three of an item', { count: 3 }],
  ])("and a player's file that comes after a later link of his, with %s", (_name, more) => {
    async function crossed(hasEarlierFile = false) {
      const [km, player] = [Computer.withParty(), new Computer()]
      km.edit({ equipment: [] })
      await player.import(await km.exportCharacter('players'))
      const earlier = await player.exportCharacter('players')
      player.give('Gyógyital', more)
      const file = await player.exportCharacter('players')
      await km.import(await player.exportCharacter('link'))
      if (hasEarlierFile) await km.import(earlier)
      return { km, file }
    }

    it.each([false, true])(
      'do not bring back what the KM has deleted; an earlier file between: %s',
      async (between) => {
        const { km, file } = await crossed(between)
        km.edit({ equipment: [] })
        await km.import(file)
        expect(km.character().equipment).toEqual([])
      },
    )

    it('do not give it twice', async () => {
      const { km, file } = await crossed()
      await km.import(file)
      expect(km.character().equipment).toMatchObject([{ name: 'Gyógyital', ...more }])
    })
  })

  const shareByLink = (km) => km.exportCharacter('link')
  async function shareAsEarlierRelease(km) {
    const state = km.character()
    recordExchange(
      km.db,
      { source: 'unknown', isForPlayers: false },
      storeStates(km.db, [{ documentId: state.id, state }]),
    )
    return fromBuilder(state, 'link')
  }

  it.each([shareByLink, shareAsEarlierRelease])(
    "keep notes, wounds, hands and backstory when a link comes back as the builder's file: %o",
    async (share) => {
      const km = Computer.withParty()
      const dagger = { id: 'tor', name: 'Tőr', kind: 'melee' }
      const weapons = [
        { ...dagger, hand: 'main' },
        { ...dagger, hand: 'off' },
      ]
      km.edit({ notes: 'Tartozik.', wounds: { ep: 3, fp: 2 }, weapons, extra: STORY })
      const before = km.character()
      const phone = await held(await share(km))
      await km.import(await fromBuilder(levelled(phone), 'file'))
      expect(km.character()).toEqual({
        ...levelled(before),
        milestones: expect.any(Array),
        extra: { webBuilder: expect.objectContaining(STORY.webBuilder) },
      })
    },
  )

  it('give a backstory that both sides wrote a line, which can take both', async () => {
    const km = Computer.withParty()
    km.edit({ extra: STORY })
    const phone = await held(await km.exportCharacter('link'))
    const extra = { webBuilder: { ...phone.extra.webBuilder, előtörténet: { előtörténet: 'Árva.' } } }
    const file = await fromBuilder({ ...phone, extra }, 'file')
    const [{ match }] = (await km.preview(file)).characters
    expect(verdicts(match.lines)).toEqual(['extra clash'])
    await km.import(file, { [match.lines[0].key]: 'both' })
    expect(km.character().extra.webBuilder.előtörténet.előtörténet).toBe('Erdőben nőtt fel.\n\nÁrva.')
  })

  it("read one of three rows gone as a count of two, and keep the item's note", async () => {
    const km = Computer.withParty()
    km.edit({ equipment: [{ name: 'Hordó', size: 'medium', count: 3, note: 'bor' }] })
    const phone = await held(await km.exportCharacter('link'))
    await km.import(await fromBuilder({ ...phone, equipment: phone.equipment.slice(1) }, 'link'))
    expect(km.character().equipment).toMatchObject([{ name: 'Hordó', count: 2, note: 'bor' }])
  })

  it('tick each new level, however many links have gone to and fro', async () => {
    const km = Computer.withParty()
    const { level } = km.character()
    for (let round = 1; round <= 3; round += 1) {
      const phone = await held(await km.exportCharacter('link'))
      const lines = await km.import(await fromBuilder(levelled(phone), round === 2 ? 'file' : 'link'))
      expect(verdicts(lines)).toEqual(['level theirs', 'cm theirs'])
    }
    expect(km.character().level).toBe(level + 3)
    // The age is one that the builder needed, and nobody chose.
    expect(km.character().extra.webBuilder.kor).toBeUndefined()
  })
})
