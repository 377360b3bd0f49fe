import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ELECTRON, ROOT, SANDBOX, expect, runSql, test, type App } from './support/app'
import { USUAL } from './support/characters'
import { readPdf } from './support/pdf'
import {
  button,
  characterFile,
  chooseForImport,
  chooseFromMenu,
  chooseFromNativeMenu,
  createCharacter,
  field,
  goTo,
  importCharacters,
  loadSampleParty,
  openCharacter,
  openTab,
  pick,
  pin,
  roster,
  saved,
  undoFromNotice,
  withoutExchange,
} from './support/steps'

const names = (app: App) => roster(app.page).locator('b')

async function withAnnaBackedUp(app: App) {
  await app.start()
  await createCharacter(app.page, 'Anna')
  await app.stop()
}

test('a backup is restored from inside the app, and the restore is undone', async ({ app }) => {
  await withAnnaBackedUp(app)
  const page = await app.start()
  await createCharacter(page, 'Béla')
  await chooseFromNativeMenu(app, 'backups')
  await button(page.getByRole('row', { name: /Characters: 1/ }).first(), 'Restore').click()
  await expect(page.getByText('The backup is restored.')).toBeVisible()
  await expect(names(app)).toHaveText(['Anna'])
  await undoFromNotice(page)
  await expect(names(app)).toHaveText(['Anna', 'Béla'])
})

const DAMAGES: Record<string, (file: string) => void> = {
  overwritten: (file) => writeFileSync(file, 'not a database at all'.repeat(100)),
  'damaged in the middle': (file) => writeFileSync(file, readFileSync(file).fill(0xff, 4096 * 9)),
  'robbed of its campaigns': (file) => runSql(file, 'ALTER TABLE campaigns RENAME TO lost'),
  'robbed of its links': (file) => runSql(file, 'DROP TABLE extension_links'),
  emptied: (file) => writeFileSync(file, ''),
  deleted: (file) => rmSync(file),
}

for (const [damage, inflict] of Object.entries(DAMAGES)) {
  test(`a database that was ${damage} leads to an offer to restore`, async ({ app }) => {
    await withAnnaBackedUp(app)
    inflict(app.database)
    const page = await app.start()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your data cannot be opened')
    await expect(roster(page)).toHaveCount(0)
    await expect(page.getByRole('alert'), 'the cause is told once').toHaveCount(1)
    await button(page, 'Restore').first().click()
    await expect(names(app)).toHaveText(['Anna'])
  })
}

test('a database from a newer version is refused untouched', async ({ app }) => {
  await withAnnaBackedUp(app)
  app.sql('PRAGMA user_version = 999')
  const before = readFileSync(app.database)
  const page = await app.start()
  await expect(page.getByRole('alert')).toContainText('newer release')
  await expect(button(page, 'Restore')).toHaveCount(0)
  await app.stop()
  expect(readFileSync(app.database).equals(before)).toBe(true)
})

test('one bad record does not stop the rest, is exported raw, and is repaired', async ({ app }) => {
  await loadSampleParty(await app.start())
  app.sql(`UPDATE characters SET details = '{"cm":"sok"}' WHERE name = 'Horgas Apó'`)
  const page = await app.restart()
  await goTo(page, 'Table')
  await expect(page.getByRole('table', { name: 'Party overview' }).getByRole('rowheader')).toHaveCount(4)
  await page.getByRole('link', { name: 'Repair it:' }).click()
  await expect(page.getByRole('alert')).toContainText('The record of "Horgas Apó" is damaged')
  const raw = await app.willSave('raw.json')
  await button(page, 'Export the raw record').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  expect(JSON.parse(readFileSync(raw, 'utf8')).characters[0].details).toBe('{"cm":"sok"}')
  await button(page, 'Repair from the history').click()
  await openTab(page, 'Combat')
  await expect(field(page, 'CM')).toHaveValue('24')
})

/** As another program would. Returns what lets go. */
async function lockDatabase(app) {
  const lock =
    "const db = new (require('better-sqlite3'))(process.argv[1]); db.exec('BEGIN IMMEDIATE'); console.log('locked'); process.stdin.on('end', () => db.close()).resume()"
  const locker = spawn(ELECTRON, ['-e', lock, app.database], {
    cwd: ROOT,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  })
  await once(locker.stdout, 'data')
  return () => locker.stdin.end()
}

test('an edit that cannot be written is shown, kept, and written when it can be', async ({ app }) => {
  let page = await app.start()
  await createCharacter(page, 'Anna')
  const unlock = await lockDatabase(app)
  await field(page, 'Erő').fill('4')
  await expect(page.getByRole('alert')).toContainText(/not on disk.*locked the database/s)
  const rescued = await app.willSave('rescued.json')
  await chooseFromMenu(page, 'More', 'Export to a file')
  await expect(page.getByText('Saved to')).toBeVisible()
  expect(JSON.parse(readFileSync(rescued, 'utf8')).attributes['Erő']).toBe(4)

  unlock()
  await saved(page)
  page = await app.restart()
  await openCharacter(page, 'Anna')
  await expect(field(page, 'Erő')).toHaveValue('4')
})

