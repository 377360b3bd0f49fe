import { spawnSync } from 'node:child_process'
import { readFileSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { ELECTRON, ROOT, SANDBOX, expect, runSql, test, type App } from './support/app'
import {
  button,
  characterFile,
  chooseFromMenu,
  chooseFromNativeMenu,
  createCharacter,
  loadSampleParty,
} from './support/steps'

const menuLabels = (app: App) =>
  app.inMain(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.map(({ label }) => label.replace('&', ''))
      .slice(-4),
  )

const windowState = (app: App) =>
  app.inMain(({ BrowserWindow, nativeTheme }) => {
    const [window] = BrowserWindow.getAllWindows()
    return {
      size: window.getSize(),
      zoom: window.webContents.getZoomLevel().toFixed(1),
      isDark: nativeTheme.shouldUseDarkColors,
    }
  })

test('the language follows the system until it is changed', async ({ app }) => {
  const page = await app.launch({
    settings: {},
    switches: ['--lang=hu'],
    env: { LANGUAGE: 'hu_HU', LC_ALL: 'hu_HU.UTF-8' },
  })
  await expect(page.getByRole('button', { name: 'Új karakter' })).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'hu')
})

test('size, zoom, theme and language are remembered', async ({ app }) => {
  let page = await app.launch()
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
  const page = await app.launch()
  await chooseFromNativeMenu(app, 'about')
  await expect(page.getByRole('dialog')).toContainText(/unofficial.*Bálint Fekete.*CC BY-NC-SA 4\.0/s)
  await page.keyboard.press('Escape')

  const opened = await app.inMain(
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

test('the zoom keys go by the sign that is typed, on a Hungarian keyboard and on the numeric pad', async ({ app }) => {
  const page = await app.launch()
  const session = await page.context().newCDPSession(page)
  const [ALT, CONTROL, SHIFT] = [1, 2, 8]
  const presses = [
    ['+', 'Digit3', 0x33, CONTROL | SHIFT, '0.5'],
    ['+', 'NumpadAdd', 0x6b, CONTROL, '1.0'],
    ['-', 'Slash', 0xbd, CONTROL | ALT, '1.0'],
    ['-', 'NumpadSubtract', 0x6d, CONTROL, '0.5'],
    ['0', 'Backquote', 0x30, CONTROL, '0.0'],
    ['-', 'Slash', 0xbd, CONTROL, '-0.5'],
  ] as const
  for (const [key, code, keyCode, modifiers, zoom] of presses) {
    // Only an event with a native key code reaches the window as a real key does.
    const keys = { key, code, modifiers, windowsVirtualKeyCode: keyCode, nativeVirtualKeyCode: keyCode }
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...keys })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...keys })
    expect((await windowState(app)).zoom, `${code} with ${modifiers}`).toBe(zoom)
  }
})

test('the file dialogs open without a Documents folder, and an export is named for the app', async ({ app }) => {
  const page = await app.launch()
  await createCharacter(page, 'Őrs')
  await app.inMain(({ app: electronApp, dialog }) => {
    globalThis.paths = []
    electronApp.getPath = (name) => {
      throw new Error(`Failed to get '${name}' path`)
    }
    dialog.showOpenDialog = dialog.showSaveDialog = async (_window, { defaultPath }) => {
      globalThis.paths.push(defaultPath)
      return { canceled: true, filePaths: [], filePath: '' }
    }
  })
  const asked = () => app.inMain(() => globalThis.paths)
  await button(page, 'Import').click()
  await expect.poll(asked).toEqual([homedir()])
  await chooseFromNativeMenu(app, 'exportCharacter')
  await expect.poll(asked).toEqual([homedir(), join(homedir(), 'Őrs.szilank')])
})

test('a shutdown of Windows waits for the last backup', async ({ app }) => {
  await createCharacter(await app.launch(), 'Őrs')
  const closed = app.electron.waitForEvent('close')
  const isDelayed = await app.inMain(({ BrowserWindow }) => {
    let isPrevented = false
    BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault: () => (isPrevented = true) })
    return isPrevented
  })
  expect(isDelayed).toBe(true)
  await closed
  const backups = join(app.dataDir, 'backups')
  const latest = join(backups, readdirSync(backups).sort().at(-1)!)
  expect(runSql(latest, 'SELECT name FROM characters')).toEqual([{ name: 'Őrs' }])
})

test('a file that macOS opens with the app is offered for import, by either name', async ({ app }) => {
  const page = await app.launch()
  for (const [name, extension] of [
    ['Anna', 'szilank'],
    ['Béla', 'szilank.json'],
  ]) {
    const isTaken = await app.inMain(
      ({ app: electronApp }, file) => {
        let isPrevented = false
        electronApp.emit('open-file', { preventDefault: () => (isPrevented = true) }, file)
        return isPrevented
      },
      app.file(`${name}.${extension}`, characterFile({ name })),
    )
    expect(isTaken).toBe(true)
    await button(page, 'Import (1)').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  }
})

test('a window that is closed before its page has started leaves no process behind', ({ app }) => {
  const closesAtOnce = app.file(
    'main.cjs',
    `require('electron').app.on('browser-window-created', (_event, window) => setImmediate(() => window.close()))
    require(${JSON.stringify(join(ROOT, 'out/main/index.cjs'))})`,
  )
  const args = [...SANDBOX, closesAtOnce, '--', '--data-dir', app.dataDir]
  expect(spawnSync(ELECTRON, args, { timeout: 60_000, killSignal: 'SIGKILL' }).status).toBe(0)
})
