import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { cutTexts, overflowing } from './support/overflow'
import {
  button,
  chooseFromMenu,
  chooseFromNativeMenu,
  field,
  goTo,
  loadSampleParty,
  loggedRolls,
  openCharacter,
  openTab,
  pick,
  playCharacter,
  region,
  roster,
  saved,
  value,
} from './support/steps'

const PARTIES = {
  k100: ['Johanius Krad', 'Horgas Apó', 'Ilvana, az építész', 'Füge, a gépész'],
  k20: ['Johanius Krad', 'Horgas Apó', 'Ilvana, a bajvívó', 'Lord Gustav'],
}
type EditionId = keyof typeof PARTIES

const fighters = (page: Page) => page.getByRole('table', { name: 'Fighters' })
const turn = (page: Page) => region(page, 'On turn')
const onTurn = (page: Page) => fighters(page).locator('[aria-current] .who')
const rowOf = (page: Page, name: string) =>
  fighters(page)
    .getByRole('row')
    .filter({ has: button(page, name) })
const lastBlow = (page: Page) => region(page, 'Just now')
const sides = (page: Page) => page.getByRole('list', { name: 'Sides' })
const target = (page: Page) => turn(page).getByLabel('Target', { exact: true }).locator(':checked')
const everyFighter = (page: Page) => fighters(page).getByRole('row').allInnerTexts()

async function add(page: Page, name: string, count?: number) {
  await pick(page, 'Add a fighter', name)
  if (count) await field(page, 'How many?').fill(String(count))
  await button(page, 'Add').click()
}

async function prepare(app: App, edition: EditionId) {
  const page = await app.start()
  await app.resize(1280, 720)
  await loadSampleParty(page, edition)
  await button(page, 'New creature or pack').click()
  await button(page.getByRole('dialog'), 'Create').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await goTo(page, 'Fight')
  await button(page, 'New encounter').click()
  for (const name of PARTIES[edition]) await add(page, name)
  await button(page, 'Start the fight').click()
  await expect(page.locator('.notices')).toContainText('There is nobody on this side: Foes.')
  await add(page, 'Wolf', 6)
  return page
}

/** Johanius is first, by the KM's word. */
async function begin(page: Page) {
  await inDialogOf(page, 'Johanius Krad', async (dialog) => {
    await dialog.getByText('The KM overrules').click()
    await dialog.getByRole('textbox', { name: 'KÉ', exact: true }).fill('90')
    await button(dialog, 'Apply').click()
  })
  await button(page, 'Start the fight').click()
  await expect(page.getByLabel('Initiative: Johanius Krad')).toBeFocused()
  await page.keyboard.type('7\n')
  await expect(page.getByLabel('Initiative: Horgas Apó')).toBeFocused()
  await button(page, 'Begin the round').click()
  await expect(onTurn(page)).toHaveAccessibleName('Johanius Krad')
}

