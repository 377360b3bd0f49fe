import { join } from 'node:path'
import { expect, test, type App } from './support/app'
import { mageOf, priestOf } from './support/casters'
import { szilankJson } from './support/command'
import { readPdf, squeezed } from './support/pdf'
import {
  button,
  characterFile,
  field,
  goTo,
  importCharacters,
  loggedRolls,
  openCharacter,
  openTab,
  region,
  saved,
  value,
} from './support/steps'

async function open(app: App, ...characters: { name: string }[]) {
  const page = await app.start()
  await importCharacters(app, ...characters)
  await openCharacter(page, characters[0].name)
  await openTab(page, 'Life, magic')
  return { page, panel: region(page, 'Spells'), dialog: page.getByRole('dialog') }
}

test('a k100 priest changes god, and spends Kegy against a number', async ({ app }) => {
  const { page, panel, dialog } = await open(app, priestOf('k100'))
  await expect(value(panel, 'Mágia Akarata')).toHaveText('34')
  await expect(button(panel, /^Szent fegyver TÉ/)).toContainText('TÉ and VÉ +5')
  for (const [label, text] of [
    ['Kegy', "god's favour"],
    ['Kisszféra', 'The lowest'],
    ['S3', 'four columns'],
    ['About Áldás', 'Kisszféra 12'],
  ]) {
    await button(page, label).click()
    await expect(dialog).toContainText(text)
    await page.keyboard.press('Escape')
  }
  await page.getByLabel('Your god').fill('Arel')
  await expect(button(panel, /^Sólyomalak/)).toBeVisible()
  await expect(button(panel, /A Tanító/)).toBeHidden()

  await page.getByText(/^Still drafts/).click()
  await button(panel, /^Asztrál átok/).click()
  await dialog.getByText('Circumstances').click()
  await dialog.getByLabel('A target without a sheet').check()
  await field(dialog, 'Resistance').fill('37')
  await expect(dialog.locator('.chance')).toHaveText('0%')
  await dialog.getByLabel(/point of Kegy/).check()
  await expect(dialog.locator('.chance')).toHaveText('100%')
  await button(dialog, 'Cast').click()
  await expect(dialog).toContainText('Akarat 37, resistance 37')
  await page.keyboard.press('Escape')
  await expect(field(panel, 'Kegy')).toHaveValue('1')
  await saved(page)
  await goTo(page, 'Table')
  await openTab(page, 'Roll log')
  await expect(loggedRolls(page).filter({ hasText: 'Asztrál átok (Kisszféra 5)' })).toHaveCount(1)
})

test('a k20 mage writes a spell, casts it at a character with real dice, and empties a Rekesz', async ({ app }) => {
  const { page, panel, dialog } = await open(app, { ...mageOf('k20'), caster: undefined }, priestOf('k20'))
  await button(page, 'New spell').click()
  await page.getByLabel("The spell's name").fill('Tűzgolyó')
  await field(page, 'Erősség').fill('7')
  await field(page, 'Komplexitás').fill('13')
  await expect(button(panel, /^Tűzgolyó/)).toContainText('50%')

  await button(panel, /^Tűzgolyó/).click()
  await dialog.getByLabel('Benedek atya', { exact: true }).check()
  await expect(dialog.locator('.chance')).toHaveText('50%')
  await dialog.getByLabel('Benedek atya resists').check()
  await expect(dialog.locator('.chance')).toHaveText('33%')
  await dialog.getByPlaceholder('Komplexitás k10').fill('6')
  await dialog.getByPlaceholder('Akarat k20').fill('8')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText(/= 28\s*\(against 28\)/)
  await expect(dialog.locator('.chance')).toBeHidden()
  await expect(dialog).toContainText('too few full Rekeszek')
  await page.keyboard.press('Escape')
  await saved(page)

  const again = await app.restart()
  await openCharacter(again, 'Ailtas')
  await openTab(again, 'Life, magic')
  await expect(again.getByLabel('E 7', { exact: true })).not.toBeChecked()
  await button(again, 'An hour passes').click()
  await button(again, 'Let it pass').click()
  await expect(again.getByLabel('E 7', { exact: true })).toBeChecked()
})

test('a Szféra that the database holds as a custom skill casts', async ({ app }) => {
  await saved((await open(app, priestOf('k100'))).page)
  await app.stop()
  app.sql(
    "UPDATE character_skills SET skill_id = 'custom-eletero-szfera', name = 'Életerő Szféra' WHERE skill_id = 'eletero-szfera'",
  )
  const page = await app.start()
  await openCharacter(page, 'Benedek atya')
  await openTab(page, 'Life, magic')
  await expect(button(region(page, 'Spells'), /^Regeneráció/)).toContainText('2 ÉP a round')
})

for (const edition of ['k100', 'k20']) {
  test(`${edition} spells are on the sheet and on cards`, async ({ app }) => {
    const files = [priestOf(edition), mageOf(edition)].map((each, index) =>
      app.file(`${index}.json`, characterFile(each)),
    )
    for (const document of ['sheets', 'spells']) {
      const out = join(app.folder, `${document}.pdf`)
      await szilankJson(['pdf', ...files, '--out', out, '--document', document, '--lang', 'en'], {
        printer: app.printer,
      })
      const { text } = await readPdf(out)
      for (const part of ['Level 7: 2 ÉP a round.', 'The KM decides.', 'Domvik', 'Tűzgolyó'])
        expect(text).toContain(squeezed(part))
      expect(text).not.toContain('Sólyomalak')
    }
  })
}
