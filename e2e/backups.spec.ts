import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, type App } from './support/app'
import { removeFolder } from './support/shared-app'
import {
  button,
  chooseFromNativeMenu,
  createCharacter,
  field,
  openBuilder,
  openCharacter,
  roster,
  saved,
  undoFromNotice,
} from './support/steps'

const names = (app: App) => roster(app.page).locator('b')
const backupRow = (app: App) => app.page.getByRole('row', { name: /by hand/ })

/** Her Erő is 0 in the backup, and 3 today. */
async function withAnnaChanged(app: App, start: 'start' | 'launch' = 'start') {
  const page = await app[start]()
  await createCharacter(page, 'Anna')
  await saved(page)
  await chooseFromNativeMenu(app, 'backups')
  await button(page, 'Back up now').click()
  await expect(backupRow(app)).toBeVisible()
  await page.keyboard.press('Escape')
  await field(page, 'Erő').fill('3')
  await saved(page)
  return page
}

async function lookAtAnna(app: App) {
  const dialog = app.page.getByRole('dialog')
  await chooseFromNativeMenu(app, 'backups')
  await button(backupRow(app), 'Look inside').click()
  await expect(dialog.getByRole('row', { name: /Anna/ })).toContainText('changed since')
  await button(dialog, 'Anna').click()
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Erő' })).toContainText('+3')
  return dialog
}

test("a character from a backup replaces today's, and that is undone", async ({ app }) => {
  const page = await withAnnaChanged(app)
  await button(await lookAtAnna(app), "Replace today's with this").click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await openBuilder(page)
  await expect(field(page, 'Erő')).toHaveValue('0')
  await page.getByRole('button', { name: /^Undo/ }).first().click()
  await expect(field(page, 'Erő')).toHaveValue('3')
})

test('a character is taken from a backup as a copy', async ({ app }) => {
  const page = await withAnnaChanged(app)
  await button(await lookAtAnna(app), 'Take them as a copy').click()
  await expect(names(app)).toHaveText(['Anna', /^Anna\s+\(.+\)\s*$/])
  await expect(page.getByRole('heading', { level: 1 })).toContainText('(')
  await openBuilder(page)
  await expect(field(page, 'Erő')).toHaveValue('0')
})

test('a double click restores once, and Undo returns to the state before', async ({ app }) => {
  const page = await withAnnaChanged(app)
  await createCharacter(page, 'Béla')
  await chooseFromNativeMenu(app, 'backups')
  await button(backupRow(app), 'Restore').dblclick()
  await expect(page.getByText('The backup is restored.')).toBeVisible()
  expect(readdirSync(join(app.dataDir, 'backups')).filter((name) => name.endsWith('restore.db'))).toHaveLength(1)
  await undoFromNotice(page)
  await expect(names(app)).toHaveText(['Anna', 'Béla'])
})

/** The automatic backup, three seconds after the start, would notice a loss before the user's step does. */
const pastTheFirstBackup = () => sleep(3500)

const LOSSES: Record<string, (app: App) => Promise<void>> = {
  deleted: ({ dataDir }) => removeFolder(dataDir),
  'replaced with a copy': async ({ dataDir, folder }) => {
    const copy = join(folder, 'copy')
    cpSync(dataDir, copy, { recursive: true, filter: (path) => !path.endsWith('chromium') })
    await removeFolder(dataDir)
    cpSync(copy, dataDir, { recursive: true })
  },
}

for (const [loss, inflict] of Object.entries(LOSSES)) {
  test(`a data folder that is ${loss} under the app is noticed, and no edit is lost`, async ({ app }) => {
    test.skip(process.platform === 'win32', 'Windows does not let an open database be deleted')
    let page = await withAnnaChanged(app, 'launch')
    await pastTheFirstBackup()
    await inflict(app)
    await field(page, 'Erő').fill('4')
    await expect(page.getByRole('alert')).toContainText('deleted or replaced')
    await button(page, 'Go on with the rescued data').click()
    await expect(names(app)).toHaveText(['Anna'])
    page = await app.restart()
    await openCharacter(page, 'Anna')
    await expect(field(page, 'Erő')).toHaveValue('4')
  })
}

test('Back up now does not copy a database that was put in the place of the open one', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open database be deleted')
  const page = await withAnnaChanged(app, 'launch')
  await chooseFromNativeMenu(app, 'backups')
  await expect(backupRow(app)).toBeVisible()
  await pastTheFirstBackup()
  await LOSSES['replaced with a copy'](app)
  await button(page, 'Back up now').click()
  await expect(button(page, 'Go on with the rescued data')).toBeVisible()
  await expect(backupRow(app)).toHaveCount(1)
})