async function inDialogOf(page: Page, name: string, work: (dialog: ReturnType<Page['locator']>) => Promise<void>) {
  await button(fighters(page), name).click()
  await work(page.getByRole('dialog'))
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Presses whatever the fight asks for next, and tells whether it goes on. */
async function playOn(page: Page) {
  // The dice may leave a character dying, whom the KM then stabilises.
  const ending = page.getByRole('dialog', { name: 'End the fight' })
  if (await ending.isVisible()) {
    for (const box of await ending.getByRole('checkbox').all()) await box.check()
    await button(ending, 'End the fight').click()
    return false
  }
  await page.locator('.work .primary').first().dispatchEvent('click')
  return (await page.locator('.work .primary').count()) > 0
}

for (const edition of ['k100', 'k20'] as const) {
  test(`four fight six to the end, across a restart, and undo restores every fighter: ${edition}`, async ({ app }) => {
    test.slow()
    let page = await prepare(app, edition)
    await begin(page)
    await expect(button(turn(page), 'Roll')).toBeInViewport({ ratio: 1 })
    const atFirst = await everyFighter(page)

    const steps = 7
    for (let step = 0; step < steps; step += 1) await playOn(page)
    const midway = await everyFighter(page)
    expect(midway).not.toEqual(atFirst)
    await saved(page)
    page = await app.restart()
    await button(page, 'Back to the fight: Encounter 1, round 1').click()
    await expect.poll(() => everyFighter(page)).toEqual(midway)

    for (let step = 0; step < steps; step += 1) {
      await button(page, /^Undo: /).dispatchEvent('click')
      await saved(page)
    }
    await expect.poll(() => everyFighter(page)).toEqual(atFirst)
    await expect(onTurn(page)).toHaveAccessibleName('Johanius Krad')

    while (await playOn(page));
    await expect(page.getByRole('heading', { name: 'The fight is over' })).toBeVisible()
    await expect(sides(page)).toContainText(/0\/[46] standing/)
    const life = /\d+\/\d+/.exec(await rowOf(page, 'Horgas Apó').locator('.life').innerText())![0]
    await goTo(page, 'Table')
    await expect(page.getByTitle('Condition of Horgas Apó')).toContainText(life)
  })
}

test('by keyboard a miss is one typed die and a hit two, even across a restart, each one entry of the log', async ({
  app,
}) => {
  let page = await prepare(app, 'k20')
  await begin(page)
  const ve = await value(page, 'Wolf 1 VÉ').innerText()
  await expect(button(turn(page), 'Roll')).toBeFocused()
  await turn(page).getByText('The KM overrules').click()
  await turn(page)
    .getByRole('textbox', { name: 'TÉ', exact: true })
    .fill(String(Number(ve) - 10))
  await expect(turn(page)).toContainText('55%')
  await button(turn(page), 'Roll').focus()
  await page.keyboard.type('2\n')
  await expect(lastBlow(page)).toContainText(/Johanius Krad → Wolf 1 .*misses, -\d VÉ, KM: TÉ/)
  await expect(value(page, 'Wolf 1 VÉ')).not.toHaveText(ve)

  await button(page, /^Undo: /).click()
  await expect(value(page, 'Wolf 1 VÉ')).toHaveText(ve)
  await turn(page).getByRole('textbox', { name: 'TÉ', exact: true }).fill(ve)
  await button(turn(page), 'Roll').focus()
  await page.keyboard.type('19\n')
  await expect(turn(page)).toContainText('So far: 19')
  await chooseFromNativeMenu(app, 'undo')
  await expect(turn(page)).not.toContainText('So far')
  await expect(onTurn(page)).toHaveAccessibleName('Johanius Krad')
  await page.keyboard.type('9\n')
  await expect(turn(page)).toContainText('Next: Damage')
  await expect(turn(page).getByPlaceholder('Damage k20')).toBeFocused()
  await saved(page)
  page = await app.restart()
  await goTo(page, 'Fight')
  await expect(turn(page)).toContainText('So far: 9. Next: Damage')
  await expect(turn(page).getByRole('textbox', { name: 'TÉ', exact: true })).toHaveValue(ve)
  await turn(page).getByPlaceholder('Damage k20').focus()
  await page.keyboard.type('12\n')
  await expect(lastBlow(page)).toContainText(/hits, -\d+ ÉP.*margin 9 \(\+3 SP\)/)
  await saved(page)
  await page.reload()
  await expect(button(lastBlow(page), 'Reroll for a Szilánk')).toBeVisible()
  await goTo(page, 'Table')
  await openTab(page, 'Roll log')
  await expect(loggedRolls(page), 'the fight is one entry').toHaveCount(0)
  await button(region(page, 'Roll log'), /Fight: /).click()
  await expect(loggedRolls(page).filter({ hasText: /→ Wolf 1/ })).toHaveCount(1)
  await expect(loggedRolls(page).filter({ hasText: /Initiative: Johanius Krad \(\d+ \+ 7 = / })).toHaveCount(1)
})

test('the side bar gives way, the list is in turn order, and the keyboard aims a blow whose outcome is the largest thing', async ({
  app,
}) => {
  const page = await prepare(app, 'k20')
  await begin(page)
  await expect(roster(page)).toBeHidden()
  const initiatives = (await fighters(page).locator('.initiative').allInnerTexts()).map(Number)
  expect(initiatives).toHaveLength(10)
  expect(initiatives).toEqual(initiatives.toSorted((first, other) => other - first))

  const wolves = await fighters(page).locator('.foe .who').allInnerTexts()
  await button(page, `Target: ${wolves[0]}`).press('Enter')
  await expect(button(turn(page), 'Roll')).toBeFocused()
  await page.keyboard.press('ArrowUp')
  await expect(target(page)).toHaveText(wolves[5])
  await onTurn(page).press('ArrowDown')
  await expect(fighters(page).locator('.who').nth(1)).toBeFocused()
  await page.keyboard.press('Escape')
  await page.keyboard.type('15\n')
  await expect(turn(page)).toContainText('Next: Damage')
  await page.keyboard.type('5\n')

  await expect(lastBlow(page)).toHaveClass(/good/)
  await expect(lastBlow(page).locator('.headline')).toHaveText(/^Hit\s*-\d+ ÉP/)
  await expect(lastBlow(page)).toBeInViewport({ ratio: 1 })
  await expect(rowOf(page, wolves[5]).locator('.loss')).toHaveText(/^-\d+ ÉP/)
  const sizeOf = (selector: string) =>
    page.locator(selector).evaluate((own) => parseFloat(getComputedStyle(own).fontSize))
  expect(await sizeOf('.verdict')).toBeGreaterThan(Math.max(await sizeOf('h1'), await sizeOf('.chance')))
  await expect(page.locator('.steps .undo')).toContainText('Undo: Johanius Krad → Wolf')

  expect([...(await overflowing(page)), ...(await cutTexts(page))]).toEqual([])

  await button(page, 'Show the side bar').click()
  await expect(roster(page)).toBeVisible()
  await button(page, 'Hide the side bar').click()
  await goTo(page, 'Table')
  await expect(roster(page)).toBeVisible()
})

test('tactics, a Manőver, a latecomer and a fall leave the turn where it is', async ({ app }) => {
  const page = await prepare(app, 'k20')
  await begin(page)
  const te = Number(await value(page, 'Johanius Krad TÉ').innerText())
  await pick(page, 'Tactic, situation or status', 'Támadó')
  await expect(value(page, 'Johanius Krad TÉ')).toHaveText(String(te + 1))
  await pick(page, 'Tactic, situation or status', 'Védő')
  await expect(turn(page).getByRole('alert')).toHaveText(
    'Védő and Támadó do not go together: Védő goes only with 1 támadás, Érintő.',
  )

  await button(page, 'A latecomer').click()
  await add(page, 'Wolf')
  await inDialogOf(page, 'Horgas Apó', async (dialog) => {
    await button(dialog, 'Falls').click()
    await page.keyboard.press('Escape')
  })
  await expect(sides(page)).toContainText('7/7 standing')
  await expect(sides(page)).toContainText('3/4 standing')
  await expect(onTurn(page)).toHaveAccessibleName('Johanius Krad')

  await button(turn(page), 'Drop Támadó').click()
  // A wolf has no weapon to lose.
  await expect(turn(page).getByLabel('What do they do?')).not.toContainText('Lefegyverzés')
  await turn(page).getByLabel('What do they do?').selectOption('Csonkolás')
  await turn(page).getByLabel('How?').selectOption('A leg')
  await expect(turn(page).getByRole('textbox', { name: 'Nehézség' })).toHaveAttribute('placeholder', '10')
  await expect(turn(page)).toContainText('Ellenpróba')
  await button(turn(page), 'Roll').click()
  await expect(region(page, 'The story of the fight')).toBeVisible()
  await expect(button(page, /^Undo: .*Csonkolás/)).toBeVisible()

  await inDialogOf(page, 'Lord Gustav', async (dialog) => {
    await dialog.getByRole('combobox', { name: 'Tactic, situation or status' }).fill('Teljes védekezés')
    await page.keyboard.press('Enter')
    await expect(button(dialog, 'Drop Teljes védekezés')).toBeVisible()
    await button(dialog, 'Attack out of turn').click()
  })
  await turn(page).getByLabel('What do they do?').selectOption('Kibontakozás')
  await button(turn(page), 'Roll').click()
  await expect(button(page, /^Undo: Lord Gustav.*Kibontakozás/)).toBeVisible()
})

test('the odds come from a worker, go with a change, and the encounter is exported only with the KM’s notes', async ({
  app,
}) => {
  const page = await prepare(app, 'k20')
  const odds = region(page, 'The odds')
  await button(odds, 'Work it out').click()
  await expect(odds.locator('.banner')).toContainText(/\d+ × Wolf: their side wins/, { timeout: 60_000 })
  const [, count, chance] = /(\d+) × Wolf: their side wins (.*%)/.exec(await odds.locator('.banner').innerText())!
  await button(odds, 'Make it so many').click()
  await button(odds, 'Play it out 10,000 times').click()
  await expect(odds).toContainText('10,000 fights played', { timeout: 60_000 })
  await expect(odds.locator('.win').last()).toHaveText(chance)
  await add(page, 'Wolf', 96 - Number(count))
  await expect(odds).not.toContainText('fights played')
  await button(odds, 'Play it out 10,000 times').click()
  await button(odds, 'Stop').click()
  await expect(odds.getByRole('progressbar')).toBeHidden()

  async function exported(name: string, whom: string) {
    const path = await app.willSave(name)
    await chooseFromMenu(page, /^Campaign/, `Export the campaign for ${whom}`)
    await button(page, 'Export to a file').click()
    await expect(page.getByText(path)).toBeVisible()
    return JSON.parse(readFileSync(path, 'utf8')).table.encounters
  }
  expect(await exported('players.json', 'the players')).toBeUndefined()
  expect((await exported('km.json', 'me'))[0].fighters).toHaveLength(100)
})

test('a shot takes the same steps, and the play view strikes a blow', async ({ app }) => {
  const page = await prepare(app, 'k100')
  await add(page, 'Tetves, a lövész')
  await begin(page)
  await inDialogOf(page, 'Tetves, a lövész', async (dialog) => {
    await dialog.getByLabel('Weapon').selectOption('Nyílpuska')
    await button(dialog, 'Attack out of turn').click()
  })
  await expect(turn(page)).toContainText(/CÉ -?\d+ \+ k100 ≥ VÉ/)
  await expect(turn(page)).toContainText('conditions: In melee')
  await turn(page).getByText('The KM overrules').click()
  await turn(page).getByRole('textbox', { name: 'CÉ', exact: true }).fill('12')
  await expect(turn(page)).toContainText('CÉ 12 + k100 ≥ VÉ')
  await turn(page).getByLabel('The target tries to dodge').check()
  await expect(turn(page)).toContainText('The dodge works 33% of the time')
  await button(turn(page), 'Roll').click()
  await expect(lastBlow(page)).toContainText('Tetves, a lövész → Wolf')
  await expect(onTurn(page)).toHaveAccessibleName('Johanius Krad')

  await openCharacter(page, 'Johanius Krad')
  await button(page, 'Play').click()
  await button(page, 'Attack').click()
  await pick(page, 'Target', 'Wolf')
  await button(page.locator('.drawer'), 'Roll').click()
  await expect(region(page.locator('.drawer'), 'Just now')).toContainText(/Johanius Krad → Wolf .*(hits|misses)/)
})

test('the dying are asked one at a time, and can be stabilised or rolled for together', async ({ app }) => {
  const page = await prepare(app, 'k20')
  await begin(page)
  for (const name of ['Wolf 1', 'Wolf 2', 'Wolf 3'])
    await inDialogOf(page, name, async (dialog) => {
      const [, boxes] = /\/(\d+)/.exec((await page.locator('.foe .life').last().textContent())!)!
      await dialog.getByText('The KM overrules').click()
      await dialog.getByRole('textbox', { name: 'ÉP wounds', exact: true }).last().fill(boxes)
      await button(dialog, 'Apply').click()
    })
  const nextRound = button(page, 'Next round')
  while (!(await nextRound.isVisible())) await button(page, 'Sits the round out').dispatchEvent('click')
  await nextRound.click()
  await expect(region(page, 'Wolf 1')).toContainText('Yet to check: Wolf 2, Wolf 3')
  await button(page, 'Stabilise them').click()
  await expect(rowOf(page, 'Wolf 1')).toContainText('Dying, but stable')
  await button(region(page, 'Wolf 2'), 'Roll for every NJK').click()
  await expect(button(page, 'Stabilise them')).toBeHidden()
  await button(page, 'Undo: Roll for every NJK').click()
  await expect(region(page, 'Wolf 2')).toContainText('Yet to check: Wolf 3')
})

test('wolves form up and a knight mounts, and a wound healed on the sheet is healed in the fight', async ({ app }) => {
  const page = await prepare(app, 'k20')
  await chooseFromMenu(page, 'Encounter actions', 'Form up')
  for (const name of ['Wolf 1', 'Wolf 2', 'Wolf 3'])
    await page.getByRole('dialog').getByRole('checkbox', { name }).check()
  await button(page.getByRole('dialog'), 'Form up').click()
  await expect(rowOf(page, 'Formation')).toContainText('3 heads')
  await expect(button(fighters(page), 'Wolf 1')).toBeHidden()

  await inDialogOf(page, 'Lord Gustav', async (dialog) => {
    await pick(page, 'Tactic, situation or status', 'Lovas harc')
    await expect(dialog.getByText('Harm from elsewhere')).toBeHidden()
    await page.keyboard.press('Escape')
  })
  await button(page, 'Start the fight').click()
  await inDialogOf(page, 'Lord Gustav', async (dialog) => {
    await dialog.getByText('Harm from elsewhere').click()
    await dialog.getByRole('textbox', { name: 'ÉP wounds' }).fill('3')
    await button(dialog, 'Mark it').click()
  })
  await expect(rowOf(page, 'Lord Gustav')).toContainText(/2 penge.*Lovas harc.*37\/40/s)
  await goTo(page, 'Table')
  await page.getByTitle('Condition of Lord Gustav').click()
  await field(page, 'Amount').fill('3')
  await button(page, 'Heal').click()
  await button(page.getByRole('dialog'), 'Close').click()
  await goTo(page, 'Fight')
  await expect(rowOf(page, 'Lord Gustav')).toContainText('40/40')
  await expect(lastBlow(page)).toContainText('Lord Gustav is healed')
})

test('a bad overrule stops the blow, and the undo of a blow comes back to its chosen target', async ({ app }) => {
  const page = await prepare(app, 'k20')
  await app.resize(1024, 600)
  await inDialogOf(page, 'Lord Gustav', async (dialog) => {
    await dialog.getByText('The KM overrules').click()
    const box = (name: string) => dialog.getByRole('textbox', { name, exact: true })
    await box('TÉ').fill('2')
    await box('VÉ').fill('sok')
    await button(dialog, 'Apply').click()
    await expect(box('VÉ')).toBeFocused()
    await box('VÉ').fill('')
    await button(dialog, 'Apply').click()
  })
  await begin(page)
  await rowOf(page, 'Wolf 4').locator('.aim button').click()
  await expect(target(page)).toHaveText('Wolf 4')
  await expect(button(turn(page), 'Roll')).toBeFocused()

  await turn(page).getByText('The KM overrules').click()
  const te = turn(page).getByRole('textbox', { name: 'TÉ', exact: true })
  await te.fill('99999')
  await expect(turn(page).getByRole('alert')).toContainText('TÉ: A whole number')
  await button(turn(page), 'Roll').click()
  await expect(te).toBeFocused()
  await expect(onTurn(page)).toHaveAccessibleName('Johanius Krad')

  for (let time = 0; time < 2; time += 1) {
    await te.fill('0')
    await button(turn(page), 'Roll').focus()
    await page.keyboard.type('1\n')
    await expect(lastBlow(page)).toContainText('Johanius Krad → Wolf 4')
    await expect(turn(page).locator('.caption').first()).toBeInViewport()
    await page.locator('.steps .undo').click()
    await expect(target(page)).toHaveText('Wolf 4')
    await expect(te).toHaveValue('')
  }
})

test('a status is a tag that counts and stays on the character, and the end asks about bleeding', async ({ app }) => {
  const page = await prepare(app, 'k20')
  await begin(page)
  const row = rowOf(page, 'Johanius Krad')
  for (const status of ['Rosszullét (1) Közepes', 'Zavar (1) Kizökkent', 'Vérzés (1)'])
    await pick(page, 'Tactic, situation or status', status)
  await expect(turn(page)).toContainText('Hátrány-1')
  await button(row, 'Rosszullét (1)').click()
  await page.getByRole('radio', { name: /^2/ }).check()
  await page.keyboard.press('Escape')
  await expect(turn(page)).toContainText('Hátrány-2')

  await inDialogOf(page, 'Wolf 1', async (dialog) => {
    await dialog.getByRole('combobox', { name: 'Tactic, situation or status' }).fill('Paralízis')
    await page.keyboard.press('Enter')
    await expect(button(dialog, 'Bénultság (2)')).toBeVisible()
    await button(dialog, 'Close').click()
  })
  await button(page, 'Target: Wolf 1').click()
  await expect(target(page)).toHaveText('Wolf 1')

  await chooseFromMenu(page, 'Encounter actions', 'End the fight')
  await page.getByLabel('Johanius Krad stops bleeding').check()
  await button(page.getByRole('dialog'), 'End the fight').click()
  await playCharacter(page, 'Johanius Krad')
  await expect(page.locator('.sheet.play .effect-tag')).toHaveText(['Rosszullét (2)'])
})

test('aiming at an ally is warned of, and the end waits for a dying check that is due', async ({ app }) => {
  const page = await prepare(app, 'k20')
  await begin(page)
  await turn(page).getByLabel('Target').selectOption('Horgas Apó')
  await expect(turn(page)).toContainText('Careful: Horgas Apó is on the attacker’s own side.')
  await turn(page).getByText('The KM overrules').click()
  await turn(page).getByRole('textbox', { name: 'ÉP wounds', exact: true }).fill('99')
  await turn(page).getByLabel('Outcome').selectOption('Hits')
  await expect(turn(page).getByRole('status').first()).toContainText(/100%.*by the KM’s word/)
  await button(turn(page), 'Roll').click()
  const sitOut = button(page, 'Sits the round out')
  while (await sitOut.isVisible()) await sitOut.dispatchEvent('click')
  await button(page, 'Next round').click()

  await chooseFromMenu(page, 'Encounter actions', 'End the fight')
  const dialog = page.getByRole('dialog')
  await expect(button(dialog, 'End the fight')).toBeDisabled()
  await region(dialog, 'Horgas Apó').getByRole('textbox').fill('6')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('Horgas Apó is dying, but is stabilised')
  await button(dialog, 'End the fight').click()
  await expect(page.getByText('Horgas Apó clings to life')).toBeAttached()
})
