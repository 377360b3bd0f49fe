import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { workbook9 } from '../shared/k20/spreadsheet/testing/workbook'
import { odsOf } from '../src-main/files/testing/ods'
import { ROOT, expect, test } from './support/app'
import { readPdf } from './support/pdf'
import {
  button,
  chooseForImport,
  chooseFromMenu,
  chooseFromNativeMenu,
  field,
  goTo,
  loadSampleParty,
  openCharacter,
  openTab,
  pick,
  rail,
  region,
  roster,
  value,
  unfold,
} from './support/steps'

const builderFile = (name: string) => join(ROOT, 'shared/k20/builder/fixtures', name)
const names = (page) => roster(page).locator('b')

test('a k20 party is imported beside a k100 campaign, levelled up, rolled for and printed', async ({ app }) => {
  let page = await app.start()
  await loadSampleParty(page, 'k100')
  const spreadsheet = app.file('Táblázatos.ods', odsOf(workbook9({ harcmodorok: [['Kardvívás', 3]] })))
  const dialog = await chooseForImport(app, spreadsheet, builderFile('03.builder.json'))
  await expect(dialog).toContainText('This is for the k20 edition, and the open campaign is k100.')
  await dialog.getByLabel('Campaign name').fill('Húszas')
  await button(dialog, 'Import (2)').click()
  await expect(names(page)).toHaveText(['Dorn Kőpajzs', 'Próba'])

  await openCharacter(page, 'Dorn Kőpajzs')
  await expect(value(rail(page), 'ÉP')).toHaveText('44')
  await button(page, 'Level up').click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /level 6/ })
    .click()
  await openTab(page, 'Skills')
  await pick(page, 'Add a skill', 'Zárnyitás')
  await field(page, 'Zárnyitás').fill('3')

  await goTo(page, 'Table')
  await pick(page, 'Which skill?', 'Zárnyitás')
  await page.getByRole('radio', { name: 'Ügyesség' }).check()
  await page.getByRole('radio', { name: /^9 / }).check()
  await page.getByTitle('Let Dorn Kőpajzs roll').click()
  const result = region(page, 'The odds of the check')
  await expect(result).toContainText('60%')
  await unfold(page, 'Circumstances and modifiers')
  await page.getByRole('radio', { name: 'Hátrány-1' }).check()
  await expect(result).toContainText('36%')
  const dice = result.getByLabel('Rolled on the table: k10')
  await dice.first().fill('9')
  await dice.last().fill('4')
  await button(result, 'Enter').click()
  await expect(result).toContainText(/Failure.*= 8/s)

  await openCharacter(page, 'Dorn Kőpajzs')
  const path = await app.willSave('dorn.pdf')
  await chooseFromNativeMenu(app, 'print')
  await button(page, 'Save as PDF').click()
  await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
  expect((await readPdf(path)).pages[0].text).toMatch(/DornKőpajzs.*k20/s)

  page = await app.restart()
  await openCharacter(page, 'Dorn Kőpajzs')
  await expect(field(page, 'Level')).toHaveValue('6')
  await goTo(page, 'Table')
  await openTab(page, 'Roll log')
  await expect(region(page, 'Roll log')).toContainText(/Failure\s*Dorn Kőpajzs\s*Zárnyitás \+ Ügyesség/)
  await chooseFromMenu(page, /^Campaign/, 'Sample party (k100)')
  await openCharacter(page, 'Tetves, a lövész')
  await expect(value(rail(page), 'Nyílpuska CÉ')).toHaveText('11')
})

test('a share link pasted into the window is offered, and a cut one is refused', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  const link = readFileSync(builderFile('03.link.txt'), 'utf8').trim()
  const paste = (text: string) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', pasted)
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    }, text)
  const dialog = page.getByRole('dialog', { name: 'Import' })
  await paste(link.slice(0, -40))
  await expect(dialog.getByRole('alert')).toContainText('link')
  await page.keyboard.press('Escape')
  await paste(`Itt a karakterem: ${link} Szia!`)
  await button(dialog, 'Import (1)').click()
  await expect(names(page)).toHaveCount(7)
})
