import { expect } from './support/app'
import { askApp, hostTable, tap, test } from './support/devices'
import { faultsOf } from './support/faults'
import { cutTexts } from './support/overflow'
import { button, chooseFromMenu, confirmEdition, field, loadSampleParty } from './support/steps'

test('a player scans the code, is let in, comes back after a restart, and loses the seat', async ({ app, devices }) => {
  let km = await app.start()
  await loadSampleParty(km, 'k20')
  const { campaignId } = await askApp(app, 'campaigns.open', {})
  await askApp(app, 'live.open', { campaignId, address: '127.0.0.1', port: 0 })
  await button(km, 'Table open · 0').click()
  await button(km, 'Copy the link').click()
  await expect(km.getByText('Copied to the clipboard.')).toBeVisible()
  const phone = await devices.open(await app.inMain(({ clipboard }) => clipboard.readText()))

  await tap(phone, button(phone, 'Horgas Apó'))
  const request = km.getByRole('group', { name: 'Horgas Apó' })
  await expect(request).toContainText(await phone.locator('output').innerText())
  await button(request, 'Let them in').click()
  await expect(phone.getByRole('heading', { name: 'Horgas Apó' })).toBeVisible()
  expect(phone.url()).not.toContain('=')

  await tap(phone, phone.getByRole('button', { name: 'Box 3', exact: true }))
  await expect(km.getByRole('region', { name: 'What the players did' })).toContainText('Horgas Apó')

  await app.stop()
  await expect(phone.getByText('No connection to the KM’s computer.')).toBeVisible()
  km = await app.start()
  await button(km, 'Open the table again').click()
  await expect(phone.locator('main')).toHaveAttribute('data-presence', 'present')
  await expect(phone.getByRole('dialog')).toHaveCount(0)

  await button(km, 'Table open · 1').click()
  await button(km, 'Take the seat back: Horgas Apó').click()
  await expect(phone.getByRole('heading', { name: 'Whom do you play?' })).toBeVisible()
})

test('the Players dialog says what to try when no phone comes, and serves a KM in another campaign', async ({
  app,
  devices,
}) => {
  // The page's clock is replaced, so the process is the test's own.
  const km = await app.launch()
  await app.resize(1280, 720)
  await loadSampleParty(km, 'k20')
  const dialog = km.getByRole('dialog', { name: 'Players' })
  const expectSound = async () => expect([...(await faultsOf(km)), ...(await cutTexts(km))]).toEqual([])
  await button(km, 'Players').click()
  await expect(dialog).toContainText('not encrypted')
  await expectSound()

  await km.clock.install()
  const { joinLink } = await hostTable(app)
  await expect(button(dialog, 'Copy the link')).toBeVisible()
  await expect(dialog).not.toContainText('firewall')
  await km.clock.fastForward(30_000)
  await expect(dialog).toContainText(/Guest networks.*firewall.*VPN.*hotspot/)
  await expectSound()

  await button(dialog, 'Close').click()
  await chooseFromMenu(km, /^Campaign/, 'Load the sample party')
  await confirmEdition(km, 'k100', 'Load')
  await button(km, 'Other table open · 0').click()
  const phone = await devices.open(joinLink)
  await phone.getByLabel('The new character’s name').fill('Lord Gustav')
  await tap(phone, button(phone, 'Make a new character'))
  const request = dialog.getByRole('group', { name: 'Lord Gustav' })
  await expect(request).toContainText('A JK already has that name.')
  await expect(field(request, 'Level')).toHaveValue('5')
  await expectSound()
  await button(request, 'Let them in').click()
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Lord Gustav' })).toHaveText([/level \d/i, /level \d/i])
  await expectSound()

  await button(dialog, 'Switch to it').click()
  await km.keyboard.press('Escape')
  await km.getByRole('link', { name: 'Review' }).click()
  await expect(button(km, 'Table open · 1')).toBeVisible()
  await expect(km.getByRole('list', { name: 'Characters' })).toContainText('Waits for approval')
})
