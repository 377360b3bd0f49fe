import '../../testing/window'
import { afterAll, expect, it, vi } from 'vitest'
import { editionOf } from '@shared/editions'
import { twoCopies } from '../../../src-main/importing/testing/computer'
import { performNow } from '../../../src-main/storage/testing/folder'
import { t } from '../../locales/index'
import { importedFactsOf } from '../../sheet/facts'
import { wordedCampaignLines } from './campaign-lines'
import { doubtAbout, wordedLines } from './worded-lines'

afterAll(() => vi.unstubAllGlobals())

it('names the change to one who was deleted on the other side, on both sides', async () => {
  const { home, away } = await twoCopies()
  const [untouched, changed] = home.ids
  for (const id of [untouched, changed]) home.edit({ deleted: true }, id)
  away.edit({ notes: 'Új jegyzet' }, changed)

  const { characters } = await home.preview(await away.exportCampaign())
  const doubts = characters.map((each) =>
    doubtAbout(each, wordedLines(each.match.ours, each.match.lines, importedFactsOf)),
  )
  expect(doubts).toEqual([expect.stringContaining(': Új jegyzet'), t('importing.deleted')])

  const { ours, lines } = (await away.preview(await home.exportCampaign())).campaign.merge
  const [clash] = wordedCampaignLines(editionOf(away.character()), ours, lines)
  expect(clash.changes).toMatchObject([
    { from: expect.stringContaining(': Új jegyzet'), to: t('importing.deletedThere') },
  ])
})

it('words the wounds and effects of two times as one line', async () => {
  const { home, away } = await twoCopies()
  for (const [{ db, campaignId }, clock] of [
    [home, 540],
    [away, 1200],
  ])
    performNow(db, { campaignId, name: '', edits: [{ kind: 'table', id: campaignId, set: { clock } }] })
  home.edit({ effects: [{ uid: 'curse', kind: 'own', id: '', name: 'Átok' }] })
  away.edit({ wounds: { ep: 7, fp: 0, veLoss: 0 } })

  const [{ match }] = (await home.preview(await away.exportCampaign())).characters
  const [line, ...others] = wordedLines(match.ours, match.lines, importedFactsOf)
  expect([line.heading, line.changes.length, others]).toEqual([t('importing.time'), 2, []])
  expect(line.changes.map(({ to }) => to)).toEqual(expect.arrayContaining([undefined, expect.stringContaining('7')]))
})

it("names a scene's lines by what changed in it, and a new scene by its text and cast", async () => {
  const { home, away } = await twoCopies((home) => home.put('scene', { name: 'Kapu' }))
  const { id, name } = away.character()
  away.put('scene', { ...away.scenes[0], cast: [id], treasure: { items: [{ name: 'Kulcs' }] } })
  away.put('scene', { name: 'Pince', order: 2, text: 'Sötét.', cast: [id] })
  const { ours, lines } = (await home.preview(await away.exportCampaign())).campaign.merge
  const heading = t('importing.scene', { name: 'Kapu' })
  expect(wordedCampaignLines(editionOf(away.character()), ours, lines)).toMatchObject([
    { heading, changes: [{ label: t('importing.sceneCast', { name }), from: undefined }] },
    { heading, changes: [{ label: t('importing.sceneTreasure'), to: 'Kulcs' }] },
    { changes: [{ label: t('importing.scene', { name: 'Pince' }), to: `Sötét.\n${name}` }] },
  ])
})
