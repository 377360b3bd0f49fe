// A fight with the players at the table. SCREENSHOTS=folder keeps pictures of a phone.
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, type App } from './support/app'
import { mageOf } from './support/casters'
import { PHONE, askApp, hostTable, tap, test, type Device } from './support/devices'
import { faultsOf } from './support/faults'
import { cutTexts } from './support/overflow'
import {
  button,
  chooseFromMenu,
  field,
  goTo,
  importCharacters,
  loadSampleParty,
  pick,
  region,
  saved,
} from './support/steps'

const WOLVES = 6
const fighters = (km: Page) => km.getByRole('table', { name: 'Fighters' })
const order = (page: Page) => page.getByRole('list', { name: 'The order' })
const isPresent = (phone: Device) => expect(phone.locator('main')).toHaveAttribute('data-presence', 'present')

async function overrule(km: Page, name: string, numbers: Record<string, number>) {
  await button(fighters(km), name).click()
  const dialog = km.getByRole('dialog')
  await dialog.getByText('The KM overrules').click()
  for (const [label, number] of Object.entries(numbers))
    await dialog.getByRole('textbox', { name: label, exact: true }).fill(String(number))
  await button(dialog, 'Apply').click()
  await expect(dialog).toBeHidden()
}

/** By the KM's word the JKs come in this order before the wolves, and the first cannot miss. */
async function prepare(km: Page, jks: string[]) {
  await button(km, 'New creature or pack').click()
  await button(km.getByRole('dialog'), 'Create').click()
  await goTo(km, 'Fight')
  await button(km, 'New encounter').click()
  for (const name of [...jks, 'Wolf']) {
    await pick(km, 'Add a fighter', name)
    if (name === 'Wolf') await field(km, 'How many?').fill(String(WOLVES))
    await button(km, 'Add').click()
  }
  for (const [place, name] of jks.entries())
    await overrule(km, name, { KÉ: 150 - 40 * place, ...(place === 0 && { TÉ: 150 }) })
}

async function showScreen(app: App) {
  const { campaignId } = await askApp(app, 'campaigns.open', {})
  const opening = app.electron.waitForEvent('window')
  await askApp(app, 'live.showScreen', { campaignId, isShown: true })
  return opening
}

/** With Előny each box gets the same face. */
async function typeDie(phone: Device, face: number) {
  const bar = phone.locator('.throw-bar')
  for (const box of await bar.getByRole('textbox').all()) await box.fill(String(face))
  await tap(phone, bar.locator('.primary'))
}

/** Each name, with its wounds or its state, first to last. */
const orderOn = async (page: Page) =>
  (await order(page).locator('.name, .state').allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim())

async function storedFight(app: App) {
  await saved(app.page)
  const { campaignId } = await askApp(app, 'campaigns.open', {})
  const read = async (kind: string, id: string) =>
    (await askApp(app, 'documents.read', { keys: [{ kind, id }] }))[0].value
  const [{ id }] = (await askApp(app, 'table.encounters', { campaignId, limit: 1 })).listed
  return { ...(await read('encounter', `${campaignId}/${id}`)), read }
}

