import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import {
  button,
  chooseFromMenu,
  createCharacter,
  field,
  goTo,
  importCharacters,
  loadSampleParty,
  openCharacter,
  openTab,
  rail,
  region,
  roster,
  value,
} from './support/steps'

async function typeInto(page: Page, picker: RegExp, typed: string) {
  await page.getByRole('combobox', { name: picker }).click()
  await page.keyboard.type(typed)
}

async function enter(page: Page, picker: RegExp, typed: string) {
  await typeInto(page, picker, typed)
  await page.keyboard.press('Enter')
}

const heading = (page: Page) => page.getByRole('heading', { level: 1 })
const WEAPON = /^Add a weapon/

for (const edition of ['k100', 'k20']) {
  test(`${edition}: the pickers take names as they are typed`, async ({ app }) => {
    const page = await app.start()
    await createCharacter(page, 'Anna', 3, edition)
    await openTab(page, 'Fortélyok')
    await enter(page, /^Add a fortély/, 'Nyelvismeret: sárkány')
    await expect(field(page, 'Fok of Nyelvismeret: sárkány')).toHaveValue('1')
    await enter(page, /^Add a fortély/, 'Mesterfegyver: hosszúíj')
    await expect(rail(page)).toContainText('Mesterfegyver: Hosszú íj needs')

    await openTab(page, 'Combat')
    await enter(page, WEAPON, 'hosszúkard')
    await expect(button(page, 'Remove Kard, hosszú')).toBeVisible()
    await typeInto(page, WEAPON, 'tőr')
    await expect(page.locator('[role=option]').nth(0)).toContainText(/^Tőr\s*Melee/)
    await expect(page.locator('[role=option]').nth(1)).toContainText(/^Tőr\s*Ranged/)
  })
}

test('a skill takes its subject, and a custom one takes more than Enter', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  await openTab(page, 'Skills')
  await enter(page, /^Add a skill/, 'Szakma: kovács')
  await expect(button(page, 'Remove Szakma: kovács')).toBeVisible()

  await typeInto(page, /^Add a skill/, 'Sakk')
  await page.getByRole('option', { name: /A custom entry: not in the book/ }).hover()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('option', { name: /^Nothing like that is listed/ })).toBeVisible()
  await expect(button(page, 'Remove Sakk')).toBeHidden()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Remove Sakk')).toBeVisible()
})

test('Enter takes the first result, wherever the pointer is', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { name: 'Anna' }, { name: 'Zsolt' })
  await openCharacter(page, 'Anna')
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('option').nth(8).hover()
  await page.keyboard.type('zsolt', { delay: 60 })
  await page.keyboard.press('Enter')
  await expect(heading(page)).toHaveText('Zsolt')

  await openTab(page, 'Skills')
  await typeInto(page, /^Add a skill/, 'mászás')
  await page.mouse.move(0, 0)
  await page.keyboard.press('Enter')
  await expect(button(page, 'Remove Mászás')).toBeVisible()
})

test('"Who has it?" finds skills', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  await goTo(page, 'Table')
  await openTab(page, 'Who has it?')
  await page.getByLabel('Which skill, fortély or language?').fill('zarnyitas')
  await expect(
    region(page, 'Who has it?')
      .getByRole('row', { name: /^Zárnyitás/ })
      .getByRole('cell', { name: /\d/ }),
  ).toHaveCount(2)
})

test('a search finds a player, the archive and the other campaigns', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { name: 'Anna', player: 'Kovács Réka' }, { name: 'Béla', archived: true })
  await openCharacter(page, 'Anna')
  const search = page.getByLabel('Search characters')
  await search.fill('reka')
  await expect(roster(page).locator('b')).toHaveText(['Anna'])
  await search.fill('bela')
  await expect(roster(page).getByRole('link')).toContainText('Archived')

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('textbox').fill('New campaign')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').getByRole('textbox', { name: /name/i }).fill('Másik')
  await button(page.getByRole('dialog'), 'Create').click()
  await expect(search).toHaveValue('')
  await search.fill('anna')
  await roster(page)
    .getByRole('button', { name: /^Anna.*\(k100\)/ })
    .click()
  await expect(heading(page)).toHaveText('Anna')
})

test('Ctrl+K finds the archived', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { name: 'Anna' }, { name: 'Béla', player: 'Ödön', archived: true })
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('textbox').fill('odon')
  await page.getByRole('option', { name: /^Béla.*Archived/ }).click()
  await expect(heading(page)).toHaveText('Béla')
})

test('the list follows an archived character, and scrolls to a new one', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, ...Array.from({ length: 30 }, (_, index) => ({ name: `Őr ${index + 1}` })))
  await openCharacter(page, 'Őr 1')
  await chooseFromMenu(page, 'More', 'Archive')
  await expect(roster(page).getByRole('link')).toHaveText([/^\s*Őr\s+1\s*Archived/])

  const name = 'Zsolt, a déli kapu öreg és mogorva őre (copy 2)'
  await createCharacter(page, name)
  await expect(roster(page).getByText(name)).toBeInViewport({ ratio: 0.9 })
})

test('a waiver covers what the KM saw, and is listed until it is withdrawn', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { name: 'Anna', level: 3, cm: 14 })
  await button(rail(page), "KM's waiver").click()
  await button(page.getByRole('dialog'), 'Waive it').click()
  await expect(region(page, 'Problems')).toContainText('Waived by the KM')
  await field(page, 'Level').fill('4')
  await page.keyboard.press('Tab')
  await expect(rail(page)).toContainText('CM limit. This waiver covers nothing now')
  await button(rail(page), 'Withdraw the waiver').click()
  await expect(rail(page)).not.toContainText('CM limit')
})

test('no more is left for primer knowledge than is left at all', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, {
    name: 'Anna',
    skills: ['Lexikum', 'Mászás', 'Etikett'].map((name) => ({ name, level: 4 })),
  })
  await expect(value(rail(page), 'Of which primer, left')).toHaveText(await value(rail(page), 'KP, left').innerText())
})
