// One evening of a generated party, with a picture for the README at each stop.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { ROOT, expect, type App } from '../support/app'
import { szilankJson } from '../support/command'
import { TV, hostTable, tap, test, type Device } from '../support/devices'
import { button, chooseForImport, field, goTo, pick, playCharacter, region, saved, unfold } from '../support/steps'

const [KNIGHT, SOLDIER, HUNTER, PRIEST] = ['Lord Gustav', 'Ilvana', 'Fűzfa Győző', 'Johanius Krad']
const CAST = [
  { archetype: 'knight', level: 6, name: KNIGHT, player: 'Bence', wounds: { ep: 4 } },
  { archetype: 'hunter', level: 6, name: HUNTER, player: 'Dóra', wounds: { ep: 5, fp: 2 } },
  { archetype: 'soldier', level: 6, name: SOLDIER, player: 'Réka' },
  { archetype: 'priest', level: 6, name: PRIEST, player: 'Marci' },
  { archetype: 'bandit', level: 5, name: 'Bandit', kind: 'njk' },
  { archetype: 'guard', level: 7, name: 'Bandit chief', kind: 'njk' },
]
/** Typed, so that the fight is the same in every run: the soldier strikes first, and the knight is next. */
const INITIATIVE = {
  [SOLDIER]: 20,
  [HUNTER]: 9,
  [PRIEST]: 4,
  'Bandit chief': 8,
  'Bandit 1': 10,
  'Bandit 2': 5,
  'Bandit 3': 2,
}
const QUALITY = 85
/** Two quicker presses count as one. */
const BETWEEN_PRESSES_MS = 350

const pathOf = (name: string) => join(ROOT, 'docs/images', `${name}.webp`)

async function keep(page: Page, name: string) {
  await page.mouse.move(0, 0)
  await expect(page.locator('.notices button')).toHaveCount(0, { timeout: 30_000 })
  await page.screenshot({ path: pathOf(name), type: 'webp', quality: QUALITY, animations: 'disabled' })
}

async function importCampaign(app: App) {
  const characters = []
  for (const [seed, { archetype, level, ...own }] of CAST.entries()) {
    const out = join(app.folder, `${archetype}.json`)
    const options = Object.entries({ edition: 'k20', archetype, level, seed, out })
    await szilankJson(['generate', ...options.flatMap(([key, value]) => [`--${key}`, String(value)])])
    const { format, version, houseRules, ...character } = JSON.parse(readFileSync(out, 'utf8'))
    characters.push({ ...character, ...own })
  }
  const campaign = { format: 'szilank-campaign', version: 1, edition: 'k20', name: 'The pass', characters }
  const dialog = await chooseForImport(app, app.file('campaign.json', campaign))
  await button(dialog, /^Import/).click()
  await expect(dialog).toBeHidden()
}

async function keepPrintedSheet(km: Page) {
  await button(km, 'Print').click()
  await km.getByRole('img', { name: 'Print preview' }).locator('canvas').waitFor()
  const dataUrl = await km
    .locator('.preview canvas')
    .evaluate((own: HTMLCanvasElement, quality) => own.toDataURL('image/webp', quality), QUALITY / 100)
  writeFileSync(pathOf('pdf'), Buffer.from(dataUrl.split(',')[1], 'base64'))
  await km.keyboard.press('Escape')
}

async function haveEverybodyRoll(km: Page) {
  await goTo(km, 'Table')
  await pick(km, 'Which skill?', 'Észlelés')
  await button(km, 'With own dice').click()
  const card = region(km, 'Everybody rolls')
  for (const [name, face] of Object.entries({ [HUNTER]: 7, [SOLDIER]: 3, [PRIEST]: 5, [KNIGHT]: 6 })) {
    await card.getByLabel(`Rolled on the table: ${name}`).fill(String(face))
    await km.waitForTimeout(BETWEEN_PRESSES_MS)
    await km.keyboard.press('Enter')
  }
  await expect(card.getByRole('status')).toContainText('2 failed')
}

async function prepareFight(km: Page) {
  await goTo(km, 'Fight')
  await button(km, 'New encounter').click()
  await button(km, /^Those at the table/).click()
  for (const [name, count] of Object.entries({ Bandit: 3, 'Bandit chief': 1 })) {
    await pick(km, 'Add a fighter', name)
    await field(km, 'How many?').fill(String(count))
    await button(km, 'Add').click()
  }
}

async function typeDie(phone: Device, face: number) {
  const bar = phone.locator('.throw-bar')
  for (const box of await bar.getByRole('textbox').all()) await box.fill(String(face))
  await tap(phone, bar.locator('.primary'))
}

async function strikeWith(km: Page, faces: number[]) {
  for (const face of faces) {
    await region(km, 'On turn').locator('.next-step').getByRole('textbox').first().fill(String(face))
    await km.waitForTimeout(BETWEEN_PRESSES_MS)
    await km.keyboard.press('Enter')
  }
}

test("the README's pictures", async ({ app, devices }) => {
  const km = await app.launch({ settings: { language: 'en', theme: 'light' }, switches: ['--disable-lcd-text'] })
  await app.resize(1280, 720)
  await importCampaign(app)
  await playCharacter(km, HUNTER)
  await keep(km, 'play')
  await keepPrintedSheet(km)

  await haveEverybodyRoll(km)
  await keep(km, 'table')

  await prepareFight(km)
  await saved(km)
  const { seats, screenLink } = await hostTable(app)
  const phone = await devices.open(seats[KNIGHT])
  await phone.locator('.sheet.play').waitFor()
  await keep(phone, 'phone-sheet')
  const screen = await devices.open(screenLink, { ...TV, width: 1280, height: 720 })

  await button(km, 'Start the fight').click()
  await region(phone, 'Initiative').waitFor()
  await typeDie(phone, 14)
  await expect(km.getByLabel(`Initiative: ${KNIGHT}`)).toHaveValue('14')
  await unfold(km, 'The NJKs’ dice')
  for (const [name, face] of Object.entries(INITIATIVE)) await km.getByLabel(`Initiative: ${name}`).fill(String(face))
  await button(km, 'Begin the round').click()
  await strikeWith(km, [13, 6])
  await expect(button(phone, 'Strike')).toBeVisible()
  await expect(screen.locator('[aria-current]')).toContainText(KNIGHT)
  await button(km, /^Play it out/).click()
  await km.getByText('From 10,000 fights played.').waitFor({ state: 'attached', timeout: 60_000 })
  await keep(km, 'fight')
  await keep(phone, 'phone-fight')
  await keep(screen, 'screen')
})