test('the KM, the screen and three phones play a fight through a restart, and end alike', async ({ app, devices }) => {
  test.setTimeout(300_000)
  const names = ['Horgas Apó', 'Johanius Krad', 'Lord Gustav']
  let km = await app.start()
  await loadSampleParty(km, 'k20')
  await prepare(km, names)
  const { seats } = await hostTable(app)
  let screen = await showScreen(app)
  const phones: Device[] = []
  for (const name of names) phones.push(await devices.open(seats[name]))
  const [first, second, third] = phones

  await button(km, 'Start the fight').click()
  for (const phone of phones) await expect(region(phone, 'Initiative')).toBeVisible()
  await second.getByLabel('Tactic', { exact: true }).selectOption({ label: 'Támadó' })
  await second.getByLabel('Grade of Támadó').selectOption('2')
  await expect(fighters(km)).toContainText(/Támadó\D*2/)
  await typeDie(first, 7)
  for (const phone of [second, third]) await tap(phone, button(phone, 'Roll'))
  await expect(km.getByLabel(`Initiative: ${names[0]}`)).toHaveValue('7')
  for (const name of names) await expect(km.getByLabel(`Initiative: ${name}`)).not.toHaveValue('')
  await button(km, 'Begin the round').click()

  await tap(first, first.getByRole('radio', { name: /Foe 2/ }))
  await expect(first.locator('main')).not.toContainText(/Wolf|%/)
  await typeDie(first, 12)
  await expect(first.getByText('So far: 12.')).toBeVisible()
  await expect(region(km, 'On turn')).toContainText('So far: 12.')

  await expect(order(screen).locator('[aria-current]')).toContainText(names[0])

  // In mid-blow the phone loses its page, and the KM's app starts anew.
  const address = first.url()
  await first.goto('about:blank')
  await app.stop()
  await expect(second.getByText('No connection to the KM’s computer.')).toBeVisible()
  km = await app.start()
  const reopening = app.electron.waitForEvent('window')
  await button(km, 'Open the table again').click()
  screen = await reopening
  await goTo(km, 'Fight')
  await first.goto(address.split('#')[0])
  for (const phone of phones) await isPresent(phone)
  await expect(first.getByText('So far: 12.')).toBeVisible()
  await typeDie(first, 9)
  for (const page of [screen, ...phones]) await expect(page.locator('.seen-roll')).toContainText(`${names[0]} → Foe 2`)
  await expect(region(km, 'Just now')).toContainText(`${names[0]} → Wolf 2`)
  const struck = (await storedFight(app)).story.filter(({ kind }) => kind === 'blow')
  expect(struck.map(({ dice }) => dice.filter(({ typed }) => typed).map(({ face }) => face))).toEqual([[12, 9]])

  await button(km, /^Undo: .*\(by the player\)$/).click()
  await expect(button(first, 'Strike')).toBeVisible()
  await expect(screen.locator('.seen-roll')).toHaveCount(0)

  // What the KM has half entered for this turn is not the next one's.
  const kmsDie = region(km, 'On turn').locator('.next-step').getByRole('textbox').first()
  await kmsDie.fill('17')
  await tap(first, button(first, 'I do something else'))
  await expect(region(km, 'On turn').getByRole('heading')).toHaveText(names[1])
  await expect(kmsDie).toHaveValue('')

  // The rest of the round, whatever the dice make of it.
  const played = new Set([names[0]])
  for (let fight = await storedFight(app); fight.phase === 'turns'; fight = await storedFight(app)) {
    const { name } = fight.fighters.find(({ id }) => id === fight.turn)
    const phone = phones[names.indexOf(name)]
    played.add(name)
    if (phone)
      await tap(phone, button(phone, phone === first || !played.has('Wolf') ? 'Strike' : 'I do something else'))
    else {
      await expect(region(km, 'On turn').getByRole('heading')).toContainText('Wolf')
      await region(km, 'On turn').locator('.primary').click()
    }
    await expect.poll(async () => (await storedFight(app)).story.length).toBeGreaterThan(fight.story.length)
    // Two presses within this time count as one.
    await km.waitForTimeout(350)
    if (await km.getByRole('heading', { name: /The fight is decided/ }).isVisible()) break
  }
  expect([...played]).toEqual(expect.arrayContaining([...names, 'Wolf']))

  const { fighters: stored, read } = await storedFight(app)
  for (const { name, character } of stored.filter((each) => names.includes(each.name))) {
    const { ep, fp } = (await read('character', character)).wounds
    const figures = order(screen).getByRole('listitem').filter({ hasText: name }).locator('.figures')
    const boxes = Number((await figures.innerText()).match(/\/(\d+)/)![1])
    await expect(figures.locator('b')).toHaveText(`${Math.max(0, boxes - ep - fp)}/${boxes} ÉP`)
  }
  const shown = await orderOn(screen)
  const byRank = stored.toSorted((one, other) => other.now.rank - one.now.rank)
  expect(shown.filter((_, index) => index % 2 === 0)).toEqual(
    byRank.map(({ name, number }) => (number ? `Foe ${number}` : name)),
  )
  const lastBlow = await screen.locator('.seen-roll').textContent()
  for (const phone of phones) {
    await expect.poll(() => orderOn(phone)).toEqual(shown)
    await expect(phone.locator('.seen-roll')).toHaveText(lastBlow!)
  }
})

