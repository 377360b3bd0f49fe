import { expect } from './support/app'
import { askApp, hostTable, tap, test } from './support/devices'
import { faultsOf } from './support/faults'
import { cutTexts } from './support/overflow'
import { button, goTo, loadSampleParty, playCharacter, region } from './support/steps'

test("a player rolls a real die, rerolls it, and answers the KM's call", async ({ app, devices }) => {
  const km = await app.start()
  await app.resize(1280, 720)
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
  await expect(km.locator('.notice')).toContainText(/Horgas Apó.*Erő · \d+ · Failure/)
  await expect(drawer.getByRole('img', { name: 'Rolled on the table' })).toBeVisible()
  await expect(drawer.getByRole('checkbox', { name: /Secret|Opposed/ }).or(drawer.getByRole('link'))).toHaveCount(0)
  await expect(phone.getByText('Only the KM')).toHaveCount(0)
  await tap(phone, button(drawer, 'Reroll for a Szilánk'))
  await enter(phone.getByRole('dialog'), '6')
  await expect(drawer.locator('.outcome-box')).toContainText('Success')
  expect(await phone.getByText('was not taken').count()).toBe(0)

  await tap(phone, button(drawer, 'Close'))
  await playCharacter(km, 'Horgas Apó')
  await phone.getByRole('textbox', { name: 'Notes' }).fill('mine')
  await km.getByText('mine').waitFor()
  const id = km.url().match(/character\/([^/]+)/)![1]
  const [{ value, ...key }] = await askApp(app, 'documents.read', { keys: [{ kind: 'character', id }] })
  const edits = [{ ...key, set: { notes: 'his' }, was: { notes: value.notes } }]
  await expect(button(phone, /^Undo: /)).toBeEnabled()
  await askApp(app, 'actions.perform', { campaignId: value.campaignId, name: 'Notes', edits })
  await expect(button(phone, /^Undo/)).toBeDisabled()

  // A refusal is left standing.
  await phone.evaluate(() => dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason: new Error() })))
  const refusal = phone.locator('.notice.error')
  await expect(refusal).toBeVisible()

  await goTo(km, 'Table')
  await km.getByRole('link', { name: 'Check', exact: true }).click()
  await km.getByRole('radio', { name: 'Poison', exact: true }).click()
  expect([...(await faultsOf(km)), ...(await cutTexts(km))]).toEqual([])
  await button(km, /^Ask the players/).click()
  const call = phone.getByRole('dialog', { name: 'The KM calls for a roll' })
  await expect(call).toContainText(/k6 \+ \d/)
  expect([...(await faultsOf(km)), ...(await cutTexts(km))]).toEqual([])
  const [above, below] = [(await refusal.boundingBox())!, (await call.boundingBox())!]
  expect(above.y + above.height).toBeLessThan(below.y)
  await enter(call, '6')
  await expect(refusal).toBeHidden()
  await expect(call.locator('.outcome-box')).toContainText('Success')
  await expect(km.getByRole('img', { name: 'Rolled on the table' })).toHaveCount(1)
})
