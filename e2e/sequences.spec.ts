// What a KM does second, twice, or after looking elsewhere.
import { expect, test } from './support/app'
import {
  button,
  chooseFromMenu,
  confirmEdition,
  createCharacter,
  field,
  goTo,
  importCharacters,
  loadSampleParty,
  loggedRolls,
  openCharacter,
  openTab,
  pick,
  pin,
  region,
  roster,
  saved,
  unfold,
} from './support/steps'

const condition = (page, name: string) => page.getByTitle(`Condition of ${name}`)
const undo = (scope) => button(scope, /^Undo: /)

async function wound(scope, boxes: number) {
  await field(scope, 'Amount').fill(String(boxes))
  await button(scope, 'Damage').click()
}

for (const edition of ['k100', 'k20']) {
  test(`${edition}: each Undo says what it takes back, and leaves later changes, after a restart too`, async ({
    app,
  }) => {
    let page = await app.start()
    await loadSampleParty(page, edition)
    const [full] = (await condition(page, 'Horgas Apó').innerText()).split('/').map(Number)
    await pin(page, 'Mászás')
    await condition(page, 'Horgas Apó').click()
    const dialog = page.getByRole('dialog')
    await expect(button(dialog, 'Undo')).toBeDisabled()
    await wound(dialog, 2)
    await expect(undo(dialog)).toContainText('Horgas Apó')
    await field(dialog, 'Amount').click()
    await page.keyboard.type('33')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(field(dialog, 'Amount')).toHaveValue('2')
    await page.keyboard.press('Escape')

    await openCharacter(page, 'Horgas Apó')
    await page.locator('.tabs a[href*=vitals]').click()
    await wound(page, 5)
    page = await app.restart()
    await goTo(page, 'Table')
    await expect(condition(page, 'Horgas Apó')).toContainText(`${full - 7}/`)
    await undo(page).click()
    await expect(condition(page, 'Horgas Apó')).toContainText(`${full - 5}/`)
    await expect(undo(page)).toHaveText('Undo: Pinning Mászás')
  })

  test(`${edition}: the one who was clicked rolls to stay alive, and the dead stay out`, async ({ app }) => {
    let page = await app.start()
    await loadSampleParty(page, edition)
    await page.getByLabel(/^Johanius Krad takes part/).uncheck()
    await condition(page, 'Johanius Krad').click()
    await wound(page.getByRole('dialog'), 99)
    await button(page.getByRole('dialog'), 'Check').click()
    const result = () => region(page, 'The odds of the check')
    await expect(result().getByRole('heading')).toHaveText('Johanius Krad')
    await button(page, 'ÉP').click()

    page = await app.restart()
    await goTo(page, 'Table')
    await expect(page.getByLabel(/^Johanius Krad takes part/)).not.toBeChecked()
    await expect(page.locator('th[aria-sort]')).toHaveText('ÉP')
    await result().getByLabel('Rolled on the table: k6').fill('1')
    await page.keyboard.press('Enter')
    await expect(condition(page, 'Johanius Krad')).toContainText('Dead')
    await expect(result()).toContainText('The dead do not act.')
    await undo(page).click()
    await expect(condition(page, 'Johanius Krad')).toContainText('Dying')
  })
}

test('a typed die is entered once, and a mistaken entry is struck out', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  await pick(page, 'Which skill?', 'Mászás')
  const result = region(page, 'The odds of the check')
  const die = result.getByLabel('Rolled on the table: k10')
  await die.fill('9')
  await button(result, 'Enter').dblclick()
  await die.fill('8')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await openTab(page, 'Roll log')
  await expect(loggedRolls(page).locator('.face')).toHaveText(['8', '9'])
  await loggedRolls(page).first().getByLabel('strike it out').dblclick()
  await expect(loggedRolls(page).first()).toHaveClass(/struck/)
})

