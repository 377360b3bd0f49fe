import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import {
  button,
  field,
  goTo,
  importCharacters,
  loggedRolls,
  openTab,
  pick,
  pin,
  region,
  value,
  unfold,
} from './support/steps'

const member = (name: string, attributes: object, skills: Record<string, number>, rest = {}) => ({
  name,
  level: 9,
  attributes,
  skills: Object.entries(skills).map(([skill, level]) => ({ name: skill, level })),
  ...rest,
})

const PARTY = [
  member(
    'Anna',
    { Ügyesség: 2, Emlékezet: 2 },
    { Lopakodás: 6, Kvantikum: 11, Mászás: 7 },
    { fortelyok: [{ name: 'Építészet' }] },
  ),
  member(
    'Béla',
    { Ügyesség: 1, Emlékezet: 3 },
    { Lopakodás: 3, Kvantikum: 10 },
    { fortelyok: [{ name: 'Mechanika' }, { name: 'Nyelvismeret: ork', fok: 2 }] },
  ),
  member(
    'Cili',
    { Ügyesség: 2, Önuralom: 3 },
    { Lopakodás: 4, Lövészet: 4 },
    { cm: 16, weapons: [{ name: 'Nyílpuska' }] },
  ),
  member(
    'Dénes',
    { Ügyesség: 1 },
    { Lopakodás: 4, Kvantikum: 2 },
    { fortelyok: [{ name: 'Térképészet' }], party: 'Hátvéd' },
  ),
  member('Ede', { Ügyesség: 3, Érzékenység: 2 }, { Lopakodás: 9, Észlelés: 5 }, { party: 'Hátvéd' }),
]

async function sitDown(app: App) {
  const page = await app.start()
  await importCharacters(app, ...PARTY)
  await goTo(page, 'Table')
  return page
}

const overview = (page: Page) => page.getByRole('table', { name: 'Party overview' })
const odds = (page: Page) => region(page, 'The odds of the check')
const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name })
const tick = (page: Page, name: string) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) }).check()

async function enterDie(page: Page, name: string, face: number) {
  await page.getByLabel(`Rolled on the table: ${name}`, { exact: true }).fill(String(face))
  await page.keyboard.press('Enter')
}

test('a scene: a group sneak, a helped check, a shot, a wound, and a check that the wound makes harder', async ({
  app,
}) => {
  let page = await sitDown(app)

  await pick(page, 'Szituáció', 'Sneaking as a group')
  // Béla's 4 is the lowest; Dénes's 5 and Cili's 6 drag it down.
  await expect(odds(page)).toContainText(/Béla rolls for the group\s*2 \+ k10 against 9\. Needs 7 or more\.\s*40%/)
  await enterDie(page, 'k10', 7)
  await expect(odds(page)).toContainText('Success')

  await page.getByLabel('Who rolls').selectOption({ label: 'One roller' })
  await pick(page, 'Which skill?', 'Kvantikum')
  await radio(page, 'Emlékezet').check()
  await radio(page, /^18 /).check()
  await tick(page, 'Építészet')
  await tick(page, 'Mechanika')
  await unfold(page, 'Who should try?')
  await page.getByRole('button', { name: /^Anna \+ Béla 50%/ }).click()
  await expect(odds(page)).toContainText('12 + k10 against 18.')
  await enterDie(page, 'k10', 5)
  await expect(odds(page)).toContainText('Failure')

  await pick(page, 'Which skill?', 'Mászás')
  await radio(page, 'Ügyesség').check()
  await radio(page, /^15 /).check()
  await expect(odds(page)).toContainText(/Anna\s*9 \+ k10 against 15\. Needs 6 or more\.\s*50%/)

  await openTab(page, 'Shot')
  await pick(page, 'A target from the campaign (optional)', 'Anna')
  await enterDie(page, 'k100', 31)
  await expect(region(page, 'The odds of the shot')).toContainText(/Success\s*11\s+\+\s+31\s+= 42/)
  await enterDie(page, 'Damage k20', 6)
  await unfold(region(page, 'Damage'), 'How it adds up')
  await expect(region(page, 'Damage')).toContainText(/6 ÉP, VÉ -15.*SP through\s*12/s)
  await button(page, 'Mark it on Anna').click()
  await expect(page.getByTitle('Condition of Anna')).toHaveText(/6\/12\s+S2/)
  // Bare hands are -10, and no Közelharc is -30.
  await expect(value(overview(page), 'Anna VÉ')).toHaveText(String(109 - 10 - 30))

  await openTab(page, 'Check')
  await expect(odds(page)).toContainText(/7 \+ k10 against 15\. Needs 8 or more\.\s*30%/)
  await unfold(odds(page), 'How it adds up')
  await expect(odds(page)).toContainText(/Wounds \(S2\)\s*-2/)

  page = await app.restart()
  await goTo(page, 'Table')
  await expect(page.getByTitle('Condition of Anna')).toHaveText(/6\/12\s+S2/)
  await openTab(page, 'Roll log')
  await expect(loggedRolls(page).locator('.roller')).toHaveText([
    'Cili',
    'Cili',
    'Anna + Béla',
    'Béla + Anna + Cili + Dénes + Ede',
  ])
  await expect(region(page, 'Roll log').getByRole('img', { name: 'Rolled on the table' })).toHaveCount(4)
})

