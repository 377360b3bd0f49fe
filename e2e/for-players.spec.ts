import { expect, test } from './support/app'
import { overflowing } from './support/overflow'
import { button, chooseFromMenu, field, goTo, loadSampleParty, pick, region } from './support/steps'

test('the KM hides, names and shows foes, and undoes each in one step', async ({ app }) => {
  const page = await app.start()
  await app.resize(1280, 720)
  await loadSampleParty(page, 'k20')
  await button(page, 'New creature or pack').click()
  await button(page.getByRole('dialog'), 'Create').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await goTo(page, 'Fight')
  await button(page, 'New encounter').click()
  await pick(page, 'Add a fighter', 'Horgas Apó')
  await button(page, 'Add').click()
  await pick(page, 'Add a fighter', 'Wolf')
  await field(page, 'How many?').fill('3')
  await page.getByLabel('Joins hidden').check()
  await button(page, 'Add').click()
  const markOf = (name: string) =>
    page
      .getByRole('row')
      .filter({ has: button(page, name) })
      .locator('.mark')
  async function expectMarks(texts: string[]) {
    for (const [index, text] of texts.entries()) await expect(markOf(`Wolf ${index + 1}`)).toHaveText(text)
  }
  await expectMarks(['Hidden', 'Hidden', 'Hidden'])
  await button(page, 'Start the fight').click()

  for (const name of ['Wolf 1', 'Wolf 3']) await page.getByLabel(`Select ${name}`, { exact: true }).check()
  await chooseFromMenu(page, 'Visibility', 'Reveal')
  await expectMarks(['Foe 1', 'Hidden', 'Foe 2'])
  await button(region(page, 'The selected fighters'), 'True name').click()
  await expectMarks(['Wolf 1', 'Hidden', 'Wolf 2'])
  expect(await overflowing(page)).toEqual([])

  await button(page, 'Wolf 3').click()
  const dialog = page.getByRole('dialog')
  const seen = region(dialog, 'The players see')
  await seen.getByLabel('VÉ').check()
  await button(dialog, /^Undo: /).click()
  await expect(seen.getByLabel('VÉ')).not.toBeChecked()
  await expect(seen).toContainText('Wolf 2')
  await button(dialog, 'Name for the players…').click()
  await dialog.getByRole('textbox', { name: 'Name for the players' }).fill('Shadow')
  await page.keyboard.press('Enter')
  await expectMarks(['Wolf', 'Hidden', 'Shadow'])

  await page.keyboard.press('Escape')
  await page.getByText('The NJKs’ dice').click()
  await page.getByLabel('Initiative: Horgas Apó').fill('1')
  for (const [index, face] of ['1', '20', '1'].entries())
    await page.getByLabel(`Initiative: Wolf ${index + 1}`).fill(face)
  await button(page, 'Begin the round').click()
  await button(region(page, 'On turn'), 'Reveal').click()
  await expect(markOf('Wolf 2')).toContainText('Foe')
})

test("the KM shows a check's target, and undoes that alone", async ({ app }) => {
  const page = await app.start()
  await app.resize(1280, 720)
  await loadSampleParty(page, 'k20')
  await goTo(page, 'Table')
  await page.getByRole('radio', { name: 'Poison' }).click()
  await button(page, /^Everybody rolls/).click()
  const tick = page.getByLabel('The players see the target')
  await tick.check()
  await button(page, /^Undo: Show the target/).click()
  await expect(tick).not.toBeChecked()
})
