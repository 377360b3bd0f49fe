import { expect } from './support/app'
import { askApp, tap, test } from './support/devices'
import { button, loadSampleParty } from './support/steps'

test('a player scans the code, is let in, comes back after a restart, and loses the seat', async ({ app, devices }) => {
  let km = await app.start()
  await loadSampleParty(km, 'k20')
  const { campaignId } = await askApp(app, 'campaigns.open', {})
  await askApp(app, 'live.open', { campaignId, address: '127.0.0.1' })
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