test('a check with one called fortély takes five clicks, and a helper one more', async ({ app }) => {
  const page = await sitDown(app)
  await page.evaluate(() =>
    addEventListener(
      'pointerdown',
      () => (document.body.dataset.clicks = String(Number(document.body.dataset.clicks ?? 0) + 1)),
      true,
    ),
  )
  await page.getByRole('combobox', { name: 'Which skill?' }).click()
  await page.keyboard.type('kvant')
  await expect(page.locator('[role=option][data-highlighted]')).toContainText('Kvantikum')
  await page.keyboard.press('Enter')
  await radio(page, 'Emlékezet').click()
  await radio(page, /^15 /).click()
  await page.getByRole('checkbox', { name: /^Térképészet/ }).click()
  await button(page, 'Roll for Anna').click()
  await expect(odds(page)).toContainText(/Success|Failure/)
  await expect(page.locator('body')).toHaveAttribute('data-clicks', '5')

  await button(odds(page), 'Dénes helps').click()
  await expect(odds(page)).toContainText('With help: 0%. Alone: 60%.')
  await expect(page.locator('body')).toHaveAttribute('data-clicks', '6')
  await unfold(page, 'Who should try?')
  await expect(button(page, /^Anna\s*alone at -3 beats help from Dénes \(0%\)\s*60%/)).toBeVisible()
})

test('attribute, complex, Vállalás and opposed checks show their odds, and can be saved', async ({ app }) => {
  const page = await sitDown(app)
  await radio(page, 'Attribute').check()
  await expect(odds(page)).toBeHidden()
  await radio(page, 'Ügyesség').check()
  await radio(page, /^6 /).check()
  await page.getByTitle('Let Anna roll').click()
  await page.getByText('More options').click()
  await button(page, 'Further roll').click()
  // The plates of 014_02.
  await expect(odds(page)).toContainText(/2 \+ k6 against 6\..*33%/s)

  await pick(page, 'Szituáció', 'Sneaking past a guard')
  await pick(page, 'An opponent from the campaign', 'Ede')
  await page.getByTitle('Let Anna roll').click()
  await expect(odds(page)).toContainText(/8 \+ k10 against 7 \+ k10\. A tie: 9%; a loss: 36%\.\s*55%/)
  await page.getByRole('checkbox', { name: 'Opposed' }).uncheck()
  await unfold(page, 'More options')
  await field(page, 'Vállalás').fill('2')
  await expect(odds(page)).toContainText(/10 \+ k10 against 12\..*60%/s)
  await odds(page).getByLabel('Rolled on the table: Vállalás k6').fill('2')
  await page.keyboard.press('Enter')
  await expect(odds(page).getByLabel('Rolled on the table: k10')).toBeFocused()
  await page.keyboard.type('9')
  await page.keyboard.press('Enter')
  await expect(odds(page)).toContainText('Disaster')

  await button(page, 'Save as a szituáció').click()
  await page.getByLabel('Name of the szituáció').fill('Vakmerő osonás')
  await page.keyboard.press('Enter')
  await radio(page, 'Attribute').check()
  await pick(page, 'Szituáció', 'Vakmerő osonás')
  await expect(field(page, 'Vállalás')).toHaveValue('2')
})

