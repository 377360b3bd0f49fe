import { expect, test } from './support/app'
import { button, chooseFromNativeMenu, field, importCharacters, openCharacter, openTab } from './support/steps'

test('money takes changes and sums, an item needs a name, and armour comes back whole', async ({ app }) => {
  const page = await app.start()
  const armour = { structure: 'poszto', quality: 4, pieces: ['mellvert', 'sisak'] }
  await importCharacters(app, { edition: 'k20', name: 'Anna', money: { gold: 10 }, armour })
  await openCharacter(page, 'Anna')
  await openTab(page, 'Gear')
  await field(page, 'Gold').focus()
  for (const [typed, gold] of [
    ['+5', '15'],
    ['-12', '3'],
    ['25-7', '18'],
  ]) {
    await page.keyboard.type(typed)
    await page.keyboard.press('Enter')
    await expect(field(page, 'Gold')).toHaveValue(gold)
  }

  const names = page.getByRole('textbox', { name: 'Item', exact: true })
  await button(page, 'Add an item').click()
  await page.keyboard.type('Kötél')
  await page.keyboard.press('Enter')
  await page.keyboard.type('x')
  await page.keyboard.press('Backspace')
  await names.first().fill('')

  const structure = page.locator('[data-field=armour] select').first()
  await structure.selectOption({ label: 'None' })
  await openTab(page, 'Basics')
  await openTab(page, 'Gear')
  await expect(names).toHaveCount(1)
  await expect(names).toHaveValue('Kötél')
  await structure.selectOption({ label: 'Posztó' })
  await expect(page.getByRole('checkbox', { name: 'Sisak' })).toBeChecked()

  await page.locator('.problem', { hasText: 'Posztó' }).click()
  await expect(page.locator('[data-control=quality] input')).toBeFocused()
  await page.locator('li', { hasText: 'Posztó' }).getByRole('button', { name: /waive/i }).click()
  await page.getByRole('dialog').getByRole('textbox').press('Enter')
  await expect(page.locator('[data-field=armour]')).toContainText('Waived by the KM')
})

test('Enter in After the evening goes on to the next field, and Ctrl+Enter hands out', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { edition: 'k20', name: 'Anna' })
  await chooseFromNativeMenu(app, 'afterEvening')
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Gold').fill('5')
  await page.keyboard.press('Enter')
  await expect(field(dialog, 'Silver')).toBeFocused()
  await page.keyboard.type('2')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('main')).toContainText(/Anna: 5 gold,? 2 silver/)
})
