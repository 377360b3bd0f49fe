import { expect, test } from './support/app'
import { USUAL, USUAL_K20 } from './support/characters'
import {
  button,
  field,
  goTo,
  importCharacters,
  pick,
  playCharacter,
  region,
  saved,
  value,
  unfold,
} from './support/steps'

const PICKER = 'A status, or a name for your own effect'
const tagsOf = (page, name: string) => page.getByRole('list', { name: `Effects on ${name}` }).locator('.effect-tag')
const dialogOf = (page) => page.getByRole('dialog', { name: 'Statuses and effects' })

test('statuses are given to the party, changed on their tags, counted in a check and removed', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { ...USUAL_K20, name: 'Anna' }, { ...USUAL_K20, name: 'Béla' })
  await goTo(page, 'Table')
  const dialog = dialogOf(page)
  const result = page.locator('.result')

  await button(page, 'Effects').click()
  await pick(page, PICKER, 'Szellemi (2) Eltompultság')
  await expect(dialog).toContainText('Hátrány-1: mental checks, social checks, casting')
  await button(dialog, 'Give to 2').click()
  for (const name of ['Anna', 'Béla']) await expect(tagsOf(page, name)).toHaveText(['Szellemi (2)'])

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('textbox').fill('Inspirált')
  await expect(page.getByRole('option').first()).toContainText('Hangulat (2)')
  await page.keyboard.press('Enter')
  await dialog.getByRole('checkbox', { name: 'Béla' }).uncheck()
  await button(dialog, 'Give').click()

  await tagsOf(page, 'Béla').click()
  const details = page.getByRole('dialog', { name: /^Szellemi/ })
  await details.getByRole('radio', { name: /Delírium/ }).check()
  await details.getByLabel('Lasts').selectOption({ label: 'hours' })
  await field(details, 'Left').fill('8')
  await details.getByRole('checkbox', { name: /^Secret/ }).check()
  await page.keyboard.press('Escape')
  await expect(tagsOf(page, 'Béla')).toHaveText(['Szellemi (3) · 8 hours'])
  await expect(tagsOf(page, 'Béla').getByRole('img', { name: 'Secret' })).toBeVisible()

  await playCharacter(page, 'Anna')
  await button(page, 'Roll Mászás').click()
  await unfold(result, 'How it adds up')
  await expect(result.locator('.terms').first()).not.toContainText(/Szellemi|Hangulat/)
  await page.getByRole('checkbox', { name: /creative work/ }).check()
  await expect(result.locator('.terms').first()).toContainText(/Hangulat \(2\)\s*Előny\+1/)
  await unfold(region(page, 'Rolling from the sheet'), 'More options')
  await page.getByRole('checkbox', { name: 'Mental' }).check()
  await expect(result.locator('.terms').first()).toContainText(/Szellemi \(2\)\s*Hátrány-1/)

  await goTo(page, 'Table')
  await button(page, 'Effects').click()
  await button(dialog, 'Remove Hangulat (2)').click()
  await button(dialog, 'Undo: Anna: −Hangulat (2)').click()
  await expect(button(dialog, 'Remove Hangulat (2)')).toBeVisible()
  await button(dialog, 'Remove Szellemi (2)').click()
  await page.keyboard.press('Escape')
  await expect(tagsOf(page, 'Anna')).toHaveText(['Hangulat (2)'])
})

test("k100: the KM's own effect changes a value, and its tag removes it from the condition dialog", async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, USUAL)
  await page.keyboard.press('ControlOrMeta+b')
  const ve = Number(await value(page, 'Current VÉ').innerText())
  const dialog = dialogOf(page)

  await button(page, 'Effect').click()
  await button(dialog, 'Own effect').click()
  await expect(dialog.getByLabel('Name of the effect')).toBeFocused()
  await page.keyboard.type('Sárban áll')
  await dialog.getByLabel('Applies to').selectOption({ label: 'VÉ' })
  await field(dialog, 'Amount').fill('-10')
  await page.keyboard.press('Enter')
  await expect(value(page, 'Current VÉ')).toHaveText(String(ve - 10))
  await saved(page)

  await button(page, 'Blows, healing…').click()
  await tagsOf(page.getByRole('dialog'), USUAL.name).click()
  const details = page.getByRole('dialog', { name: 'Sárban áll' })
  await expect(details).toContainText('-10: VÉ')
  await details.getByLabel('Source').pressSequentially('Mocsár')
  await expect(details.getByLabel('Source')).toHaveValue('Mocsár')
  await button(details, 'Remove').click()
  await page.keyboard.press('Escape')
  await expect(value(page, 'Current VÉ')).toHaveText(String(ve))
})