test('a shot that leaves its target in S4 asks for the Fájdalomtűrés check', async ({ app }) => {
  const page = await sitDown(app)
  await openTab(page, 'Shot')
  await pick(page, 'A target from the campaign (optional)', 'Anna')
  for (const damage of [6, 3, 1]) {
    await enterDie(page, 'k100', 31)
    await enterDie(page, 'Damage k20', damage)
    await button(page, 'Mark it on Anna').click()
    await expect(button(page, 'Roll damage')).toBeHidden()
  }
  await expect(page.getByTitle('Condition of Anna')).toHaveText(/S4/)
  await button(region(page, 'Damage'), 'Check').click()
  await unfold(odds(page), 'How it adds up')
  await expect(odds(page)).toContainText(/Anna.*Fájdalomtűrés/s)
})

test('a wrong wound is undone', async ({ app }) => {
  const page = await sitDown(app)
  await page.getByTitle('Condition of Béla').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Amount').fill('10')
  await dialog.getByRole('radio', { name: 'FP' }).check()
  await button(dialog, 'Damage').click()
  await expect(dialog).toContainText('Fájdalomtűrés + Edzettség against 12')
  await button(dialog, 'Spend Szilánk').click()
  await button(dialog, 'Spend').click()
  await expect(page.getByTitle('Condition of Béla')).toHaveText(/2\/12\s+S4/)
  await page.keyboard.press('Control+z')
  await button(page, /^Undo: /)
    .last()
    .click()
  await expect(page.getByTitle('Condition of Béla')).toHaveText(/^\s*12\/12\s*$/)
})

test('the overview sorts, pins, narrows and exports, and the look-ups answer', async ({ app }) => {
  const page = await sitDown(app)
  const names = overview(page).getByRole('rowheader')
  await pin(page, 'Lopakodás/Rejtőzés')
  await button(overview(page), 'Lopakodás/Rejtőzés').click()
  await expect(names).toHaveText(['Ede', 'Anna', 'Cili', 'Dénes', 'Béla'])

  await openTab(page, 'Who has it?')
  await expect(
    region(page, 'Who has it?')
      .getByRole('row', { name: /^Kvantikum/ })
      .getByRole('cell'),
  ).toHaveText(['11', '10', '', '2', ''])
  await page.getByLabel('Which skill, fortély or language?').fill('ORK')
  await expect(
    region(page, 'Who has it?')
      .getByRole('row', { name: /^Nyelvismeret: ork/ })
      .getByRole('cell'),
  ).toHaveText(['', 'Udvari', '', '', ''])

  await importCharacters(app, { name: '=1+1', party: 'Hátvéd' })
  await goTo(page, 'Table')
  await page.getByLabel('Who sits at the table').selectOption({ label: 'Party: Hátvéd' })
  await expect(names, 'still sorted by the pinned skill').toHaveText(['Ede', 'Dénes', '=1+1'])
  const csv = await app.willSave('party.csv')
  await button(page, 'Save the table as CSV').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  expect(readFileSync(csv, 'utf8').split('\r\n')[1]).toMatch(/^"'=1\+1","JK","Ember","Unhurt",12,1,12,-19,-20,80,/)
})
