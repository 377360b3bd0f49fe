import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import {
  button,
  createCharacter,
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

async function learn(page: Page, skill: string, level: number) {
  await openTab(page, 'Skills')
  await pick(page, 'Add a skill', skill)
  await field(page, skill).fill(String(level))
}

async function buildEngineer(page: Page, name: string, kvantikum: number, memory: number, fortely: string) {
  await createCharacter(page, name, 9)
  await field(page, 'Emlékezet').fill(String(memory))
  await learn(page, 'Kvantikum', kvantikum)
  await openTab(page, 'Fortélyok')
  await pick(page, 'Add a fortély, language or handicap', fortely)
}

async function setCheck(page: Page, skill: string, target: number, ...called: string[]) {
  await goTo(page, 'Table')
  await pick(page, 'Which skill?', skill)
  await page.getByRole('radio', { name: 'Emlékezet' }).check()
  await page.getByRole('radio', { name: new RegExp(`^${target} `) }).check()
  for (const fortely of called) await page.getByRole('checkbox', { name: new RegExp(`^${fortely} `) }).check()
  return region(page, 'The odds of the check')
}

async function resolveTheLift(page: Page) {
  const result = await setCheck(page, 'Kvantikum', 18, 'Építészet', 'Mechanika')
  await page.getByTitle('Let Építész roll').click()
  await expect(result).toContainText('No roll: an Erős extension is missing (Mechanika).')
  await button(result, 'Gépész helps').click()
  await expect(result).toContainText('12 + k10 against 18. Needs 6 or more.')
  await expect(result).toContainText('The lower counts: Kvantikum 10 (Gépész), Emlékezet +2 (Építész).')
  await expect(result).toContainText('With help: 50%. Alone: no roll.')
  return result
}

test("the book's crossbowman and the lift are built by clicking, and are there after a restart", async ({ app }) => {
  let page = await app.start()
  await createCharacter(page, 'Lövész', 4)
  for (let step = 0; step < 3; step += 1)
    await page.locator('[data-field="attributes.onuralom"]').getByLabel('Increase').click()
  await learn(page, 'Lövészet', 4)
  await openTab(page, 'Combat')
  await pick(page, 'Add a weapon', 'Nyílpuska')
  const crossbow = region(page, 'Nyílpuska')
  await expect(value(crossbow, 'Nyílpuska CÉ')).toHaveText('-5')
  await field(page, 'CM').fill('16')
  await expect(value(crossbow, 'Nyílpuska CÉ')).toHaveText('11')
  await expect(crossbow.getByRole('definition')).toHaveText(['-30', '+16', '+6', '+3', '+16'])

  await buildEngineer(page, 'Építész', 11, 2, 'Építészet')
  await buildEngineer(page, 'Gépész', 10, 3, 'Mechanika')
  const result = await resolveTheLift(page)
  await result.getByLabel('Rolled on the table: k10').fill('6')
  await button(result, 'Enter').click()
  await expect(result).toContainText(/Success\s+12\s+\+\s+6\s+= 18/)

  page = await app.restart()
  await expect(roster(page).locator('b')).toHaveText(['Építész', 'Gépész', 'Lövész'])
  await openCharacter(page, 'Lövész')
  await expect(value(rail(page), 'Nyílpuska CÉ')).toHaveText('11')
  await resolveTheLift(page)
  await openTab(page, 'Roll log')
  await expect(region(page, 'Roll log')).toContainText(
    /Success\s*Építész \+ Gépész\s*Kvantikum \+ Emlékezet \(Építészet, Mechanika\)/,
  )
})

test('a check follows its link row in SQLite', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  const result = await setCheck(page, 'Lexikum', 12, 'Heraldika')
  await page.getByTitle('Let Johanius Krad roll').click()
  await expect(result).toContainText('7 + k10 against 12. Needs 5 or more.')

  expect(
    app.sql(
      "UPDATE extension_links SET kind = 'eros' WHERE edition = 'k100' AND skill_id = 'lexikum' AND fortely_id = 'heraldika' AND kind = 'normal'",
    ),
  ).toMatchObject([{ changes: 1 }])
  await page.getByRole('radio', { name: /^9 / }).check()
  await expect(result).toContainText('No roll: an Erős extension is missing (Heraldika).')
  await expect(page.getByRole('checkbox', { name: 'Heraldika Erős' })).toBeChecked()
})

test('the orc tracks are sure without a roll', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  await pick(page, 'Szituáció', 'Following tracks in the wild')
  await page.getByTitle('Let Horgas Apó roll').click()
  const result = region(page, 'The odds of the check')
  await expect(result).toContainText('11 + k10 against 12. Sure without a roll.')
  await unfold(result, 'How it adds up')
  await expect(result).toContainText(/Roll 2:\s+11\s+\+ k10, against 9:\s+100%/)
})

test("a shot takes every row of 071's table", async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  await openCharacter(page, 'Tetves, a lövész')
  await openTab(page, 'Combat')
  await region(page, 'Nyílpuska').getByRole('link', { name: 'Shot' }).click()
  const result = region(page, 'The odds of the shot')
  await page.getByLabel('Target motion').selectOption({ label: 'Slow and steady (+5)' })
  await expect(result).toContainText(/11 \+ k100 against VÉ 20\. Needs 9 or more\.\s*92%/)

  const expectCe = (ce: number) =>
    expect(result.getByRole('status').first()).toContainText(new RegExp(`[^-\\d]${ce} \\+ k100`))
  await unfold(page, 'Aiming, riding and more')
  await field(page, 'Aim (rounds)').fill('1')
  await expectCe(21)
  await page.getByLabel('Hirtelen lövés').check()
  await expectCe(-9)
  await page.getByLabel('Practised on this target').check()
  await field(page, 'Practice bonus').fill('25')
  await expectCe(16)
  await page.getByLabel('Unfamiliar weapon').check()
  await expectCe(1)
  await field(page, 'Ended by belövés').fill('5')
  await expectCe(6)
  await button(page, 'Half an hour: no penalty').click()
  await expectCe(16)

  await result.getByLabel('Rolled on the table: k100').fill('3')
  await page.keyboard.press('Enter')
  await expect(result).toContainText(/Failure\s*16\s+\+\s+3\s+= 19/)
  await field(page, 'Distance (m)').fill('51')
  await expect(result).toContainText('The target is beyond the Hatótáv (50 m).')
})
