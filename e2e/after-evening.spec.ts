import { expect, test } from './support/app'
import {
  button,
  chooseFromNativeMenu,
  field,
  importCharacters,
  openCharacter,
  openTab,
  pick,
  region,
  roster,
  saved,
} from './support/steps'

for (const [edition, healed] of [
  ['k100', 2],
  ['k20', 8],
] as const) {
  test(`the evening is handed out, written down and undone as one: ${edition}`, async ({ app }) => {
    let page = await app.start()
    await importCharacters(
      app,
      { edition, name: 'Anna', level: 3, wounds: { ep: 9 }, money: { gold: 1 } },
      { edition, name: 'Béla', level: 3 },
      { edition, name: 'Cili', level: 3 },
    )
    await chooseFromNativeMenu(app, 'afterEvening')
    const dialog = page.getByRole('dialog')
    await expect(button(dialog, 'Hand out')).toBeDisabled()
    await field(dialog, 'Gold').fill('5')
    await page.keyboard.press('Escape')
    await expect(button(dialog, 'Keep editing')).toBeFocused()
    await field(dialog, 'Days of rest').fill('2')
    await field(dialog, 'Levels for Everyone').fill('1')
    await field(dialog, 'Szilánk points for Béla').fill('1')
    await pick(page, 'Add an item, weapon or armour', 'Gyűrű')
    await dialog.getByLabel('Note').fill('hideg')
    await dialog.getByLabel('To whom?').selectOption({ label: 'Cili' })
    await dialog.getByRole('checkbox', { name: 'Cili' }).uncheck()
    await expect(dialog.getByRole('alert')).toHaveText('Choose who gets Gyűrű')
    await dialog.getByLabel('To whom?').selectOption({ label: 'Béla' })
    await dialog.getByLabel('Title').fill('The ford')
    await dialog.getByLabel('Date').fill('2026-03-01')
    await button(dialog, 'Hand out').click()

    await expect(region(page, 'The ford')).toContainText('1 March 2026')
    await expect(region(page, 'The ford')).toContainText(`Anna: level 4, 2 gold, 5 silver, ${healed} ÉP healed`)
    await expect(region(page, 'The ford')).toContainText('Béla: level 4, +1 Szilánk, 2 gold, 5 silver, Gyűrű')
    await expect(roster(page).getByRole('link')).toHaveText([/level 4/, /level 4/, /level 3/])
    await button(page, 'Undo: After the evening: The ford').click()
    await expect(region(page, 'The ford')).toBeHidden()
    await expect(roster(page).getByRole('link')).toHaveText([/level 3/, /level 3/, /level 3/])
    await button(page, 'Redo: After the evening: The ford').click()

    await button(page, 'Edit The ford').click()
    await dialog.getByLabel('What happened?').fill('Wolves.')
    await button(dialog, 'Save').click()
    await saved(page)
    page = await app.restart()
    await page.getByRole('link', { name: 'Journal' }).click()
    await expect(region(page, 'The ford')).toContainText('Wolves.')
    await openCharacter(page, 'Anna')
    await openTab(page, 'Gear')
    await expect(field(page, 'Gold')).toHaveValue('3')
    await openCharacter(page, 'Béla')
    await expect(page.getByLabel('Note on Gyűrű')).toHaveValue('hideg')
  })
}

test('an item changes hands with its note, in one action', async ({ app }) => {
  const page = await app.start()
  await importCharacters(
    app,
    { name: 'Anna', equipment: [{ name: 'Nyíl', count: 20, note: 'ezüst' }] },
    { name: 'Béla' },
  )
  await openCharacter(page, 'Anna')
  await openTab(page, 'Gear')
  await button(page, 'Hand over Nyíl').click()
  await field(page.getByRole('dialog'), 'Count').fill('5')
  await button(page.getByRole('dialog'), 'Hand over').click()
  const count = page.locator('.item').getByRole('spinbutton')
  await expect(count).toHaveValue('15')
  await openCharacter(page, 'Béla')
  await expect(count).toHaveValue('5')
  await expect(page.getByLabel('Note on Nyíl')).toHaveValue('ezüst')
  await button(page, 'Undo: 5 × Nyíl: Anna → Béla').click()
  await expect(count).toHaveCount(0)
  await openCharacter(page, 'Anna')
  await expect(count).toHaveValue('20')
})
