// The builder on a seat. SCREENSHOTS=folder keeps a picture of each screen.
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect } from './support/app'
import { PHONE, hostTable, tap, test, type Device } from './support/devices'
import { faultsOf } from './support/faults'
import { picture } from './support/pictures'
import { button, field, loadSampleParty, openTab, rail, region, saved } from './support/steps'

const NAME = 'Újonc Ubul'
const TABS = ['basics', 'skills', 'fortelyok', 'combat', 'gear', 'vitals', 'story', 'record']
const THE_KMS = /^(Level|Party|Add a tag|KM's (notes|gift|waiver)|Hand over)\b/

async function look(device: Page, name: string) {
  const { SCREENSHOTS } = process.env
  if (SCREENSHOTS) await device.screenshot({ path: join(SCREENSHOTS, `builder-${name}.png`) })
  expect.soft(await faultsOf(device), name).toEqual([])
}

const showTab = (phone: Device, tab: string) => phone.getByLabel('Part of the sheet').selectOption(tab)
const kpLeft = (phone: Device) => phone.getByRole('button', { name: /KP left/ })

test("a player makes a character on a phone, is accepted, and spends a level's KP", async ({ app, devices }) => {
  test.slow()
  const km = await app.start()
  await loadSampleParty(km, 'k20')
  const phone = await devices.open((await hostTable(app)).joinLink, { ...PHONE, width: 360 })
  const waiting = km.getByRole('group', { name: NAME })
  async function ask() {
    await phone.getByLabel('The new character’s name').fill(NAME)
    await tap(phone, button(phone, 'Make a new character'))
    await field(waiting, 'Level').fill('3')
    await button(waiting, 'Let them in').click()
    await expect(region(phone, 'Guided creation')).toContainText('1/10')
  }

  await ask()
  await button(waiting, 'Turn down').click()
  await expect(phone.getByText(`The KM has turned ${NAME} down.`)).toBeVisible()
  await ask()
  await expect(phone.getByText('Waits for the KM to accept it.')).toBeVisible()
  await look(phone, 'guide')
  await tap(phone, button(phone, 'Start from an archetype'))
  await expect(phone.getByRole('dialog')).toBeVisible()
  await look(phone, 'archetypes')
  await tap(phone, button(phone, 'Accept'))
  await expect(button(phone, 'Start from an archetype')).toBeHidden()
  const choosing = phone.waitForEvent('filechooser')
  await tap(phone, phone.locator('.portrait .frame'))
  const buffer = await picture(km, 'image/png', 900, 900)
  await (await choosing).setFiles({ name: 'face.png', mimeType: 'image/png', buffer })
  await expect(phone.locator('.portrait img')).toBeVisible()
  for (let step = 2; step <= 10; step += 1) {
    await tap(phone, button(phone, 'Next'))
    await expect(phone.locator('.guide')).toContainText(`${step}/10`)
  }
  await look(phone, 'guide-end')
  await tap(phone, phone.locator('.guide .primary'))
  await expect(phone.locator('.guide')).toBeHidden()

  await showTab(phone, 'combat')
  await field(phone, 'CM').fill('30')
  await expect(waiting).toContainText('To review')
  await waiting.getByRole('link', { name: 'Review' }).click()
  await expect(rail(km)).toContainText('CM 30')
  await look(km, 'km')
  await showTab(phone, 'story')
  const story = 'Born by the sea.  He left,\nand never said why. '.repeat(3)
  await phone.getByRole('textbox', { name: 'Notes', exact: true }).focus()
  await Promise.all([phone.keyboard.type(story), km.getByLabel('Player', { exact: true }).pressSequentially('Bence')])
  await saved(phone)
  await expect(phone.getByRole('textbox', { name: 'Notes', exact: true })).toHaveValue(story)
  await expect(phone.locator('.sheet > .middle > .top')).toContainText('Bence')
  await openTab(km, 'Record')
  await expect(region(km, 'History')).toContainText(`${NAME}’s player`)
  await expect(region(km, 'History')).toContainText('· KM')

  await tap(phone, kpLeft(phone))
  await look(phone, 'rail')
  await expect(rail(phone).getByRole('listitem').locator('.icon')).toHaveCount(0)
  await tap(phone, rail(phone).getByRole('button', { name: /^CM 30/ }))
  await field(phone, 'CM').fill('0')
  await button(waiting, 'Accept into the party').click()
  await expect(phone.getByText('The KM has accepted you into the party.')).toBeVisible()
  await expect(waiting).toBeHidden()

  await tap(phone, button(phone, 'Play'))
  await button(km, 'Level up').click()
  await button(km, 'Go to level 4').click()
  await tap(phone, phone.getByRole('link', { name: /KP to spend/ }))
  const before = await kpLeft(phone).innerText()
  await tap(phone, phone.getByRole('combobox', { name: 'Add a skill' }))
  await phone.keyboard.insertText('Arkánum')
  const offer = phone.getByRole('listbox').getByRole('option').nth(1)
  const skill = await offer.locator('.label').innerText()
  await tap(phone, offer)
  await expect(offer).toContainText('Tap again')
  await expect(offer).toHaveAttribute('data-highlighted')
  await look(phone, 'picker')
  await tap(phone, offer)
  await expect(phone.locator('[data-field^="skills."]', { hasText: skill })).toBeInViewport()
  await expect(kpLeft(phone)).not.toHaveText(before)
  await tap(phone, phone.getByRole('combobox', { name: 'Add a skill' }))
  await phone.keyboard.insertText('Arkánum')
  const second = await offer.locator('.label').innerText()
  await offer.locator('.label').dblclick()
  await expect(phone.locator('[data-field^="skills."]', { hasText: second })).toBeVisible()
  await expect(kpLeft(phone)).toBeInViewport()
  await tap(phone, kpLeft(phone))
  await tap(phone, button(phone, 'Suggest the rest'))
  await expect(phone.getByRole('dialog')).toBeVisible()
  await look(phone, 'proposal')
  await tap(phone, button(phone, 'Accept'))
  await expect.poll(async () => parseInt(await kpLeft(phone).innerText())).toBeLessThan(parseInt(before) - 40)
  await saved(phone)
  await openTab(km, 'Skills')
  await expect(km.locator('[data-field^="skills."]', { hasText: skill })).toBeVisible()

  for (const tab of TABS) {
    await showTab(phone, tab)
    await expect(phone).toHaveURL(new RegExp(`${tab}$`))
    await look(phone, tab)
    await expect(phone.getByLabel(THE_KMS)).toHaveCount(0)
    await expect(phone.locator('.page a')).toHaveCount(0)
  }
  await expect(phone.getByRole('alert')).toHaveCount(0)
})
