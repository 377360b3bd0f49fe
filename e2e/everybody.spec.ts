import { expect, test, type App } from './support/app'
import { countClicks } from './support/clicks'
import { button, field, goTo, importCharacters, pick, region, saved } from './support/steps'

// Against 5 Anna cannot fail and Dénes cannot pass, whatever the app's dice say.
const PARTY = [
  { name: 'Anna', attributes: { Edzettség: 4 } },
  { name: 'Béla', attributes: { Edzettség: 1 } },
  { name: 'Cili', attributes: { Edzettség: 0 } },
  { name: 'Dénes', attributes: { Edzettség: -2 } },
]

async function startWithParty(app: App) {
  const page = await app.start()
  await app.resize(1280, 720)
  await importCharacters(app, ...PARTY.map((member) => ({ ...member, edition: 'k20', level: 3 })))
  return page
}

test('four poison saves, and who failed, take at most four clicks', async ({ app }) => {
  const page = await startWithParty(app)
  const card = region(page, 'Everybody rolls')
  const clicks = await countClicks(page, async () => {
    await goTo(page, 'Table')
    await page.getByRole('radio', { name: 'Poison' }).click()
    await page.getByRole('radio', { name: '5', exact: true }).click()
    await button(page, 'Everybody rolls (4)').click()
  })
  expect(clicks).toBeLessThanOrEqual(4)
  const rows = card.getByRole('listitem')
  await expect(rows).toHaveText([
    /Anna.*Success/s,
    /Béla.*(Success|Failure)/s,
    /Cili.*(Success|Failure)/s,
    /Dénes.*Failure/s,
  ])
  await expect(rows.last()).toBeInViewport({ ratio: 1 })
  await expect(card.getByRole('status')).toHaveText(/^[123] failed (Béla)?(Cili)?Dénes$/)
  await expect(page.getByTitle('Let Dénes roll')).toHaveText('Failure')

  await card.getByLabel('Which poison?').selectOption({ label: 'Múló évszakok' })
  await button(card, 'The poison acts').click()
  await expect(page.getByTitle('Condition of Dénes')).toContainText('Dead')
  await expect(page.getByTitle('Condition of Anna')).not.toContainText('Dead')
})

test("rows wait for the players' own dice, and those who failed get harm and a status", async ({ app }) => {
  const page = await startWithParty(app)
  await goTo(page, 'Table')
  await page.getByLabel(/^Cili takes part/).uncheck()
  await page.getByRole('radio', { name: 'Attribute' }).click()
  await page.getByRole('radio', { name: 'Edzettség' }).click()
  await page.getByLabel('Secret roll').check()
  await button(page, 'With own dice').click()
  const card = region(page, 'Everybody rolls')
  await expect(card.getByRole('status')).toHaveText('3 yet to roll')
  await expect(card.getByRole('img', { name: 'Secret roll' })).toBeVisible()
  await card.getByLabel('Rolled on the table: Béla, k6').fill('3')
  await page.keyboard.press('Enter')
  await expect(card.getByLabel('Rolled on the table: Anna, k6')).toBeFocused()
  await button(card, 'Roll for the rest (2)').click()
  await expect(card.getByRole('status')).toHaveText('2 failed BélaDénes')

  await button(card, 'Harm').click()
  await field(card, 'Amount').fill('3')
  await button(card, '3 FP').click()
  await expect(page.getByTitle('Condition of Béla')).toContainText(/29\s*\/32/)

  await button(card, 'A status').click()
  await pick(page, 'A status, or a name for your own effect', 'Rosszullét (1)')
  await page.getByRole('dialog').locator('.primary').click()
  await saved(page)
  const sick = page.getByRole('table', { name: 'Party overview' }).getByRole('row').filter({ hasText: 'Rosszullét' })
  await expect(sick).toHaveText([/Béla/, /Dénes/])
})
