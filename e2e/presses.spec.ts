// No press and no typed text is dropped. The timing of presses is tested in src-renderer/ui/presses.test.ts.
import { expect, test } from './support/app'
import {
  button,
  characterFile,
  chooseFromNativeMenu,
  createCharacter,
  dropFile,
  field,
  openCharacter,
} from './support/steps'

const notices = (page) => page.locator('.notices')

test('an invalid number stops what would use it, and is told of when its field goes', async ({ app }) => {
  const page = await app.start()
  await button(page, 'New character').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Level').fill('25')
  await dialog.getByLabel('Name').fill('Anna')
  await page.keyboard.press('Enter')
  await expect(field(dialog, 'Level')).toBeFocused()
  await dialog.getByLabel('Guide me through creation').uncheck()
  await button(dialog, 'Create').click()
  await expect(field(dialog, 'Level')).toBeFocused()
  await expect(field(dialog, 'Level')).toHaveValue('25')
  await page.keyboard.type('5\n')
  await expect(field(page.locator('.sheet'), 'Level')).toHaveValue('5')
  await expect(notices(page)).not.toContainText('not taken')

  await field(page, 'Level').fill('40')
  await page.locator('.tabs a[href*=vitals]').click()
  await expect(notices(page)).toContainText('“40” (Level)')

  await field(page, 'Boxes').fill('100')
  await page.locator('button', { hasText: /^\s*Wound/ }).click()
  await expect(field(page, 'Boxes')).toBeFocused()
  await expect(page.locator('[data-box].wound')).toHaveCount(0)
})

test('a tag that is left is added, and a háttér stays in its field or is told of', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  await createCharacter(page, 'Béla')
  const tag = page.getByRole('combobox', { name: /tag/i })
  const tags = page.locator('.tags .chip')
  await tag.fill('kém')
  await page.keyboard.press('Tab')
  await tag.fill('nemes')
  await openCharacter(page, 'Anna')
  await expect(tags).toHaveCount(0)
  await tag.fill('ne')
  await page.getByRole('listbox').getByRole('option', { name: 'nemes' }).click()
  await tag.fill('vadász')
  await chooseFromNativeMenu(app, 'table')
  await expect(tag).toBeHidden()
  await openCharacter(page, 'Anna')
  await expect(tags).toHaveText(['nemes', 'vadász'])
  await openCharacter(page, 'Béla')
  await expect(tags).toHaveText(['kém', 'nemes'])

  await page.locator('.tabs a[href*=story]').click()
  const hatter = page.locator('[data-field=hatterek]').getByRole('combobox')
  await hatter.fill('Révész fia')
  await page.getByRole('heading', { level: 1 }).click()
  await expect(page.getByText('Not added yet')).toBeVisible()
  await expect(hatter).toHaveValue('Révész fia')
  await openCharacter(page, 'Anna')
  await expect(notices(page)).toContainText('“Révész fia”')
})

test('a dialog asks before typed text is thrown away, and only then', async ({ app }) => {
  const page = await app.start()
  const dialog = page.getByRole('dialog')
  const name = dialog.getByLabel('Name')
  await button(page, 'New character').click()
  await name.fill('A')
  await name.fill('')
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()

  await button(page, 'New character').click()
  await name.fill('Anna')
  await page.keyboard.press('Escape')
  await expect(button(dialog, 'Keep editing')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(name).toBeFocused()
  await dropFile(page, app.file('bela.json', characterFile({ name: 'Béla' })))
  await button(dialog, 'Keep editing').click()
  await button(dialog, 'Cancel').dblclick()
  await expect(name).toHaveValue('Anna')
  await button(dialog, 'Discard').click()
  await expect(dialog).toBeHidden()
  await expect(notices(page)).toBeEmpty()
})
