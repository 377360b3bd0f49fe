// No press and no typed text is dropped. The timing of presses is tested in src-renderer/ui/presses.test.ts.
import { expect, test } from './support/app'
import {
  button,
  characterFile,
  chooseFromNativeMenu,
  createCharacter,
  dropFile,
  field,
  goTo,
  openCharacter,
  openTab,
  pick,
  region,
  saved,
} from './support/steps'

const notices = (page) => page.locator('.notices')

test('every quick click wounds, heals, undoes and redoes, and each Enter after a pause rolls', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  await page.locator('.tabs a[href*=vitals]').click()
  await field(page, 'Amount').fill('1')
  const wounds = page.locator('[data-box].wound')
  const steps = page.locator('.steps button')
  for (const [control, clickCount, left] of [
    [button(page, 'Damage'), 5, 5],
    [button(page, 'Heal'), 2, 3],
    [steps.first(), 5, 2],
    [steps.last(), 3, 5],
  ] as const) {
    // By the mouse itself, which does not wait for a button to look enabled.
    const { x, y } = (await control.boundingBox())!
    await page.mouse.click(x + 8, y + 8, { clickCount })
    await expect(wounds).toHaveCount(left)
  }

  await goTo(page, 'Table')
  await pick(page, 'Which skill?', 'Észlelés')
  await button(region(page, 'The odds of the check'), 'Roll').focus()
  for (let press = 0; press < 3; press += 1) await page.keyboard.press('Enter', { delay: 320 })
  await saved(page)
  await openTab(page, 'Roll log')
  await expect(page.locator('main .face')).toHaveCount(3)
})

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

  await field(page, 'Amount').fill('1')
  await page.keyboard.press('Enter')
  await field(page, 'Amount').fill('100')
  await button(page, 'Damage').click()
  await expect(field(page, 'Amount')).toBeFocused()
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

test('closing or quitting asks about typed text, before any edit too, and keeps a tag', async ({ app }) => {
  let page = await app.start()
  await app.inMain(({ dialog }) => {
    globalThis.asked = []
    dialog.showMessageBoxSync = (_window, { detail }) => (globalThis.asked.push(detail), 0)
  })
  const asked = () => app.inMain(() => globalThis.asked)
  await button(page, 'New character').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Anna')
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect.poll(asked).toEqual(['“Anna” (Name)'])
  await button(page, 'Create').click()

  await field(page.locator('.sheet'), 'Level').fill('40')
  await page.getByRole('combobox', { name: /tag/i }).fill('kém')
  await app.inMain(({ app }) => app.quit())
  await expect.poll(asked).toEqual(['“Anna” (Name)', '“40” (Level)'])
  page = await app.restart()
  await openCharacter(page, 'Anna')
  await expect(page.locator('.tags .chip')).toHaveText(['kém'])
})
