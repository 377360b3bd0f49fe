import '../../testing/window'
import { afterAll, expect, it, vi } from 'vitest'
import { editionOf } from '@shared/editions'
import { twoCopies } from '../../../src-main/importing/testing/computer'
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