test('closing waits for a write and asks if it fails, and a print meanwhile is of what the window shows', async ({
  app,
}) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  const unlock = await lockDatabase(app)
  await app.inMain(({ dialog }) => {
    dialog.showMessageBoxSync = (_window, { message }) => ((globalThis.asked = message), 0)
  })
  await page.locator('.sheet').getByLabel('Name', { exact: true }).fill('Boglárka')
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect.poll(() => app.inMain(() => globalThis.asked)).toContain('could not be written')

  const path = await app.willSave('unsaved.pdf')
  await button(page, 'Print').click()
  await button(page, 'Save as PDF').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  expect((await readPdf(path)).text).toContain('Boglárka')

  unlock()
  await app.restart()
  await expect(names(app)).toHaveText(['Boglárka'])
})

const LEAVINGS = {
  closed: 'window.close()',
  reloaded: 'location.reload()',
}

for (const [how, leave] of Object.entries(LEAVINGS)) {
  test(`an edit is kept when the window is ${how} in the same instant`, async ({ app }) => {
    const page = await app.start()
    await createCharacter(page, 'Anna')
    const left = how === 'closed' ? app.electron.waitForEvent('close') : page.waitForEvent('load')
    await field(page, 'Erő').focus()
    await page
      .evaluate(
        `document.activeElement.value = '4'; document.activeElement.dispatchEvent(new Event('input')); ${leave}`,
      )
      .catch(() => 'the page is gone')
    await left
    const again = await app.restart()
    await openCharacter(again, 'Anna')
    await expect(field(again, 'Erő')).toHaveValue('4')
  })
}

test('an undo in the same instant as an edit takes back that edit', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  await field(page, 'Erő').fill('2')
  await field(page, 'Ügyesség').focus()
  await page.evaluate(() => {
    document.activeElement.value = '3'
    document.activeElement.dispatchEvent(new Event('input'))
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true }))
  })
  await expect(button(page, /^Redo: /)).toBeEnabled()
  await expect(field(page, 'Ügyesség')).toHaveValue('0')
  await expect(field(page, 'Erő')).toHaveValue('2')
})

test('files given as arguments are offered for import, and a second launch hands its own to the first window', async ({
  app,
}) => {
  const [anna, bela, cili] = ['Anna', 'Béla', 'Cili'].map((name) =>
    app.file(`${name}, az őr.json`, characterFile({ name })),
  )
  const page = await app.launch({ args: [anna, bela] })
  await button(page, 'Import (2)').click()
  await expect(names(app)).toHaveText(['Anna', 'Béla'])

  await app.inMain(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    // A virtual display has no window manager to say who has the focus.
    window.focus = () => window.setTitle('focused')
  })
  expect(
    spawnSync(ELECTRON, [...SANDBOX, ROOT, '--', '--data-dir', app.dataDir, cili], { timeout: 60_000 }).status,
  ).toBe(0)
  await button(page, 'Import (1)').click()
  await expect(names(app)).toHaveText(['Anna', 'Béla', 'Cili'])
  expect(
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.getTitle())),
  ).toEqual(['focused'])
})

test('a whole campaign moves to another machine, and exports there to the same bytes', async ({ app }) => {
  async function exportCampaign(name: string) {
    const path = await app.willSave(name)
    await chooseFromMenu(app.page, /^Campaign/, 'Export the campaign for me')
    await button(app.page, 'Export to a file').click()
    await expect(app.page.getByText(`Saved to ${path}`)).toBeVisible()
    return path
  }
  let page = await app.start()
  await loadSampleParty(page)
  await pin(page, 'Észlelés')
  await pick(page, 'Szituáció', 'A long climb')
  await button(page, 'Roll').click()
  await importCharacters(app, USUAL)
  await goTo(page, 'Rules and house rules')
  await page.getByRole('link', { name: 'Extensions' }).click()
  await button(page, 'Remove Asztrológia').click()
  const first = await exportCampaign('first.json')
  expect(JSON.parse(readFileSync(first, 'utf8'))).toMatchObject({
    log: [{ what: 'Mászás + Ügyesség' }],
    houseRules: { links: [{ kind: 'none' }] },
  })

  await app.stop()
  for (const file of readdirSync(app.dataDir))
    if (file !== 'settings.json') rmSync(join(app.dataDir, file), { recursive: true })
  page = await app.start()
  for (const [heading, label] of [
    ['New campaign: Sample party', 'Import (6)'],
    ['A campaign that is already here: Sample party', 'Import'],
  ]) {
    const dialog = await chooseForImport(app, first)
    await expect(dialog).toContainText(heading)
    await button(dialog, label).click()
    await expect(page.getByRole('table', { name: 'Party overview' }).getByRole('rowheader')).toHaveCount(6)
    expect(withoutExchange(readFileSync(await exportCampaign('second.json'), 'utf8'))).toBe(
      withoutExchange(readFileSync(first, 'utf8')),
    )
  }
})
