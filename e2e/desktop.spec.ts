import { readFileSync } from 'node:fs'
import { expect, test, type App } from './support/app'
import { button, chooseFromMenu, chooseFromNativeMenu, loadSampleParty } from './support/steps'

const menuLabels = (app: App) =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.map(({ label }) => label.replace('&', ''))
      .slice(-4),
  )

const windowState = (app: App) =>
  app.electron.evaluate(({ BrowserWindow, nativeTheme }) => {
    const [window] = BrowserWindow.getAllWindows()
    return {
      size: window.getSize(),
      zoom: window.webContents.getZoomLevel().toFixed(1),
      isDark: nativeTheme.shouldUseDarkColors,
    }
  })

test('the language follows the system until it is changed', async ({ app }) => {
  app.prefer({})
  const page = await app.start({ switches: ['--lang=hu'], env: { LANGUAGE: 'hu_HU', LC_ALL: 'hu_HU.UTF-8' } })
  await expect(page.getByRole('button', { name: 'Új karakter' })).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'hu')
})

test('size, zoom, theme and language are remembered', async ({ app }) => {
  let page = await app.start()
  expect(await menuLabels(app)).toEqual(['File', 'Edit', 'View', 'Help'])
  await chooseFromMenu(page, 'Settings', 'Dark theme')
  await chooseFromMenu(page, 'Settings', 'Magyar')
  await expect.poll(() => menuLabels(app)).toEqual(['Fájl', 'Szerkesztés', 'Nézet', 'Súgó'])
  await app.resize(1100, 650)
  await chooseFromNativeMenu(app, 'zoomOut')
  const state = await windowState(app)
  expect(state).toMatchObject({ zoom: '-0.5', isDark: true })

  page = await app.restart()
  await expect(page.getByRole('button', { name: 'Új karakter' })).toBeVisible()
  expect(await windowState(app)).toEqual(state)
})

test('the menus open the credits and the log, and Ctrl+K finds a character, a skill and an action', async ({ app }) => {
  const page = await app.start()
  await chooseFromNativeMenu(app, 'about')
  await expect(page.getByRole('dialog')).toContainText(/unofficial.*Bálint Fekete.*CC BY-NC-SA 4\.0/s)
  await page.keyboard.press('Escape')

  const opened = await app.electron.evaluate(
    ({ shell, Menu }) =>
      new Promise<string>((resolve) => {
        shell.openPath = async (path) => (resolve(path), '')
        Menu.getApplicationMenu()!.getMenuItemById('log')!.click()
      }),
  )
  expect(readFileSync(opened, 'utf8')).toContain('Started')

  await loadSampleParty(page)
  const find = async (text: string) => {
    await page.keyboard.press('Control+k')
    await page.getByRole('dialog').getByRole('textbox').fill(text)
    await page.locator('[role=option][data-highlighted]').waitFor()
    await page.keyboard.press('Enter')
  }
  await find('horgas')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Horgas Apó')
  await find('zarnyitas')
  await expect(page.getByRole('combobox', { name: 'Which skill?' })).toHaveAttribute('placeholder', 'Zárnyitás')
  await find('new char')
  await expect(page.getByRole('dialog', { name: 'New character' })).toBeVisible()
})

test('a menu works from the keyboard, and its button opens and closes it', async ({ app }) => {
  const page = await app.start()
  const [settings, menu] = [button(page, 'Settings'), page.getByRole('menu', { name: 'Settings' })]
  for (const key of ['Enter', 'Space', 'ArrowDown']) {
    await settings.press(key)
    await expect(menu.getByRole('menuitem').first()).toBeFocused()
    await expect(settings).toHaveAttribute('aria-expanded', 'true')
    await page.keyboard.press('Escape')
    await expect(menu).toHaveCount(0)
    await expect(settings).toBeFocused()
  }
  await settings.click()
  await expect(menu).toBeVisible()
  await settings.click()
  await expect(menu).toHaveCount(0)

  await settings.click()
  await expect(menu).toBeVisible()
  await page.getByRole('searchbox').click({ position: { x: 10, y: 10 } })
  await expect(menu).toHaveCount(0)
  await expect(page.getByRole('searchbox')).toBeFocused()
})
