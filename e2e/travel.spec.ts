// Characters that leave and come back, and those that change editions.
import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { USUAL } from './support/characters'
import { szilankJson } from './support/command'
import {
  button,
  characterFile,
  chooseForImport,
  chooseFromMenu,
  dropFile,
  field,
  importCharacters,
  loadSampleParty,
  openCharacter,
  openTab,
  roster,
  saved,
  undoFromNotice,
} from './support/steps'

const paste = (page, text: string) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', pasted)
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, text)
const names = (page) => roster(page).locator('b')

test('a shared character gets loot and a wound, comes back levelled up, and has all three', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  await openCharacter(page, 'Horgas Apó')
  await chooseFromMenu(page, 'More', 'Share to a phone')
  await button(page, 'Copy the link').click()
  await expect.poll(() => app.inMain(({ clipboard }) => clipboard.readText())).toContain('#')
  const link = await app.inMain(({ clipboard }) => clipboard.readText())
  await page.keyboard.press('Escape')

  await openTab(page, 'Gear')
  await field(page, 'Gold').fill('25')
  await page.locator('.tabs a[href*=vitals]').click()
  await field(page, 'Amount').fill('4')
  await button(page, 'Damage').click()

  // What the player does on the phone.
  const phone = app.file('phone.json', '')
  await szilankJson(['export', app.file('link.txt', link), '--as', 'web-builder', '--out', phone])
  const levelled = app.file('levelled.json', { ...JSON.parse(readFileSync(phone, 'utf8')), tsz: 7, CM: 7 })
  await paste(page, (await szilankJson(['export', levelled, '--as', 'link'])).link)

  const dialog = page.getByRole('dialog', { name: 'Import' })
  await expect(dialog.getByRole('group', { name: 'What comes in' }).locator('label')).toHaveText([
    /Level:\s+6\s+7/,
    /CM:\s+6\s+7/,
  ])
  const kp = async () => Number(/(-?\d+) KP left/.exec(await dialog.getByRole('status').innerText())![1])
  const withCm = await kp()
  await dialog.getByRole('checkbox', { name: /^CM/ }).uncheck()
  await expect.poll(kp).toBe(withCm + 6)
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/merge.png` })
  await button(dialog, 'Import (1)').click()
  await expect(dialog).toBeHidden()
  const stored = () =>
    app.sql(
      "SELECT level, details ->> 'cm' AS cm, details ->> '$.money.gold' AS gold, details ->> '$.wounds.ep' AS ep FROM characters WHERE name = 'Horgas Apó'",
    )
  expect(stored()).toEqual([{ level: 7, cm: 6, gold: 25, ep: 4 }])
  await button(page, 'Undo: Importing Horgas Apó').click()
  await expect.poll(stored).toEqual([{ level: 6, cm: 6, gold: 25, ep: 4 }])
})

test('files that come while the dialog is open join it, and cancelling forgets them', async ({ app }) => {
  const page = await app.start()
  const [anna, bela] = ['Anna', 'Béla'].map((name) => app.file(`${name}.json`, characterFile({ name })))
  const dialog = await chooseForImport(app, anna)
  await expect(button(dialog, 'Import (1)')).toBeVisible()
  await dropFile(page, bela)
  await expect(button(dialog, 'Import (2)')).toBeVisible()
  await page.keyboard.press('Escape')
  await dropFile(page, bela)
  await button(dialog, 'Import (1)').click()
  await expect(names(page)).toHaveText(['Béla'])
})

test('a k100 file dropped on a k20 campaign is offered as a reviewed copy', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  await dropFile(page, app.file('old.json', characterFile(USUAL)))
  await button(page, 'Convert for this campaign (k20)…').click()
  const dialog = page.getByRole('dialog', { name: 'Conversion from k100 to k20' })
  await expect(dialog).toContainText('Összpontosítás')
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/convert.png` })
  await button(dialog, 'Make the copy (1)').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(USUAL.name)
  await expect(names(page)).toHaveCount(7)
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('a whole campaign is converted as a copy, in one action', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, USUAL, { name: 'Anna', kind: 'njk', scene: 'Kapu' })
  const rows = () =>
    app.sql('SELECT c.edition, count(*) AS count FROM characters c WHERE NOT deleted GROUP BY 1 ORDER BY 1')
  await chooseFromMenu(page, /^Campaign/, 'Convert to k20…')
  await button(page, 'Make the copy (2)').click()
  await expect(button(page, /^Campaign/)).toContainText('k20')
  expect(rows()).toEqual([
    { edition: 'k100', count: 2 },
    { edition: 'k20', count: 2 },
  ])
  const cast = `SELECT edition, name FROM scenes s JOIN characters c
    ON c.id = listed ->> '$.cast[0]' AND c.campaign_id = s.campaign_id ORDER BY edition`
  expect(app.sql(cast)).toEqual(['k100', 'k20'].map((edition) => ({ edition, name: 'Anna' })))
  await undoFromNotice(page)
  await expect(button(page, /^Campaign/)).toContainText('k100')
  expect(rows()).toEqual([{ edition: 'k100', count: 2 }])
})