test('a double click removes one row, a stepper repeats, and copies get names of their own', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  await openCharacter(page, 'Horgas Apó')
  await openTab(page, 'Skills')
  const rows = page.locator('[data-field^="skills."]')
  const count = await rows.count()
  await rows
    .first()
    .getByLabel(/^Remove/)
    .dblclick()
  await expect(rows).toHaveCount(count - 1)
  const level = rows.first().getByRole('spinbutton')
  const before = Number(await level.inputValue())
  await rows.first().getByLabel('Decrease').dblclick()
  await expect(level).toHaveValue(String(before - 2))
  for (const name of ['(copy)', '(copy 2)', '(copy 3)']) {
    await chooseFromMenu(page, 'More', 'Duplicate')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Horgas Apó ${name}`)
  }
  await chooseFromMenu(page, 'More', 'Archive')
  await expect(page.getByText('is now in the Archive')).toBeVisible()
})

test('a number is what was meant, or the range is named', async ({ app }) => {
  let page = await app.start()
  await button(page, 'New character').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Anna')
  await field(page, 'Level').click()
  await page.keyboard.type('25\n')
  await expect(page.getByRole('dialog')).toContainText(/1.*21/)
  await page.keyboard.press('Escape')
  await button(page, 'Discard').click()

  await createCharacter(page, 'Anna')
  await openTab(page, 'Gear')
  await field(page, 'Gold').click()
  await page.keyboard.type('1 000\n')
  page = await app.restart()
  expect(app.sql("SELECT details ->> '$.money.gold' AS gold FROM characters")).toEqual([{ gold: 1000 }])
  await expect(roster(page).getByRole('link')).toHaveCount(1)
})

test("a shot's results are its own, and nothing of it acts in another campaign", async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  await openTab(page, 'Shot')
  await pick(page, 'A target from the campaign (optional)', 'Ilvana, a bajvívó')
  await unfold(page, 'Aiming, riding and more')
  await field(page, 'Aim (rounds)').fill('1')
  const damage = region(page, 'Damage')
  await damage.getByLabel(/^Rolled on the table/).fill('10')
  await page.keyboard.press('Enter')
  await openTab(page, 'Roll log')
  await openTab(page, 'Shot')
  const mark = button(damage, /Ilvana/)
  await mark.click()
  await expect(mark).toBeDisabled()
  await undo(page).click()
  await expect(mark).toBeEnabled()
  await expect(condition(page, 'Ilvana, a bajvívó')).toHaveText('36/36')

  await page.getByLabel('Shooter', { exact: true }).selectOption({ label: 'Tetves, a tolvaj' })
  await expect(field(page, 'Aim (rounds)')).toHaveValue('0')
  await expect(mark).toBeHidden()
  await field(page, 'Distance (m)').fill('999')
  await expect(damage).toBeHidden()

  await chooseFromMenu(page, /^Campaign/, 'Load the sample party')
  await confirmEdition(page, 'k20', 'Load')
  await expect(region(page, 'The check')).toBeVisible()
  await openTab(page, 'Shot')
  await expect(page.getByPlaceholder('A target from the campaign (optional)')).toBeVisible()
  await expect(field(page, 'Distance (m)')).toHaveValue('15')
})

test('house entries are renamed, told apart by an accent, and brought back after leaving the page', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  await goTo(page, 'Rules and house rules')
  await page.locator('.tabs a[href*=entries]').click()
  const name = async (text: string) => {
    await page.getByRole('dialog').getByLabel('Name').fill(text)
    await page.keyboard.press('Enter')
  }
  for (const text of ['Kör', 'Kór']) {
    await button(page, 'New skill').click()
    await name(text)
  }
  await button(page, 'Rename Kör').click()
  await name('Karika')
  await button(page, 'Remove Kór').click()
  await saved(page)
  await goTo(page, 'Table')
  await goTo(page, 'Rules and house rules')
  await page.locator('.tabs a[href*=entries]').click()
  await undo(page).click()
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Karika', 'Kór'])
})

test('a szituáció is overwritten only when asked to', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  for (const skill of ['Mászás', 'Lexikum']) {
    await pick(page, 'Which skill?', skill)
    await button(page, 'Save as a szituáció').click()
    await page.getByLabel('Name of the szituáció').fill('Fal')
    await page.keyboard.press('Enter')
  }
  await button(page.getByRole('dialog'), 'Overwrite').click()
  await saved(page)
  expect(app.sql("SELECT table_state ->> '$.situations[#-1].setup.skill.id' AS skill FROM campaigns")).toEqual([
    { skill: 'lexikum' },
  ])
})

test('an error leaves with its screen, and a term of unknown source in the log is plain text', async ({ app }) => {
  let page = await app.start()
  await loadSampleParty(page)
  await pick(page, 'Which skill?', 'Mászás')
  await button(region(page, 'The odds of the check'), 'Roll').click()
  await saved(page)
  await app.stop()
  app.sql(`UPDATE roll_log SET details = json_set(details, '$.dice[0].terms[0]', json('{"source":"moon","amount":1}'))`)
  page = await app.start()
  await app.willSave('no/such/folder.json')
  await chooseFromMenu(page, /^Campaign/, 'Export the campaign for me')
  await button(page, 'Export to a file').click()
  const error = page.locator('.notices .error')
  await expect(error).toContainText('cannot be written')
  await goTo(page, 'Table')
  await expect(error).toBeHidden()
  await openTab(page, 'Roll log')
  await loggedRolls(page).locator('.explained').click()
  await expect(page.locator('.breakdown')).toContainText('moon')
})

test("a house entry's links go with it", async ({ app }) => {
  const page = await app.start()
  const houseRules = {
    skills: [{ id: 'custom-sakk', name: 'Sakk', category: 'szekunder' }],
    links: [{ skill: 'custom-sakk', fortely: 'heraldika', kind: 'normal' }],
  }
  await importCharacters(app, { name: 'Anna', houseRules })
  expect(app.sql('SELECT skill_id FROM house_links')).toHaveLength(1)
  await goTo(page, 'Rules and house rules')
  await page.locator('.tabs a[href*=entries]').click()
  await button(page, 'Remove Sakk').click()
  await saved(page)
  expect(app.sql('SELECT skill_id FROM house_links')).toEqual([])
})
