// An evening is prepared and played in the smallest window, in Hungarian. SCREENSHOTS=folder keeps a picture of each step.
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { USUAL } from './support/characters'
import { cutTexts, overflowing } from './support/overflow'
import { picture } from './support/pictures'
import { button, characterFile, chooseFromNativeMenu, field, pick, region, saved } from './support/steps'

const [WIDTH, HEIGHT] = (process.env.SIZE ?? '1280x720').split('x').map(Number)

const PARTY = [
  'Ereni Fűzfa Győző, az erdőjáró',
  'Alyr Arkhon-Dawa Eleonóra',
  'Kőhalmi Vasgyúró Bendegúz',
  'Ilvana del Marrone, a bajvívó',
  'Tiadlani Szélfútta Zsombor',
]
const INNKEEPER = 'Özvegy Hordóhasú Borbála'
const CHIEF = 'Félszemű Ragyás Dömötör'
const BANDIT = 'Sárrévi útonálló'
const INN = 'Vacsora a Részeg Griffmadárhoz címzett fogadóban'
const FORD = 'Rajtaütés a sárrévi gázlónál'
const WATCHING = 'Ki figyel a sarokasztaltól?'
const RING = 'A révész ezüst pecsétgyűrűje'
const WADING = 'Átkelés a sodrásban'

const dialog = (page: Page) => page.getByRole('dialog')
const strip = (page: Page) => region(page, 'Az aktuális jelenet')

async function expectSeated(page: Page, cast: string[]) {
  const seated = page.getByRole('table', { name: 'A csapat áttekintése' }).getByRole('link')
  await expect.poll(async () => (await seated.allInnerTexts()).sort()).toEqual([...PARTY, ...cast].sort())
}

async function look(page: Page, step: string) {
  await page.evaluate(() => document.fonts.ready)
  expect.soft([...(await overflowing(page)), ...(await cutTexts(page))], step).toEqual([])
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `evening-${step}.png`) })
}

async function importEverybody(app: App) {
  const njk = (name: string) => ({
    name,
    kind: 'njk',
    level: 1,
    money: { silver: 14 },
    weapons: [{ name: 'Kard, rövid' }],
  })
  const characters = [
    ...PARTY.map((name) => ({ ...USUAL, name, player: '', armour: undefined, money: { gold: 2 } })),
    ...[INNKEEPER, CHIEF, `${BANDIT} 1`, `${BANDIT} 2`].map(njk),
    ...Array.from({ length: 16 }, (_, index) => njk(`A hercegi palota éjszakai őre ${index + 1}`)),
  ]
  await app.willOpen(
    ...characters.map((each, index) => app.file(`${index}.json`, characterFile({ ...each, edition: 'k20' }))),
  )
  await chooseFromNativeMenu(app, 'import')
  await button(app.page, `Importálás (${characters.length})`).click()
  await app.page.locator('.sheet').waitFor()
}

async function writeScene(page: Page, name: string, text: string, cast: string[]) {
  await button(page, 'Új jelenet').click()
  await expect(page.getByLabel('A jelenet neve')).toBeFocused()
  await page.keyboard.insertText(name)
  await page.getByLabel('Felolvasandó szöveg').fill(text)
  for (const member of cast) await pick(page, 'NJK vagy lény hozzáadása', member)
}

async function addCheck(page: Page, skill: string, name: string) {
  await button(page, 'Új próba').click()
  await pick(page, 'Képzettség, tulajdonság vagy szituáció', skill)
  await page.getByLabel('A próba neve').fill(name)
  await look(page, 'new-check')
  await button(page, 'Mentés').click()
}

async function prepare(app: App) {
  const { page } = app
  await chooseFromNativeMenu(app, 'scenes')
  await button(page, 'Új jelenet').waitFor()
  await look(page, 'no-scenes')
  await writeScene(
    page,
    INN,
    'Mire a fogadóhoz értek, bőrig áztatok. Odabent füst, sült hagyma és nedves kutya szaga fogad.\n' +
      'A söntés mögül egy asszony méri végig a csizmátokat, a sarokban pedig valaki éppen most hallgatott el.',
    [INNKEEPER],
  )
  await page.getByLabel('Csak a KM-nek').fill('A sarokban ülő kupec Dömötör embere. Hajnalban előrelovagol a gázlóhoz.')
  await app.willOpen(app.file('térkép.png', await picture(page, 'image/png', 2400, 1000)))
  await page.getByRole('button', { name: /^Új kép/ }).click()
  await page.getByLabel('Képaláírás').fill('A fogadó földszintje')
  await addCheck(page, 'Észlelés', WATCHING)
  await look(page, 'editing-inn')

  // In case supper ends in a brawl.
  await page.getByRole('link', { name: 'Harc', exact: true }).click()
  const offers = region(page, 'A jelenetekből')
  await expect(offers).toContainText(INNKEEPER)
  await look(page, 'no-fight')
  await button(offers, 'Összecsapás a szereplőkkel').click()
  await button(page, 'Kezdődjön a harc').waitFor()
  await look(page, 'brawl')
  await chooseFromNativeMenu(app, 'scenes')

  await writeScene(page, FORD, 'A megáradt folyón köd ül. A túlparton kidőlt fűzfa zárja el az utat.', [CHIEF, BANDIT])
  await addCheck(page, 'Erő', WADING)
  await button(page, 'Összecsapás a szereplőkkel').click()
  await field(page, 'Arany').fill('128')
  await pick(page, 'Új tárgy, fegyver vagy páncél', 'Kard, másfélkezes')
  await pick(page, 'Új tárgy, fegyver vagy páncél', RING)
  await look(page, 'editing-ford')
  await button(page, 'Kész').click()
  await expect(region(page, 'Szereplők').getByRole('link')).toHaveCount(3)
  await look(page, 'reading-ford')
  await page.getByRole('link', { name: INN }).click()
  await page.getByRole('img', { name: 'A fogadó földszintje' }).waitFor()
  await look(page, 'reading-inn')
}

