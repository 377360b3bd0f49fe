import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { countClicks } from './support/clicks'
import { szilankJson } from './support/command'
import { overflowing } from './support/overflow'
import { button, chooseFromMenu, field, goTo, loadSampleParty, pick, region } from './support/steps'

const PARTY = ['Johanius Krad', 'Horgas Apó', 'Ilvana, a bajvívó', 'Lord Gustav']
const DARK = 'Vakharc - sötétben'

const fighters = (page: Page) => page.getByRole('table', { name: 'Fighters' })
const rowsWith = (page: Page, text: string) => fighters(page).getByRole('row').filter({ hasText: text })
const undo = (scope: Locator) => button(scope, /^Undo: /).click()

async function add(page: Page, name: string, count?: number) {
  await pick(page, 'Add a fighter', name)
  if (count) await field(page, 'How many?').fill(String(count))
  await button(page, 'Add').click()
}

test('an ambush of eight takes at most 6 clicks and a brawl 3, and the fight can be played again', async ({ app }) => {
  const page = await app.start()
  await app.resize(1280, 720)
  await loadSampleParty(page, 'k20')
  await button(page, 'New creature or pack').click()
  await button(page.getByRole('dialog'), 'Create').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await goTo(page, 'Fight')
  await button(page, 'New encounter').click()
  for (const name of PARTY) await add(page, name)
  await add(page, 'Wolf', 4)

  const ambush = await countClicks(page, async () => {
    await chooseFromMenu(page, 'Situation for Everyone', DARK)
    await chooseFromMenu(page, 'Situation for Foes', 'Meglepetés')
  })
  expect(ambush).toBe(4)
  const shared = (name: string) => region(page, 'Shared situations').getByRole('group', { name })
  await expect(shared('Everyone')).toContainText(DARK)
  await expect(shared('Foes')).toContainText('Meglepetés')

  await button(page, 'Start the fight').click()
  const brawl = await countClicks(page, async () => {
    await page.getByLabel('Select everyone').check()
    await chooseFromMenu(page, 'Hands', 'Bare hands')
  })
  expect(brawl).toBe(3)
  // The wolves keep their teeth.
  await expect(rowsWith(page, 'Puszta kéz')).toHaveCount(PARTY.length)
  expect(await overflowing(page)).toEqual([])

  const wolf = rowsWith(page, 'Wolf 1').locator('.life b').first()
  const unhurt = await wolf.innerText()
  await field(page, 'Amount').fill('2')
  await button(page, 'Damage').click()
  await expect(wolf).not.toHaveText(unhurt)
  await chooseFromMenu(page, 'Encounter actions', 'End the fight')
  await button(page, 'Play again').waitFor()
  await expect(shared('Everyone')).toContainText(DARK)
  await button(page, 'Play again').click()
  await button(page, 'Start the fight').waitFor()
  await expect(shared('Foes')).toContainText('Meglepetés')
  await expect(wolf).toHaveText(unhurt)
  await expect(rowsWith(page, 'Puszta kéz')).toHaveCount(0)
})

test('FP on the whole party takes at most 4 clicks, and one Undo', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  const left = async () => (await page.getByTitle(/^Condition of/).allInnerTexts()).map((text) => parseInt(text))
  const before = await left()
  await page.getByLabel('Everybody takes part').uncheck()

  const clicks = await countClicks(page, async () => {
    await page.getByLabel('Everybody takes part').check()
    await field(page, 'Amount').click()
    await page.keyboard.type('3')
    await page.getByRole('radio', { name: 'FP' }).check()
    await button(page, 'Damage').click()
  })
  expect(clicks).toBe(4)
  await expect.poll(left).toEqual(before.map((boxes) => boxes - 3))

  await page.getByTitle('Condition of Horgas Apó').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.locator('[data-box].fatigue')).toHaveCount(3)
  await expect(button(dialog, 'Damage')).toBeDisabled()
  const bleeding = button(dialog.getByRole('group', { name: 'Common statuses' }), 'Vérzés')
  await bleeding.click()
  await expect(dialog.locator('.effect-tag')).toHaveText('Vérzés (1)')
  await undo(dialog)
  await expect(bleeding).toHaveAttribute('aria-pressed', 'false')
  await page.keyboard.press('Escape')
  await undo(page.locator('main'))
  await expect.poll(left).toEqual(before)
})

test('the command line gives a situation to a side or to everyone, and counts it once', async () => {
  const sabre = 'e2e/cases/fights/characters/k20-sabre.json'
  const win = async (...options: string[]) =>
    (await szilankJson(['simulate', sabre, '--against', sabre, '--runs', '300', '--seed', '1', ...options])).sides[0]
      .win
  expect(await win('--situation', DARK)).toBeLessThan((await win()) - 0.1)
  expect(await win('--against-situation', DARK)).toBeGreaterThan((await win()) + 0.1)
  expect(await win('--shared-situation', DARK)).toBe(await win('--situation', DARK, '--against-situation', DARK))
  const blow = ['attack', sabre, sabre, '--weapon', 'Kard, szablya', '--shared-situation', DARK]
  expect(await szilankJson(blow)).toMatchObject({ advantage: -2 })
  expect(await szilankJson([...blow, '--situation', DARK])).toEqual(await szilankJson(blow))
})
