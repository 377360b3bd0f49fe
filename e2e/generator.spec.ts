import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { szilank, szilankJson } from './support/command'
import {
  button,
  chooseFromMenu,
  createCharacter,
  field,
  goTo,
  openTab,
  rail,
  region,
  roster,
  saved,
  undoFromNotice,
  value,
} from './support/steps'

const kpLeft = async (page: Page) => Number(await value(rail(page), 'KP, left').innerText())

test('a new user gets from the first start to a printed, legal character in five actions', async ({ app }) => {
  const page = await app.start()
  const path = await app.willSave('first.pdf')
  await button(page, 'New character').click()
  await page.getByRole('group', { name: 'Who do you want to play?' }).getByRole('radio', { name: 'Thief' }).check()
  const name = await page.getByRole('table', { name: 'Preview' }).getByRole('rowheader').innerText()
  await button(page, 'Create').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  await expect(region(page, 'Guided creation')).toContainText('1/10')
  await button(page, 'Print').click()
  await page.getByRole('img', { name: 'Print preview' }).locator('canvas').waitFor()
  await button(page, 'Save as PDF').click()
  await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
  expect(await szilankJson(['sheet', path])).toMatchObject({ name, problems: [] })
})

test('six guards are one action, and the next six go on counting', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna', 3, 'k20')
  const sixGuards = async (first: number) => {
    await button(page, 'NJKs from an archetype').click()
    const dialog = page.getByRole('dialog')
    await field(dialog, 'How many').fill('6')
    await field(dialog, 'Level').fill('4')
    await expect(dialog.getByRole('rowheader')).toHaveText([0, 1, 2, 3, 4, 5].map((index) => `Guard ${first + index}`))
    await button(dialog, 'Create').click()
  }
  const guards = roster(page).getByRole('link', { name: /Guard \d/ })
  await sixGuards(1)
  await expect(guards).toHaveCount(6)
  await undoFromNotice(page)
  await expect(guards).toHaveCount(0)
  // The undone six wait among the deleted, and keep their numbers.
  await sixGuards(7)
  await sixGuards(13)
  await expect(guards).toHaveCount(12)
})

test('a proposal finishes a sheet and a level-up line by line, and the result becomes an archetype', async ({
  app,
}) => {
  let page = await app.start()
  await createCharacter(page, 'Anna')
  await chooseFromMenu(page, 'More', 'Suggest how to spend the rest')
  const proposal = page.getByRole('dialog', { name: 'Proposal' })
  await proposal.getByLabel('Archetype').selectOption('Thief')
  await proposal.getByRole('checkbox', { name: 'Lopás', exact: true }).uncheck()
  await field(proposal, 'New value of Zárnyitás').fill('5')
  await button(proposal, 'Accept').click()
  await openTab(page, 'Skills')
  await expect(field(page, 'Zárnyitás')).toHaveValue('5')
  await expect(field(page, 'Lopás')).toHaveCount(0)

  await button(page, 'Level up').click()
  await button(page, 'Level up with a proposal').click()
  await button(proposal, 'Cancel').click()
  await expect(roster(page).getByRole('link')).toHaveText(/level 3/)
  await button(page, 'Level up').click()
  await button(page, 'Level up with a proposal').click()
  await button(proposal, 'Accept').click()
  await expect(roster(page).getByRole('link')).toHaveText(/level 4/)
  await expect.poll(() => kpLeft(page)).toBeLessThanOrEqual(10)
  await expect(rail(page)).toContainText('Everything is by the rules.')

  await chooseFromMenu(page, 'More', 'Save as an archetype')
  await page.getByRole('dialog').getByLabel('Name').fill('Thief')
  await expect(button(page, 'Save')).toBeDisabled()
  await page.getByRole('dialog').getByLabel('Name').fill('Burglar')
  await button(page, 'Save').click()
  await saved(page)
  page = await app.restart()
  await button(page, 'NJKs from an archetype').click()
  await page.getByRole('radio', { name: 'Burglar' }).check()
  await expect(page.getByRole('dialog').getByRole('rowheader').first()).toHaveText('Burglar 1')
  await page.keyboard.press('Escape')
  await goTo(page, 'Rules and house rules')
  await openTab(page, 'Archetypes')
  await button(page, 'Delete Burglar').click()
  await expect(region(page, 'Archetypes')).not.toContainText('Burglar')
})

test('a picker is browsed, filtered and searched by archetype, and the guide ends with what is open', async ({
  app,
}) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  await openTab(page, 'Skills')
  const picker = page.getByRole('combobox', { name: 'Add a skill' })
  const offered = (name: string) => page.getByRole('listbox').getByText(name, { exact: true })
  await picker.fill('tolvaj')
  await expect(offered('Zárnyitás')).toBeVisible()
  await expect(offered('Lexikum')).toHaveCount(0)
  await picker.fill('varázsló')
  await expect(offered('Tradíció: Magasmágia')).toBeVisible()
  await expect(offered('Tradíció: Slan')).toHaveCount(0)
  await picker.fill('')
  await page.keyboard.press('Escape')
  await page.getByLabel('Group', { exact: true }).selectOption({ index: 2 })
  await page.getByLabel('Only what I can take now').check()
  await picker.click()
  await expect(
    page
      .getByRole('listbox')
      .locator('b')
      .filter({ hasText: /^(Mászás|Lovaglás|Kardvívás)$/ }),
  ).toHaveText(['Mászás'])
  await page.keyboard.press('Escape')

  await chooseFromMenu(page, 'More', 'Guided creation')
  const guide = region(page, 'Guided creation')
  for (let step = 2; step <= 10; step += 1) {
    await button(guide, 'Next').press('Space')
    await expect(guide).toContainText(`${step}/10`)
  }
  await expect(guide).toContainText(/Still open:.*210 KP.*a weapon/s)
})

test('generate writes the same file for the same seed, and refuses with the list', async ({ app }) => {
  const out = join(app.folder, 'made.json')
  const order = ['generate', '--edition', 'k20', '--level', '4', '--out', out]
  const make = () => szilankJson([...order, '--archetype', 'guard', '--race', 'Törpe', '--seed', '5'])
  const { name, ...rest } = await make()
  expect(rest).toEqual({ out, seed: 5 })
  const first = readFileSync(out, 'utf8')
  await make()
  expect(readFileSync(out, 'utf8')).toBe(first)
  expect(await szilankJson(['sheet', out])).toMatchObject({ name, problems: [] })
  expect((await szilankJson(['generate', '--edition', 'k100', '--list'])).archetypes).toContainEqual({
    id: 'thief',
    name: 'Thief',
  })
  expect(await szilank([...order, '--archetype', 'dragon'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('guard, soldier'),
  })
  expect(await szilank([...order, '--archetype', 'guard', '--race', 'hobbit'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Törpe'),
  })
})
