import { expect } from './support/app'
import { hostTable, tap, test } from './support/devices'
import { button, goTo, loadSampleParty, region } from './support/steps'

test("a player rolls a real die, rerolls it, and answers the KM's call", async ({ app, devices }) => {
  const km = await app.start()
  await loadSampleParty(km, 'k20')
  const phone = await devices.open((await hostTable(app)).seats['Horgas Apó'])
  async function enter(scope, face: string) {
    await scope.getByRole('textbox', { name: /Rolled on the table/ }).fill(face)
    await tap(phone, button(scope, 'Enter'))
  }

  await tap(phone, phone.getByRole('button', { name: /^Roll Erő/ }))
  const drawer = region(phone, 'Rolling from the sheet')
  await enter(drawer, '1')
  await expect(drawer.locator('.outcome-box')).toContainText('Failure')
  await expect(drawer.getByRole('img', { name: 'Rolled on the table' })).toBeVisible()
  await expect(drawer.getByRole('checkbox', { name: /Secret|Opposed/ }).or(drawer.getByRole('link'))).toHaveCount(0)
  await expect(phone.getByText('Only the KM')).toHaveCount(0)
  await tap(phone, button(drawer, 'Reroll for a Szilánk'))
  await enter(phone.getByRole('dialog'), '6')
  await expect(drawer.locator('.outcome-box')).toContainText('Success')

  await goTo(km, 'Table')
  await km.getByRole('link', { name: 'Check', exact: true }).click()
  await km.getByRole('radio', { name: 'Poison', exact: true }).click()
  await button(km, /^Ask the players/).click()
  const call = phone.getByRole('dialog', { name: 'The KM calls for a roll' })
  await enter(call, '6')
  await expect(call.locator('.outcome-box')).toContainText('Success')
  await expect(km.getByRole('img', { name: 'Rolled on the table' })).toHaveCount(1)
})
