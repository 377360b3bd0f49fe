import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import {
  button,
  chooseFromMenu,
  createCharacter,
  field,
  goTo,
  pick,
  region,
  roster,
  saved,
  seat,
  undoFromNotice,
} from './support/steps'

const named = (page: Page, name: RegExp) => roster(page).getByRole('link', { name })

async function makeWolves(page: Page, count: number, scene?: string) {
  await button(page, 'New creature or pack').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'How many?').fill(String(count))
  if (scene) await dialog.getByLabel('Scene').fill(scene)
  await button(dialog, 'Create').click()
  await expect(dialog).toBeHidden()
}

for (const edition of ['k100', 'k20']) {
  test(`a pack is one action, numbered on, edited and seated with the party: ${edition}`, async ({ app }) => {
    let page = await app.start()
    await createCharacter(page, 'Füge', 3, edition)
    await makeWolves(page, 3, 'Ford')
    await expect(named(page, /Wolf/)).toHaveCount(3)
    await expect(named(page, /Wolf/).first()).toContainText('Creature')
    await expect(page.locator('.tabs')).toHaveCount(0)

    await makeWolves(page, 2)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wolf 4')
    await expect(page.getByText('Made: Wolf 4 – Wolf 5')).toBeVisible()
    await undoFromNotice(page)
    await expect(named(page, /Wolf/)).toHaveCount(3)

    await named(page, /Wolf\s+1/).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wolf 1')
    await field(region(page, 'Combat values'), 'TÉ').fill('77')
    await expect(page.getByRole('button', { name: /^Undo: Wolf 1: TÉ \d+ → 77/ })).toBeVisible()
    await pick(page, 'Add a skill', 'Mászás')
    await expect(field(page, 'Mászás')).toBeFocused()
    await chooseFromMenu(page, 'More', 'More of these')
    await page.getByRole('dialog').getByLabel('Scene').fill('')
    await button(page.getByRole('dialog'), 'Create').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wolf 6')
    await expect(field(region(page, 'Combat values'), 'TÉ')).toHaveValue('77')
    await saved(page)

    page = await app.restart()
    await expect(named(page, /Wolf/).first()).toContainText('Creature')
    await goTo(page, 'Table')
    await seat(page, 'JKs and scene: Ford')
    const overview = page.getByRole('table', { name: 'Party overview' })
    await expect(overview.getByRole('link')).toHaveText([/Füge/, /Wolf\s+1/, /Wolf\s+2/, /Wolf\s+3/])
    await expect(overview.getByRole('row', { name: /Wolf 1/ })).toContainText('77')
  })
}
