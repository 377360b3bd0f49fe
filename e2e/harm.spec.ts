import { expect, test } from './support/app'
import { button, chooseFromMenu, goTo, importCharacters, pick, playCharacter, region } from './support/steps'

test('a burn in a fight leaves one dying, who is stabilised afterwards and then heals', async ({ app }) => {
  const page = await app.start()
  const dialog = page.getByRole('dialog')
  const edition = 'k20'
  await importCharacters(
    app,
    { edition, name: 'Anna', wounds: { ep: 12 } },
    { edition, name: 'Béla', level: 3, skills: [{ name: 'Orvoslás', level: 3 }] },
    { edition, name: 'Rabló', kind: 'njk' },
  )
  await goTo(page, 'Fight')
  await button(page, 'New encounter').click()
  for (const name of ['Anna', 'Rabló']) {
    await pick(page, 'Add a fighter', name)
    await button(page, 'Add').click()
  }
  await button(page, 'Start the fight').click()
  await chooseFromMenu(page, 'Encounter actions', 'Fall or burn…')
  await dialog.getByRole('radio', { name: 'Burn' }).check()
  await dialog.getByRole('radio', { name: 'All clothes' }).check()
  await dialog.getByRole('checkbox', { name: 'Anna' }).check()
  await expect(dialog).toContainText('k20 +10 SP: 11–30 ÉP')
  await dialog.getByPlaceholder('Anna, Damage k20').fill('6')
  await page.keyboard.press('Enter')
  await expect(region(page, 'Just now')).toContainText(/16 ÉP.*Anna falls/)

  await playCharacter(page, 'Anna')
  await button(page, 'Stabilise…').click()
  await expect(dialog.getByRole('combobox')).toContainText('Béla, 50%')
  await dialog.getByPlaceholder('k10').fill('6')
  await page.keyboard.press('Enter')
  await expect(page.locator('.notices')).toContainText('Anna is stabilised')
  await button(page, 'Time passes…').click()
  await dialog.getByRole('radio', { name: 'Days' }).check()
  await expect(dialog.getByRole('table')).toContainText('2 ÉP healed, Stabilizálva ends')
})

test('the dead are not ticked with the party, and a fall into S4 asks for the fainting check', async ({ app }) => {
  const page = await app.start()
  const dialog = page.getByRole('dialog')
  const edition = 'k20'
  await importCharacters(
    app,
    { edition, name: 'Anna', skills: [{ name: 'Fájdalomtűrés', level: 3 }], wounds: { ep: 20 } },
    { edition, name: 'Béla', wounds: { state: 'dead' } },
  )
  await goTo(page, 'Table')
  await button(page, /^Time passes/).click()
  await expect(dialog.getByRole('checkbox', { name: 'Béla' })).not.toBeChecked()
  await expect(dialog.getByRole('checkbox', { name: 'Anna' })).toBeChecked()
  await page.keyboard.press('Escape')

  await playCharacter(page, 'Anna')
  await button(page, 'Fall or burn…').click()
  await dialog.getByPlaceholder('Anna, Damage k20').fill('2')
  await page.keyboard.press('Enter')
  await dialog.getByPlaceholder('Anna, Fájdalomtűrés k10').fill('1')
  await page.keyboard.press('Enter')
  await expect(page.locator('.notices')).toContainText(/Anna: 5 ÉP.*faints/)
})