test('undoing the import of the only campaign leads back to the start', async ({ app }) => {
  const page = await app.start()
  const campaign = { format: 'szilank-campaign', version: 1, name: 'Egyetlen', characters: [{ name: 'Anna' }] }
  await button(await chooseForImport(app, app.file('campaign.json', campaign)), 'Import (1)').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Table')
  await undoFromNotice(page)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Szilánk Karakterlap')
  await expect(names(page)).toHaveCount(0)
})

test('a campaign that comes back names each change, shows a clash whole, and can keep both texts', async ({ app }) => {
  const [id, anna, bela, evening, trap] = [1, 2, 3, 4, 5].map((n) => `00000000-0000-4000-8000-00000000000${n}`)
  const sides = [{ name: 'Csapat' }, { name: 'Ellenfelek' }]
  const entry = (text: string) => ({ id: evening, date: '2026-03-01', title: 'A malom', text })
  const [ours, theirs] = ['A molnár hazudott. ', 'Éjjel leégett a csűr. '].map((text) => text.repeat(9).trim())
  const campaign = (name: string, characters: object[], journal: object[], encounters: object[]) =>
    app.file(name, {
      format: 'szilank-campaign',
      version: 1,
      id,
      name: 'Észak',
      characters,
      table: { journal, encounters },
    })
  const party = [
    { id: anna, name: 'Anna' },
    { id: bela, name: 'Béla' },
  ]
  const page = await app.start()
  const first = campaign('first.json', party, [entry('Kezdet')], [{ id: trap, name: 'Csapda', sides }])
  await button(await chooseForImport(app, first), 'Import (2)').click()
  await openCharacter(page, 'Béla')
  await openTab(page, 'Gear')
  await field(page, 'Gold').fill('25')
  await saved(page)
  app.sql(`UPDATE diary_entries SET details = json_set(details, '$.text', '${ours}')`)

  const wolf = { id: 1, character: anna, name: 'Farkas', number: 1, side: 1 }
  const back = campaign(
    'back.json',
    [{ ...party[0], equipment: [{ name: 'Kötél' }] }],
    [
      entry(theirs),
      { id: anna, date: '2026-03-08', title: 'A rév', text: 'Átkeltek a folyón.\nA révész két ezüstöt kért.' },
    ],
    [
      { id: trap, name: 'Csapda', sides, fighters: [wolf] },
      { id: bela, name: 'Rajtaütés', sides, fighters: [wolf] },
    ],
  )
  const dialog = await chooseForImport(app, back)
  const clashes = dialog.getByRole('group', { name: 'Changed on both sides' })
  await expect(clashes.getByRole('definition')).toHaveText([
    /changed here since: Gold: 25/,
    /deleted/,
    new RegExp(ours),
    new RegExp(theirs),
  ])
  await expect(dialog.getByRole('group', { name: 'What comes in' }).locator('label')).toHaveText([
    /Journal: A rév.*két ezüstöt/s,
    /Encounter: Csapda.*Farkas 1/s,
    /Encounter: Rajtaütés.*Farkas 1/s,
    /Kötél/,
  ])
  await clashes.getByRole('radio', { name: 'Both' }).check()
  await expect(clashes.getByRole('definition')).toHaveCount(5)
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/merge-campaign.png` })
  await button(dialog, 'Import (1)').click()
  await expect(dialog).toBeHidden()
  await expect(names(page)).toHaveText(['Anna', 'Béla'])
  expect(app.sql("SELECT details ->> 'text' AS text FROM diary_entries")[0].text).toBe(`${ours}\n\n${theirs}`)
  expect(app.sql('SELECT name FROM encounters')).toEqual([{ name: 'Csapda' }, { name: 'Rajtaütés' }])
})
