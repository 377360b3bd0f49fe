import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'
import {
  button,
  chooseForImport,
  chooseFromMenu,
  createCharacter,
  field,
  goTo,
  loadSampleParty,
  openCharacter,
  openTab,
  pick,
  rail,
  region,
  value,
  unfold,
} from './support/steps'

test('a switched link changes checks at once, survives a restart, and travels only when it is adopted', async ({
  app,
}) => {
  let page = await app.start()
  await loadSampleParty(page)
  await goTo(page, 'Rules and house rules')
  await openTab(page, 'Extensions')
  await page.getByRole('group', { name: 'Kind of link: Mechanika' }).getByLabel('Normál').check()
  await button(page, 'Mechanika').click()
  await expect(region(page, 'Mechanika').getByRole('listitem').filter({ hasText: 'Kvantikum' })).toContainText(
    /Kvantikum\s+Normál\s+house rule/,
  )

  page = await app.restart()
  await goTo(page, 'Table')
  await pick(page, 'Which skill?', 'Kvantikum')
  await page.getByRole('checkbox', { name: 'Mechanika Normál' }).check()
  await page.getByTitle('Let Ilvana, az építész roll').click()
  await unfold(page, 'How it adds up')
  await expect(region(page, 'The odds of the check')).toContainText(/Mechanika is missing \(Normál\)\s*-3/)

  await openCharacter(page, 'Ilvana, az építész')
  const exported = await app.willSave('ilvana.json')
  await chooseFromMenu(page, 'More', 'Export to a file')
  await expect(page.getByText('Saved to')).toBeVisible()
  expect(JSON.parse(readFileSync(exported, 'utf8')).houseRules.links).toEqual([
    { skill: 'kvantikum', fortely: 'mechanika', kind: 'normal' },
  ])
  await goTo(page, 'Rules and house rules')
  await openTab(page, 'Extensions')
  await button(page, 'Reset to the book').click()
  await button(page, 'Restore').click()

  for (const adopt of [false, true]) {
    const dialog = await chooseForImport(app, exported)
    await expect(dialog).toContainText(/Kvantikum \/ Mechanika:\s+Normál\s+new/)
    await dialog.getByLabel("Adopt the file's house rules").setChecked(adopt)
    await button(dialog, /^Import$/).click()
    await expect(dialog).toBeHidden()
    expect(app.sql('SELECT kind FROM house_links')).toEqual(adopt ? [{ kind: 'normal' }] : [])
  }
})

test('removing a custom entry takes nothing from a character', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  const addEntry = async (kind: string, name: string) => {
    await button(page, kind).click()
    await page.getByRole('dialog').getByLabel('Name').fill(name)
    await page.keyboard.press('Enter')
    return page.getByRole('group', { name })
  }
  await goTo(page, 'Rules and house rules')
  await openTab(page, 'Custom entries')
  await (await addEntry('New skill', 'Ostorharc')).getByLabel('Primer').check()
  await field(await addEntry('New ranged weapon', 'Csontíj'), 'CÉ').fill('14')

  await openCharacter(page, 'Anna')
  await openTab(page, 'Skills')
  await pick(page, 'Add a skill', 'Ostorharc')
  await openTab(page, 'Combat')
  await pick(page, 'Add a weapon', 'Csontíj')
  await expect(value(rail(page), 'Csontíj CÉ')).toHaveText('-46')
  await expect(value(rail(page), 'Of which primer, left')).toHaveText('144')
  const before = await rail(page).innerText()

  await goTo(page, 'Rules and house rules')
  await openTab(page, 'Custom entries')
  await button(page, 'Remove Ostorharc').click()
  await button(page, 'Remove Csontíj').click()
  await openCharacter(page, 'Anna')
  await page.getByLabel('Player', { exact: true }).fill('edited meanwhile')
  expect(await rail(page).innerText()).toBe(before)
  await openTab(page, 'Skills')
  await expect(field(region(page, 'Primer'), 'Ostorharc')).toHaveValue('3')
})

test("a ruling's option changes the sheet", async ({ app }) => {
  const page = await app.launch()
  await createCharacter(page, 'Anna')
  await openTab(page, 'Skills')
  await pick(page, 'Add a skill', 'Mászás')
  await expect(value(page, 'Price of Mászás')).toHaveText('6 KP')
  await goTo(page, 'Rules and house rules')
  await openTab(page, 'Rule options')
  await page.getByLabel('As printed').check()
  await openCharacter(page, 'Anna')
  await expect(value(rail(page), 'KP, left')).toHaveText('194')

  // The roster is drawn before the rules arrive; a sheet must never be.
  await page.addInitScript(() => {
    const shown = (window.shownKp = new Set())
    new MutationObserver(() => {
      const left = document.querySelector('.rail [aria-label^="KP, left"]')
      if (left) shown.add(left.textContent.trim())
    }).observe(document, { subtree: true, childList: true, characterData: true })
  })
  await page.reload()
  await expect(value(rail(page), 'KP, left')).toHaveText('194')
  expect(await page.evaluate(() => [...window.shownKp])).toEqual(['194'])
})
