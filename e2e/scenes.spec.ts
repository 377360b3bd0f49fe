import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { picture, send } from './support/pictures'
import { button, chooseFromNativeMenu, createCharacter, pick, saved } from './support/steps'

const contents = (page: Page) => page.getByRole('navigation', { name: 'Scenes' }).getByRole('link')

async function addScene(page: Page, name: string) {
  await button(page, 'New scene').click()
  await expect(page.getByLabel('Name of the scene')).toBeFocused()
  await page.keyboard.insertText(name)
}

/** A picture that no encoder makes small. */
async function noise(page: Page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1100, height: 1100 })
    const image = new ImageData(canvas.width, canvas.height)
    image.data.set(image.data.map(() => Math.random() * 256))
    canvas.getContext('2d')!.putImageData(image, 0, 0)
    return canvas.toDataURL()
  })
  return Buffer.from(dataUrl.split(',')[1], 'base64')
}

test('pictures are chosen, dropped and pasted, scaled down, and secret until each is shown', async ({ app }) => {
  let page = await app.start()
  await createCharacter(page, 'Füge')
  await chooseFromNativeMenu(app, 'scenes')
  await addScene(page, 'Ford')
  const sizes = () =>
    page.locator('figure img').evaluateAll((all) => all.map((img) => [img.naturalWidth, img.naturalHeight].join('×')))
  const add = page.getByRole('button', { name: /^Add a picture/ })

  await app.willOpen(app.file('map.jpg', await picture(page, 'image/jpeg', 3200, 1000)))
  await add.click()
  await expect.poll(sizes).toEqual(['1600×500'])
  await send(page.getByRole('article'), 'drop', await picture(page, 'image/webp', 30, 50))
  await expect.poll(sizes).toEqual(['1600×500', '30×50'])
  await send(page.locator('main'), 'paste', await picture(page, 'image/png', 30, 50))
  await expect.poll(sizes).toEqual(['1600×500', '30×50', '30×50'])
  await send(add, 'drop', Buffer.from('no picture'))
  await expect(page.locator('.notices')).toContainText('The file is not a PNG, JPEG or WebP image.')
  await app.willOpen(app.file('noise.png', await noise(page)))
  await add.click()
  await expect(page.locator('.notices')).toContainText('one picture may take 2 MB')

  await expect(page.getByRole('switch', { checked: false })).toHaveCount(4)
  await page.getByRole('switch', { name: 'Show to players: Picture 3' }).check()
  await page.getByRole('switch').first().check()
  await expect(page.getByText('It is on their screens once you start it.')).toBeVisible()
  await page.getByRole('switch').first().uncheck()
  await button(page, 'Remove Picture 2').click()
  await saved(page)
  page = await app.restart()
  await chooseFromNativeMenu(app, 'scenes')
  await expect.poll(sizes).toEqual(['1600×500', '30×50'])
  await expect(page.getByRole('switch', { checked: true })).toHaveAccessibleName('Show to players: Picture 2')
})

test('scenes are ordered by keyboard and by dragging, and cast from a sheet', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Füge')
  await chooseFromNativeMenu(app, 'scenes')
  for (const name of ['Inn', 'Ford', 'Tower']) await addScene(page, name)
  await contents(page).first().focus()
  await page.keyboard.press('Alt+ArrowDown')
  await expect(contents(page)).toHaveText([/Ford/, /Inn/, /Tower/])
  await page.keyboard.press('Alt+ArrowDown')
  await expect(contents(page)).toHaveText([/Ford/, /Tower/, /Inn/])
  await contents(page).last().dragTo(contents(page).first())
  await expect(contents(page)).toHaveText([/Inn/, /Ford/, /Tower/])
  await button(page, 'Undo: Moving Inn').click()
  await expect(contents(page)).toHaveText([/Ford/, /Tower/, /Inn/])

  await button(page.getByRole('article', { name: 'Tower' }), 'New creature or pack').click()
  await button(page.getByRole('dialog'), 'Create').click()
  await page.getByRole('region', { name: 'Cast' }).getByRole('link', { name: 'Wolf' }).click()
  await pick(page, 'Add to a scene', 'Ford')
  await button(page, 'Remove Tower').click()
  await expect(page.locator('main a[href*="/scenes/"]')).toHaveText(['Ford'])
})

test("Ctrl+K finds a scene's and the journal's text, and a szituáció", async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Füge')
  await chooseFromNativeMenu(app, 'scenes')
  await addScene(page, 'Ford')
  await page.getByLabel('Text to read aloud').fill('A révész nem felel.')
  await chooseFromNativeMenu(app, 'journal')
  await button(page, 'New entry').click()
  await page.getByRole('dialog').locator('textarea').fill('Elsüllyedt a ladik.')
  await button(page.getByRole('dialog'), 'Save').click()
  await saved(page)

  async function find(typed: string, shown: string) {
    await page.keyboard.press('Control+k')
    await page.locator('.palette').getByRole('textbox').fill(typed)
    await expect(page.locator('.palette .preview')).toContainText(shown)
    await page.keyboard.press('Enter')
  }
  await find('revesz', 'A révész nem felel.')
  await expect(page.getByRole('article', { name: 'Ford' })).toBeVisible()
  await find('Sneaking past a guard', 'Enter: a check at the table')
  await expect(page.getByText('Choose whom the check is against.')).toBeVisible()
  await find('elsullyedt', 'Elsüllyedt a ladik.')
  await expect(page.getByRole('dialog').locator('textarea')).toHaveValue('Elsüllyedt a ladik.')
})
