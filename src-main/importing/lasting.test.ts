// What lasts between rolls goes to another computer and comes back.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { CLOCK_START } from '@shared/game/time/clock'
import { requireDocument } from '../storage/documents'
import { idsWithEffects } from '../storage/effects'
import { performNow } from '../storage/testing/folder'
import { twoCopies } from './testing/computer'
import { LASTING } from './testing/lasting'

function change({ db, campaignId }, sets) {
  const edits = Object.entries(sets).map(([kind, set]) => ({ kind, id: campaignId, set }))
  performNow(db, { campaignId, name: '', edits })
}

function makeLast(computer) {
  computer.edit(LASTING.character)
  change(computer, { table: LASTING.table, rules: LASTING.rules })
}

const lastingOf = (computer) => ({
  character: computer.character(),
  table: computer.table,
  rules: requireDocument(computer.db, 'rules', computer.campaignId),
})

describe.each(EDITIONS)('in $id', (edition) => {
  it('effects, spells, poisons, the clock and Szilánk travel in a new copy', async () => {
    const { away } = await twoCopies(makeLast, 'km', edition)
    expect(lastingOf(away)).toMatchObject(LASTING)
    expect(idsWithEffects(away.db, away.campaignId)).toEqual([away.ids[0]])
  })

  it('they come in by a merge, beside what was done at home, and only once', async () => {
    const { home, away } = await twoCopies(undefined, 'km', edition)
    makeLast(away)
    home.edit({ notes: 'Otthon' })
    const file = await away.exportCampaign()
    await home.import(file)
    expect(lastingOf(home)).toMatchObject({ ...LASTING, character: { ...LASTING.character, notes: 'Otthon' } })
    expect(await home.import(file)).toEqual([])
  })

  it("none of them is lost when the players' copy comes back", async () => {
    const { home, away } = await twoCopies(makeLast, 'players', edition)
    expect(away.character().effects.map(({ name }) => name)).toEqual(['Átok'])
    away.edit({ notes: 'Úton' })
    await home.import(await away.exportCampaign())
    expect(lastingOf(home)).toMatchObject({ ...LASTING, character: { ...LASTING.character, notes: 'Úton' } })
  })
})

describe.each(EDITIONS)('time in two copies, in $id', (edition) => {
  const poison = { uid: 'poison', kind: 'own', id: '', name: 'Méreg', minutes: 240 }
  const timed = (computer) => {
    const { wounds, effects, caster } = computer.character()
    return { wounds, effects, slots: caster.spentSlots }
  }

  async function parted(atHome, abroad = 720) {
    const { home, away } = await twoCopies(
      (computer) =>
        computer.edit({ wounds: { ep: 3, fp: 6, veLoss: 0 }, effects: [poison], caster: { spentSlots: [0, 1] } }),
      'km',
      edition,
    )
    change(away, { table: { clock: CLOCK_START + abroad } })
    away.edit({
      wounds: { ep: 2, fp: 6, veLoss: 0, state: 'dead' },
      effects: [],
      caster: { spentSlots: [] },
      notes: 'Úton',
    })
    if (atHome > 0) {
      change(home, { table: { clock: CLOCK_START + atHome } })
      home.edit({
        wounds: { ep: 3, fp: 4, veLoss: 0 },
        effects: [
          { ...poison, minutes: 180 },
          { ...poison, uid: 'new', name: 'Átok' },
        ],
      })
    }
    return { home, away, file: await away.exportCampaign() }
  }

  it.each([720, 60])('is one clash that keeps ours, each time, with %i minutes there and 60 here', async (abroad) => {
    const { home, file } = await parted(60, abroad)
    const ours = timed(home)
    for (const picks of [{ 'table|clock': 'ours' }, {}]) {
      const lines = (await home.import(file, picks)).filter(({ key }) => !['notes', 'table|clock'].includes(key))
      expect(lines).toMatchObject([{ key: 'time', verdict: 'clash', canTakeBoth: false, taken: 'ours' }])
      expect([timed(home), home.character().notes, home.table.clock]).toEqual([ours, 'Úton', CLOCK_START + 60])
    }
  })

  it('is theirs as a whole when that is picked', async () => {
    const { home, away, file } = await parted(60)
    await home.import(file, { time: 'theirs' })
    expect(timed(home)).toEqual(timed(away))
  })

  it('comes in when only their clock has moved', async () => {
    const { home, away, file } = await parted(0)
    await home.import(file)
    expect([timed(home), home.table.clock]).toEqual([timed(away), CLOCK_START + 720])
  })
})
