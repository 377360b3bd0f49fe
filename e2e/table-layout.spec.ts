// What is in sight at the table in the smallest window.
import { expect, test } from './support/app'
import { cutTexts, overflowing } from './support/overflow'
import {
  button,
  chooseFromMenu,
  goTo,
  importCharacters,
  loadSampleParty,
  pick,
  pin,
  region,
  roster,
  saved,
  seat,
  unfold,
} from './support/steps'

const guards = (count: number, edition: string) =>
  Array.from({ length: count }, (_, index) => ({
    name: `A hercegi palota éjszakai őre ${index + 1}`,
    edition,
    kind: 'njk',
    level: 3,
    weapons: [{ name: 'Alabárd' }],
  }))
const overview = (page) => page.getByRole('table', { name: 'Party overview' })

for (const edition of ['k100', 'k20'])
  test(`${edition}: twelve seated, an opposed check and its answer are in sight at 1280×720`, async ({ app }) => {
    let page = await app.start()
    await app.resize(1280, 720)
    await loadSampleParty(page, edition)
    await importCharacters(app, ...guards(edition === 'k100' ? 7 : 6, edition))
    await goTo(page, 'Table')
    await seat(page, 'NJKs')
    await button(page.locator('.notices'), 'Close').click()
    await expect(overview(page).getByRole('row').last()).toContainText(
      /Alabárd( S\+V)?\s*KÉ\s*-?\d+\s*TÉ\s*-?\d+\s*VÉ\s*\d+/,
    )
    const odds = region(page, 'The odds of the check')
    await pick(page, 'Szituáció', 'Sneaking past a guard')
    await expect(page.getByText('Choose whom the check is against.')).toBeVisible()
    await expect(odds).toBeHidden()
    await pick(page, 'An opponent from the campaign', 'A hercegi palota éjszakai őre 2')
    await expect(region(page, 'The check').locator('.tables select')).toHaveCount(7)
    await page.getByLabel('Visibility').selectOption({ label: '+3 In half light' })
    await button(odds, 'Roll').click()

    const names = overview(page).getByRole('rowheader')
    await expect(names).toHaveCount(12)
    const parts = [names.first(), names.last(), region(page, 'The check'), region(page, 'Opponent')]
    for (const part of [
      ...parts,
      button(odds, 'Roll'),
      odds.getByRole('status').first(),
      odds.getByRole('status').last(),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 })
    await unfold(odds, 'How it adds up')
    await expect(odds).toContainText(/In half light\s*\+3/)

    await button(page, 'Move A hercegi palota éjszakai őre 6 to the party').click()
    await saved(page)
    page = await app.restart()
    await goTo(page, 'Table')
    await expect(button(page, 'Move A hercegi palota éjszakai őre 6 to the foes')).toBeVisible()
  })

test('a party and 20 NJKs fit at 1280×720 in Hungarian: the seats, pins, Who has it? and the log', async ({ app }) => {
  const page = await app.start()
  await app.resize(1280, 720)
  await loadSampleParty(page, 'k20')
  await importCharacters(app, ...guards(20, 'k20'))
  await goTo(page, 'Table')
  await expect(overview(page).getByRole('rowheader')).toHaveCount(6)
  await expect(roster(page).locator('.heading')).toHaveText(['Player characters (6)', 'NJKs (20)'])
  await seat(page, 'NJKs')
  for (const skill of ['Lopakodás/Rejtőzés', 'Fájdalomtűrés', 'Észlelés']) await pin(page, skill)
  await page.getByTitle('Check: Horgas Apó, Észlelés').click()
  await button(page, 'Roll for Horgas Apó').click()
  await chooseFromMenu(page, 'Settings', 'Magyar')

  for (const tab of ['check', 'who', 'log', 'wide']) {
    await (tab === 'wide' ? button(page, 'Minden oszlop') : page.locator(`.tabs a[href$="/${tab}"]`)).click()
    if (tab === 'log') await page.locator('li.roll').waitFor()
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/table-${tab}.png` })
    // The name of the last action is the one text that may end in an ellipsis.
    const cut = (await cutTexts(page)).filter((text) => !text.includes('undo'))
    expect.soft([...(await overflowing(page)), ...cut], tab).toEqual([])
  }
})