async function everybodyRolls(page: Page, check: string, step: string) {
  await button(strip(page), check).click()
  const everybody = region(page, 'Mindenki dob')
  await everybody.waitFor()
  await look(page, `${step}-check`)
  await button(everybody, `Mindenki dob (${PARTY.length})`).click()
  await expect(everybody.locator('.verdict')).toHaveCount(PARTY.length)
  await expect(everybody.getByRole('heading')).toContainText(check)
  await look(page, `${step}-rolled`)
}

async function playTheInn(page: Page) {
  await button(page, 'Indítás').click()
  await expectSeated(page, [INNKEEPER])
  await look(page, 'inn')

  await button(strip(page), 'Szöveg').click()
  await expect(dialog(page)).toContainText('bőrig áztatok')
  await dialog(page)
    .getByRole('switch', { name: /A fogadó földszintje/ })
    .check()
  await look(page, 'inn-text')
  await button(dialog(page), 'Bezárás').click()

  await everybodyRolls(page, WATCHING, 'inn')

  await button(page, 'Fizetés').click()
  await field(dialog(page), 'Ezüst').fill('17')
  await expect(dialog(page).getByRole('row', { name: PARTY[0] })).toContainText('3 ezüst, 4 réz')
  await look(page, 'bill')
  await button(dialog(page), 'Fizetés').click()
  await expect(page.locator('.notices')).toContainText('17 ezüst')
  await look(page, 'paid')
}

/** With the app's dice, pressing whatever the fight asks for next. */
async function fightToTheEnd(page: Page) {
  const next = page.locator('.work .primary').first()
  for (let step = 0; !(await button(page, 'Zsákmány').isVisible()); step += 1) {
    await look(page, `fight-${step}`)
    if (await dialog(page).isVisible()) {
      for (const box of await dialog(page).getByRole('checkbox').all()) await box.check()
      await button(dialog(page), 'Harc befejezése').click()
    } else await next.dispatchEvent('click')
    await saved(page)
  }
  await look(page, 'fight-over')
}

async function playTheFord(page: Page) {
  await button(strip(page), 'Következő jelenet').click()
  await expectSeated(page, [CHIEF, `${BANDIT} 1`, `${BANDIT} 2`])
  await everybodyRolls(page, WADING, 'ford')

  await button(strip(page), 'Összecsapás').click()
  await button(page, 'Kezdődjön a harc').waitFor()
  await fightToTheEnd(page)
  await button(page, 'Zsákmány').click()
  await expect(dialog(page)).toContainText('42 ezüst')
  await dialog(page).getByLabel('Ki kapja az összes holmit?').selectOption(PARTY[0])
  await look(page, 'loot')
  await button(dialog(page), 'Kiosztás').click()

  await page.getByRole('link', { name: 'Asztal', exact: true }).click()
  await button(strip(page), 'Kincs').click()
  await dialog(page).getByLabel('Ki kapja az összes holmit?').selectOption(PARTY[3])
  await look(page, 'treasure')
  await button(dialog(page), 'Kiosztás').click()
  await expect(button(page, /^Közös kassza: 128 arany, 42 ezüst/)).toContainText('128 arany, 42 ezüst')
  await expect(page.locator('.notices')).toContainText(
    `${PARTY[3]}: Kard, másfélkezes · ${RING}; Közös kassza: 128 arany`,
  )
  await expect(button(strip(page), 'Kincs')).toBeHidden()
  await look(page, 'handed-out')
}

test('a prepared evening is played with nothing cut and no sideways scroll', async ({ app }) => {
  test.setTimeout(180_000)
  const page = await app.launch({ settings: { language: 'hu' } })
  await app.resize(WIDTH, HEIGHT)
  await importEverybody(app)
  await prepare(app)
  await playTheInn(page)
  await playTheFord(page)
  await chooseFromNativeMenu(app, 'table')
  await page.getByRole('link', { name: 'Dobásnapló' }).click()
  await expect(page.locator('main')).toContainText(`${WATCHING} · Észlelés`)
  await look(page, 'log')

  // This action's name lists everybody, and has no room.
  await expect(page.locator('.characters-bar')).toContainText('5 kijelölve')
  await page.locator('.camp.foe').getByRole('checkbox').check()
  await expect(page.locator('.characters-bar')).toContainText('5 JK és 3 NJK')
  await button(page, 'Zuhanás, égés…').click()
  await button(dialog(page), 'Dobás').click()
  await expect(page.locator('.steps .undo')).toHaveText('Visszavonás: Zuhanás')
  await look(page, 'fall')

  await page.getByRole('link', { name: PARTY[0] }).first().click()
  await page.locator('.wounds').waitFor()
  await expect(page.locator('li', { has: button(page, 'Kézbe: Kard, rövid') })).toContainText('×3')
  expect(await cutTexts(page)).toEqual([])
  const boxesAcross = await page
    .locator('.wounds .boxes')
    .evaluateAll((columns) =>
      columns.map(({ children }) => new Set([...children].map((box) => box.getBoundingClientRect().x)).size),
    )
  expect(boxesAcross).toEqual(Array(4).fill(boxesAcross[0]))
})
