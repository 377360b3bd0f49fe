// What a user does, in the English interface.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { expect, type App } from './app'

export const characterFile = (character: object) => ({ format: 'szilank-character', version: 1, ...character })

export const button = (scope: Page | Locator, name: string | RegExp) => scope.getByRole('button', { name, exact: true })
export const field = (scope: Page | Locator, name: string) => scope.getByRole('spinbutton', { name, exact: true })
export const region = (scope: Page | Locator, name: string) => scope.getByRole('region', { name, exact: true })
export const roster = (page: Page) => page.getByRole('list', { name: 'Characters' })
export const rail = (page: Page) => region(page, 'Budgets, values and problems')

/** A derived number, by what it is called. */
export const value = (scope: Page | Locator, label: string) =>
  scope.locator(`button.explained[aria-label^=${JSON.stringify(`${label}: `)}]`).first()

/** Opens a fold, unless it is open. */
export async function unfold(scope: Page | Locator, label: string) {
  const summary = scope.locator('summary', { hasText: label })
  if (!(await summary.evaluate((own) => own.closest('details')!.open))) await summary.click()
}

export async function pick(page: Page, picker: string, name: string) {
  await page.getByRole('combobox', { name: picker, exact: true }).click()
  await page.keyboard.insertText(name)
  await page
    .getByRole('listbox')
    .getByRole('option')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first()
    .click()
}

/** From the play view, if that is what is shown. */
export async function openBuilder(page: Page) {
  await page.locator('.sheet').waitFor()
  if (await page.locator('.sheet.play').isVisible()) await button(page, 'Build').click()
  await page.locator('.rail').waitFor()
}

export async function openTab(page: Page, name: string) {
  const tab = page.locator('.tabs').getByRole('link', { name, exact: true })
  await tab.or(page.locator('.sheet.play')).waitFor()
  if (!(await tab.isVisible())) await openBuilder(page)
  await tab.click()
}
export const goTo = (page: Page, place: 'Table' | 'Fight' | 'Rules and house rules') =>
  page.locator('.places').getByRole('link', { name: place }).click()

/** At the table: a character, or a group such as 'NJKs'. */
export const seat = (page: Page, name: string) => pick(page, 'Seat somebody', name)

export async function pin(page: Page, skill: string) {
  await openTab(page, 'Who has it?')
  await page.getByLabel('Which skill, fortély or language?').fill(skill)
  await button(page, `Pin ${skill}`).first().click()
  await openTab(page, 'Check')
}

/** Those of an opened fight too. */
export const loggedRolls = (page: Page) => region(page, 'Roll log').locator('li.roll')

/** A running fight folds it. */
async function showSideBar(page: Page) {
  if (await button(page, 'Show the side bar').isVisible()) await button(page, 'Show the side bar').click()
}

async function chooseInRoster(page: Page, name: string) {
  await showSideBar(page)
  await roster(page)
    .getByRole('link')
    .filter({ has: page.getByText(name, { exact: true }) })
    .click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
}

export async function playCharacter(page: Page, name: string) {
  await chooseInRoster(page, name)
  if (await page.locator('.rail').isVisible()) await button(page, 'Play').click()
  await page.locator('.sheet.play').waitFor()
}

/** In the builder. */
export async function openCharacter(page: Page, name: string) {
  await chooseInRoster(page, name)
  await openBuilder(page)
}

export async function chooseFromMenu(page: Page, menu: string | RegExp, item: string) {
  await button(page, menu).click()
  await page.getByRole('menuitem', { name: item, exact: true }).click()
}

export async function createCharacter(page: Page, name: string, level = 3, edition = 'k100') {
  await button(page, 'New character').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name').fill(name)
  await field(dialog, 'Level').fill(String(level))
  // Asked only when there is no campaign yet.
  for (const choice of await dialog.getByRole('radio', { name: edition }).all()) await choice.check()
  await dialog.getByLabel('Guide me through creation').uncheck()
  await button(dialog, 'Create').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
}

/** Answers the dialog of a new campaign, or of the sample party. */
export async function confirmEdition(page: Page, edition: string, confirm: 'Create' | 'Load') {
  await page.getByRole('dialog').getByRole('radio', { name: edition }).check()
  await button(page.getByRole('dialog'), confirm).click()
}

export async function loadSampleParty(page: Page, edition = 'k100') {
  await page.getByRole('button', { name: /Load the sample party/ }).click()
  await confirmEdition(page, edition, 'Load')
  await expect(
    page.getByRole('table', { name: 'Party overview' }).getByRole('link', { name: 'Horgas Apó' }),
  ).toBeVisible()
}

export async function chooseForImport(app: App, ...paths: string[]) {
  await app.willOpen(...paths)
  await button(app.page, 'Import').click()
  return app.page.getByRole('dialog', { name: 'Import' })
}

export async function importCharacters(app: App, ...characters: object[]) {
  const dialog = await chooseForImport(
    app,
    ...characters.map((character, index) => app.file(`${index}.json`, characterFile(character))),
  )
  await button(dialog, `Import (${characters.length})`).click()
  await expect(dialog).toBeHidden()
  await openBuilder(app.page)
}

/** The screen behind the notice may have an Undo of its own. */
export const undoFromNotice = (page: Page) => button(page.locator('.notices'), 'Undo').click()

export const saved = (page: Page) => expect(page.locator('[data-saving]')).toHaveAttribute('data-saving', 'saved')

export async function dropFile(page: Page, path: string) {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([Uint8Array.from(bytes)], name))
      return transfer
    },
    { name: basename(path), bytes: [...readFileSync(path)] },
  )
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}

/** Clicks an item of the native menu. */
export const chooseFromNativeMenu = (app: App, id: string) => app.clickNativeMenu(id)

/** A file's text without the keys that tell one export from another. */
export const withoutExchange = (text: string) =>
  text.replace(/^ {2}"(exchange|basedOn|partlyBasedOn|withoutSecrets)": ("[^"]*"|\[[^\]]*\]|\{[^}]*\}),\n/gm, '')
