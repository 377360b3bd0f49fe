// What lasts between rolls goes to another computer and comes back.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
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
