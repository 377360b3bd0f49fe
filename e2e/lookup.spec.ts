import { expect, test, type App } from './support/app'
import { USUAL } from './support/characters'
import {
  button,
  chooseFromNativeMenu,
  confirmEdition,
  createCharacter,
  importCharacters,
  loadSampleParty,
  openTab,
  rail,
} from './support/steps'

/** Keeps the addresses that would have gone to the browser. */
async function watchBrowser(app: App) {
  await app.inMain(({ shell }) => {
    globalThis.opened = []
    shell.openExternal = async (address) => void globalThis.opened.push(address)
  })
  return () => app.inMain(() => globalThis.opened)
}

test('a name explains itself by mouse and by keyboard, and opens its page of the book', async ({ app }) => {
  const page = await app.start()
  const opened = await watchBrowser(app)
  await importCharacters(app, { ...USUAL, fortelyok: [{ name: 'Harckeret növelés', fok: 2 }] })
  await openTab(page, 'Fortélyok')
  const name = button(page, 'Harckeret növelés')
  const article = page.getByRole('dialog', { name: 'Harckeret növelés' })
  await name.click()
  await expect(article.locator('dd')).toContainText(['Harckeret +2', 'Harckeret +4', 'Harckeret +6'])
  await expect(article.locator('[aria-current]')).toContainText('Fok 2')

  await button(rail(page), 'KP').click()
  await expect(page.getByRole('dialog')).toContainText('50 + Intelligencia')
  await button(rail(page), 'KP').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await name.press('Enter')
  await expect(article).toBeFocused()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect
    .poll(opened)
    .toEqual(['https://github.com/kaktusztea/km100/blob/6b430797/md/fortelyok.harci/harckeret_noveles.md'])
  await page.keyboard.press('Escape')
  await expect(article).toBeHidden()
  await expect(name).toBeFocused()
})

test("the article and its page are those of the open campaign's edition", async ({ app }) => {
  const page = await app.start()
  const opened = await watchBrowser(app)
  await createCharacter(page, 'Füge')
  await chooseFromNativeMenu(app, 'newCampaign')
  await page.getByRole('dialog').getByRole('textbox').fill('Second')
  await confirmEdition(page, 'k20', 'Create')
  await expect(page.getByRole('button', { name: /^Campaign/ })).toContainText('Second')
  await createCharacter(page, 'Dió')
  await button(page, 'Edzettség').click()
  await expect(page.getByRole('dialog')).toContainText('ÉP +4')
  await button(page, 'Open in the book').click()
  await expect
    .poll(opened)
    .toEqual(['https://github.com/kaktusztea/szilankrpg/blob/bfffa419/md/010_05_01_02_edzettseg.md'])
})

test('Ctrl+K finds a rule by its name or by what it does, and shows it beside the list', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  await page.keyboard.press('ControlOrMeta+k')
  const palette = page.getByRole('dialog')
  await palette.getByRole('textbox').fill('sfe')
  await expect(palette.getByRole('article', { name: 'SFÉ' })).toContainText("Armour's protection")
  await page.keyboard.press('Enter')
  await expect(palette.getByRole('region', { name: 'Description' })).toBeFocused()

  await palette.getByRole('textbox').fill('armour piercing')
  await expect(palette.getByRole('article', { name: 'Átütés' })).toBeVisible()
  const rules = { haldoklas: 'Haldoklás', zuhanas: 'Zuhanás', 'Hátrány-1': 'Előny és Hátrány', 'S/V': 'Sebzés jellege' }
  for (const [typed, name] of Object.entries(rules)) {
    await palette.getByRole('textbox').fill(typed)
    await expect(palette.getByRole('article', { name, exact: true })).toBeVisible()
  }
  await palette.getByRole('textbox').fill('kard')
  await page.keyboard.press('ArrowDown')
  const second = await palette.getByRole('option').nth(1).locator('.grow').textContent()
  await expect(palette.getByRole('article').getByRole('heading')).toHaveText(second!)
})

test("Help shows the guides in the window's language, and follows their links", async ({ app }) => {
  const page = await app.start()
  await chooseFromNativeMenu(app, 'help')
  const help = page.getByRole('dialog', { name: 'Help' })
  await help.getByRole('link', { name: 'R1', exact: true }).first().click()
  await expect(help.getByRole('heading', { name: 'R1. Skill prices' })).toBeInViewport()

  await app.stop()
  await app.launch({ settings: { language: 'hu' } })
  await chooseFromNativeMenu(app, 'help')
  await expect(app.page.getByRole('article', { name: 'Játékosok útmutatója' })).toBeVisible()
})
