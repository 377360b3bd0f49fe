// What is in sight at the table in the smallest window.
import { expect, test } from './support/app'
import { button, goTo, importCharacters, loadSampleParty, pick, region, saved } from './support/steps'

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
    const odds = region(page, 'The odds of the check')
    await pick(page, 'Szituáció', 'Sneaking past a guard')
    await expect(page.getByText('Choose whom the check is against.')).toBeVisible()
    await expect(odds).toBeHidden()
    await pick(page, 'An opponent from the campaign', 'A hercegi palota éjszakai őre 2')
    await expect(region(page, 'The check').locator('.tables select')).toHaveCount(7)
    await page.getByLabel('Visibility').selectOption({ label: '+3 In half light' })
    await expect(odds).toContainText(/In half light\s*\+3/)
    await button(odds, 'Roll').click()

    const names = overview(page).getByRole('rowheader')
    await expect(names).toHaveCount(12)
    const parts = [names.first(), names.last(), region(page, 'The check'), region(page, 'Opponent')]
    for (const part of [
      ...parts,
      button(odds, 'Roll'),
      odds.getByRole('status').first(),
      odds.locator('p[role=status]'),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 })
    await expect(overview(page).getByRole('row').last()).toContainText(
      /Alabárd( S\+V)?\s*KÉ\s*-?\d+\s*TÉ\s*-?\d+\s*VÉ\s*\d+/,
    )

    await button(page, 'Move A hercegi palota éjszakai őre 6 to the friends').click()
    await saved(page)
    page = await app.restart()
    await goTo(page, 'Table')
    await expect(button(page, 'Move A hercegi palota éjszakai őre 6 to the foes')).toBeVisible()
  })
