import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FILLED, workbook } from '../shared/k100/spreadsheet/testing/workbook'
import { odsOf } from '../src-main/files/testing/ods'
import { expect, test } from './support/app'
import { USUAL } from './support/characters'
import {
  button,
  characterFile,
  chooseForImport,
  chooseFromMenu,
  confirmEdition,
  createCharacter,
  dropFile,
  field,
  importCharacters,
  openBuilder,
  openCharacter,
  roster,
} from './support/steps'

const names = (page) => roster(page).locator('b')

test('the roster is in Hungarian order, and is searched without accents', async ({ app }) => {
  const page = await app.start()
  const ordered = ['Ábel', 'Anna', 'Cudar', 'Csaba (az ifjabb)', 'Oszkár', 'Ödön', 'Őrs', 'Zoltán', 'Zsolt']
  await importCharacters(app, ...ordered.toReversed().map((name) => ({ name })))
  await expect(names(page)).toHaveText(ordered)
  for (const [query, found] of [
    ['ODON', 'Ödön'],
    ['o\u030Brs', 'Őrs'],
    ['(', 'Csaba (az ifjabb)'],
  ]) {
    await page.getByLabel('Search characters').fill(query)
    await expect(names(page)).toHaveText([found])
  }
})

test('the keys move among the rows of a long roster, and Enter opens the first match', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, ...Array.from({ length: 40 }, (_, index) => ({ name: `Őr ${index + 1}` })))
  const search = page.getByRole('searchbox')
  await search.focus()
  for (const [key, number] of [
    ['ArrowDown', 1],
    ['ArrowDown', 2],
    ['End', 40],
    ['ArrowDown', 40],
    ['PageUp', 30],
    ['ArrowUp', 29],
    ['Home', 1],
  ]) {
    await page.keyboard.press(key)
    await expect(roster(page).locator(':focus b')).toHaveText(`Őr ${number}`)
    await expect(roster(page).locator(':focus')).toBeInViewport()
  }
  for (const number of [37, 25]) {
    await search.fill(`or ${number}`)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Őr ${number}`)
  }
})

test('a character is duplicated, deleted and restored, and campaigns keep their own', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  await field(page, 'Erő').fill('2')
  await chooseFromMenu(page, 'More', 'Duplicate')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Anna (copy)')
  await expect(field(page, 'Erő')).toHaveValue('2')

  await chooseFromMenu(page, 'More', 'Delete')
  await expect(names(page)).toHaveText(['Anna'])
  await page.getByLabel('Who is shown').selectOption({ label: 'Deleted' })
  await button(page, 'Restore Anna (copy)').click()
  await page.getByLabel('Who is shown').selectOption({ label: 'Everyone' })
  await expect(names(page)).toHaveText(['Anna', 'Anna (copy)'])

  await chooseFromMenu(page, /^Campaign/, 'New campaign')
  await page.getByLabel('Campaign name').fill('Második')
  await confirmEdition(page, 'k100', 'Create')
  await expect(names(page)).toHaveCount(0)
  await chooseFromMenu(page, /^Campaign/, 'First campaign (k100)')
  await openCharacter(page, 'Anna')
  await chooseFromMenu(page, 'More', 'Move to Második (k100)')
  await expect(names(page)).toHaveText(['Anna'])
  await chooseFromMenu(page, /^Campaign/, 'Delete campaign')
  await expect(names(page)).toHaveText(['Anna (copy)'])
  await chooseFromMenu(page, /^Campaign/, 'Restore Második (k100)')
  await expect(names(page)).toHaveText(['Anna'])
})

test("an export leaves the KM's notes out unless asked, and comes back as an update", async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { ...USUAL, homebrew: { luck: 7 } })
  const exportTo = async (name: string, item = 'Export to a file') => {
    const path = await app.willSave(name)
    await chooseFromMenu(page, 'More', item)
    await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
    return readFileSync(path, 'utf8')
  }
  const players = await exportTo('player.json')
  expect(players).not.toContain(USUAL.kmNotes)
  expect(JSON.parse(players).homebrew).toEqual({ luck: 7 })

  const dialog = await chooseForImport(app, app.file('next.json', { ...JSON.parse(players), level: 9, cm: 32 }))
  await expect(dialog.getByRole('radio', { name: 'Update' })).toBeChecked()
  await expect(dialog.locator('.coming li')).toHaveText([/Level:\s+8\s+9/, /CM:\s+28\s+32/])
  await button(dialog, 'Import (1)').click()
  await expect(dialog).toBeHidden()
  await openBuilder(page)
  await expect(field(page, 'Level')).toHaveValue('9')
  await expect(names(page)).toHaveCount(1)
  expect(JSON.parse(await exportTo('km.json', "Export with the KM's notes")).kmNotes).toBe(USUAL.kmNotes)
})

test('a file with a known name but no id is offered as an update, and a bad file writes nothing', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  const dialog = await chooseForImport(
    app,
    app.file('anna.json', characterFile({ name: 'ANNA', level: 5 })),
    app.file('bad.json', characterFile({ name: 'Béla', level: 99 })),
  )
  await expect(dialog.getByRole('alert')).toContainText('bad.json: level: 99 is too high')
  await expect(dialog.getByRole('radio', { name: 'Update' })).toBeChecked()
  await dialog.getByRole('radio', { name: 'As a copy' }).check()
  await button(dialog, 'Import (1)').click()
  await expect(names(page)).toHaveText(['Anna', 'ANNA (2)'])
})

test("a dropped spreadsheet is previewed and imported, and a nameless character takes its file's name", async ({
  app,
}) => {
  const page = await app.start()
  const path = join(app.folder, 'Öreg Grúk.ods')
  writeFileSync(path, odsOf(workbook({ ...FILLED, lines: [] })))
  await dropFile(page, path)
  const dialog = page.getByRole('dialog', { name: 'Import' })
  await dialog.getByText('What was read').click()
  await expect(dialog).toContainText('Sárkányölő')
  await button(dialog, 'Import (1)').click()
  await expect(names(page)).toHaveText(['Öreg Grúk'])
  await expect(dialog).toBeHidden()
  await openBuilder(page)
  await expect(field(page, 'Erő')).toHaveValue('3')
})
