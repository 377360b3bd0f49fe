import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { SECRET, campaignOfSecrets, secretsIn } from '../src-main/files/testing/secrets'
import { expect, test } from './support/app'
import { button, chooseForImport, chooseFromNativeMenu, createCharacter, saved } from './support/steps'

test('each export says whom it is for, and a large one leaves the database usable', async ({ app }) => {
  const campaign = campaignOfSecrets('k20')
  // Enough for the worker to move the database's log into its file.
  const crowd = Array.from({ length: 16 }, (_, index) => ({
    name: `Tömeg ${index}`,
    kind: 'njk',
    notes: randomBytes(360_000).toString('base64'),
  }))
  const page = await app.start()
  const file = app.file('kaland.json', { ...campaign, characters: [...campaign.characters, ...crowd] })
  await button(await chooseForImport(app, file), /^Import \(/).click()
  await expect(page.getByRole('table', { name: 'Party overview' })).toBeVisible()
  await app.inMain(({ dialog }, folder) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      canceled: false,
      filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
    })
  }, app.folder)
  async function savedAs(name: string) {
    await button(page, 'Export to a file').click()
    await expect(page.getByText(name)).toBeVisible()
    return readFileSync(join(app.folder, name), 'utf8')
  }

  await chooseFromNativeMenu(app, 'exportForMe')
  expect(secretsIn(await savedAs('Kaland (KM only).szilank'))).toEqual(secretsIn(JSON.stringify(campaign)))

  await page.keyboard.press('Control+k')
  await page.keyboard.type('export for the players')
  await page.getByRole('option', { name: /Export the campaign for the players/ }).click()
  const players = await savedAs('Kaland (for players).szilank')
  expect(players).not.toContain(SECRET)
  expect(JSON.parse(players).characters.map(({ name }) => name)).toEqual(['Anna', 'Béla'])

  await createCharacter(page, 'Cili', 3, 'k20')
  await saved(page)
})