test('a narrow phone in Hungarian gives initiative, shoots and casts in k100', async ({ app, devices }) => {
  test.slow()
  const km = await app.start()
  await loadSampleParty(km, 'k100')
  const mage = { ...mageOf('k100'), kind: 'jk', weapons: [{ name: 'Tőr' }, { name: 'Rövid íj' }] }
  await importCharacters(app, mage)
  await prepare(km, [mage.name])
  const phone = await devices.open((await hostTable(app)).seats[mage.name], { ...PHONE, width: 360, height: 720 }, 'hu')
  const faults: Record<string, string[]> = {}
  async function look(name: string) {
    const found = [...(await faultsOf(phone)), ...(await cutTexts(phone))]
    if (found.length > 0) faults[name] = found
    if (process.env.SCREENSHOTS) await phone.screenshot({ path: join(process.env.SCREENSHOTS, `turn-${name}.png`) })
  }

  await button(km, 'Start the fight').click()
  await phone.getByLabel('Taktika', { exact: true }).selectOption({ label: 'Védő' })
  await expect(phone.getByLabel('Védő foka')).toBeVisible()
  await typeDie(phone, 10)
  await expect(phone.getByText('Erre újra kell dobni.')).toBeVisible()
  await look('initiative')
  await typeDie(phone, 3)
  await expect(km.getByLabel(`Initiative: ${mage.name}`)).toHaveValue('13')
  await button(km, 'Begin the round').click()
  await expect(button(phone, 'Támadok')).toBeInViewport({ ratio: 1 })
  await look('blow')
  await tap(phone, phone.getByRole('link', { name: 'Lap', exact: true }))
  await tap(phone, button(phone, /^Támadás/).first())
  await look('sheet-attack')
  await tap(phone, phone.getByRole('link', { name: 'Irány a harc' }))
  await typeDie(phone, 55)
  await expect(phone.getByText('Eddig: 55.')).toBeVisible()
  await look('damage')
  await app.resize(1280, 720)
  if (process.env.SCREENSHOTS) await km.screenshot({ path: join(process.env.SCREENSHOTS, 'turn-km.png') })
  const card = region(km, 'On turn')
  await card.getByText('The KM overrules').click()
  await card.getByRole('textbox', { name: 'ÉP wounds', exact: true }).fill('2')
  await button(km, 'Finish it for them').click()
  await expect(region(km, 'Just now').locator('.headline')).toContainText('-2 ÉP')
  await expect(phone.locator('.seen-roll .verdict')).toBeInViewport()
  await look('outcome')

  await button(km, /^Undo: /).click()
  await expect(phone.getByText('Eddig: 55.')).toBeVisible()
  await button(km, /^Undo: .*so far/).click()
  await phone.getByLabel('Fegyver', { exact: true }).selectOption({ label: 'Rövid íj' })
  await expect(button(phone, 'Lövök')).toBeInViewport({ ratio: 1 })
  await field(km, /^Distance/).fill('9')
  await field(km, /^Distance/).blur()
  await expect(phone.locator('.throw-bar')).toContainText('· 9 m ·')
  await expect(km.getByLabel('Target', { exact: true })).toContainText('Wolf 1 (“Foe 1”)')
  await expect(phone.getByRole('spinbutton', { name: /^Távolság/ })).toBeHidden()
  await card.getByRole('checkbox', { name: 'Give a status or an effect in secret' }).check()
  await pick(km, 'Tactic, situation or status', 'An effect of your own')
  await expect(card.locator('.effect-tag.secret')).toBeVisible()
  if (process.env.SCREENSHOTS) await km.screenshot({ path: join(process.env.SCREENSHOTS, 'turn-km-shot.png') })
  await expect(card.getByRole('textbox', { name: 'ÉP wounds', exact: true })).toHaveValue('')
  await card.getByRole('textbox', { name: 'CÉ', exact: true }).fill('777')
  await expect(phone.locator('.throw-bar')).toContainText(/CÉ\s*777/)
  await look('shot')
  const ve = await phone.locator('.page > .row b').innerText()
  await tap(phone, phone.getByRole('link', { name: 'Lap', exact: true }))
  await expect(phone.getByText('A harcban a kezedben: Rövid íj')).toBeVisible()
  await expect(phone.locator('.vitals .great').last()).toHaveText(ve.replace(/\D/g, ''))
  await look('sheet')
  await tap(phone, phone.getByRole('link', { name: 'Irány a harc' }))
  await tap(phone, button(phone, 'Lövök'))
  await expect(region(km, 'Just now')).toContainText(`${mage.name} → Wolf 1, 9 m`)
  await expect(region(km, 'Just now')).toContainText('CÉ 777')

  await button(km, /^Undo: .*→/).click()
  await phone.getByLabel('Varázslat', { exact: true }).selectOption({ label: 'Tűzgolyó' })
  await expect(phone.locator('.moves .primary')).toBeInViewport({ ratio: 1 })
  await look('spell')
  await tap(phone, phone.locator('.moves .primary'))
  await expect(region(km, 'Just now')).toContainText('Tűzgolyó')

  await chooseFromMenu(km, 'Encounter actions', 'End the fight')
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(mage.name)
  await expect(phone.getByText('Vége a harcnak.')).toBeVisible()
  expect(faults).toEqual({})
})
