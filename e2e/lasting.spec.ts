// Five days of play in k20, in which the KM types dice and works nothing out.
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { mageOf, priestOf } from './support/casters'
import {
  button,
  field,
  goTo,
  importCharacters,
  pick,
  playCharacter,
  region,
  saved,
  seat,
  undoFromNotice,
} from './support/steps'

const [PRIEST, MAGE, THIEF, BANDIT] = ['Benedek atya', 'Ailtas', 'Füge', 'Rabló']
const edition = 'k20'
const mage = mageOf(edition)
const arrow = {
  name: 'Tűznyíl',
  formulas: [{ arkanum: 'Elemi mágia', strength: 7, complexity: 7 }],
  damage: { fire: true },
  aimed: 'nyil',
}
// 061_01: 28 ÉP, and 4 more for each point of Edzettség.
const CAST = [
  { ...priestOf(edition), attributes: { Gyorsaság: 3 } },
  { ...mage, skills: [...mage.skills, { name: 'Mágikus célzás', level: 9 }], caster: { spells: [arrow] } },
  {
    edition,
    name: THIEF,
    level: 5,
    attributes: { Edzettség: 2 },
    skills: [
      { name: 'Mászás', level: 6 },
      { name: 'Lexikum', level: 6 },
    ],
  },
  { edition, name: BANDIT, kind: 'njk' },
]

const dialogOf = (page: Page) => page.getByRole('dialog')
const clock = (page: Page) => page.getByRole('group', { name: "The campaign's clock" })
const tagsOf = (page: Page, name: string) =>
  page.getByRole('list', { name: `Effects on ${name}` }).locator('.effect-tag')
const rowOf = (page: Page, table: string, name: string) =>
  page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: name })

/** The unmarked boxes, as the table shows them. */
async function expectLeft(page: Page, left: Record<string, string>) {
  await goTo(page, 'Table')
  for (const [name, boxes] of Object.entries(left))
    await expect(rowOf(page, 'Party overview', name).getByText(new RegExp(`^\\s*${boxes}\\b`))).toBeVisible()
}

async function expectChance(page: Page, skill: string, chance: string) {
  await playCharacter(page, THIEF)
  await button(page, `Roll ${skill}`).click()
  await expect(page.locator('.result').getByText(chance, { exact: true }).first()).toBeVisible()
}

async function byName(page: Page, command: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await dialogOf(page).getByRole('textbox').fill(command)
  await expect(page.getByRole('option').first()).toContainText(command)
  await page.keyboard.press('Enter')
}

/** `foreseen` is what the preview says of each. */
async function pass(page: Page, amount: number, unit: string, activity: string, foreseen: Record<string, string>) {
  await button(page, 'Time passes').click()
  const dialog = dialogOf(page)
  await field(dialog, 'How long?').fill(String(amount))
  for (const name of [unit, activity]) await dialog.getByRole('radio', { name }).check()
  for (const [name, text] of Object.entries(foreseen))
    await expect(rowOf(page, 'What will happen', name).getByRole('cell').last()).toHaveText(text)
  await button(dialog, 'Let it pass').click()
}

async function drinkFromTheWell(page: Page) {
  const dialog = dialogOf(page)
  await goTo(page, 'Rules and house rules')
  await page.getByRole('link', { name: 'Poisons' }).click()
  await button(page, 'New poison').click()
  await dialog.getByLabel('Name').fill('Kútméreg')
  await field(dialog, 'Erősség').fill('6')
  await field(dialog, 'Onset').fill('30')
  await field(dialog, 'Duration').fill('4')
  const failed = dialog.getByRole('group', { name: 'If not resisted' })
  await failed.getByRole('combobox').click()
  await page.keyboard.insertText('Rosszull')
  await page.getByRole('option', { name: /^Rosszullét \(1\)/ }).click()
  await field(failed, 'FP').fill('3')
  await failed.getByLabel('The FP last as long').check()
  await button(dialog, 'Save').click()
  await byName(page, 'Kútméreg')
  await button(dialog, 'Give').click()
  await expect(dialog).toBeHidden()

  await pass(page, 8, 'Hours', 'Active', { [THIEF]: 'Kútméreg begins to act' })
  // 142: Edzettség + k6 against 6.
  for (const [name, chance, face] of [
    [PRIEST, '17%', '6'],
    [MAGE, '17%', '5'],
    [THIEF, '50%', '3'],
  ]) {
    await expect(dialog.locator('.odds p').filter({ hasText: name })).toContainText(`resists with ${chance}`)
    await dialog.getByPlaceholder(`${name}, k6`).fill(face)
  }
  await page.keyboard.press('Enter')
  await button(dialog, 'Close').click()
  await expect(dialog).toContainText('Still to pass: 7 hours 30 minutes')
  await button(dialog, 'Let it pass').click()
  await expect(clock(page)).toHaveText('Day 1, 16:00')
  await undoFromNotice(page)
  await expect(clock(page)).toHaveText('Day 1, 8:30')
  await expectLeft(page, { [PRIEST]: '28/28', [MAGE]: '25/28', [THIEF]: '33/36' })
  await expect(tagsOf(page, THIEF).first()).toContainText(/Rosszullét \(1\) · 4 hours/)
  // 082: 6 + k10 against 12 is 50%, and Hátrány-1 needs both dice. Lexikum is not physical.
  await expectChance(page, 'Mászás', '25%')
  await expectChance(page, 'Lexikum', '50%')

  // 061_02, 130: the 3 FP stay for four hours, and the fifth heals 2.
  await goTo(page, 'Table')
  await pass(page, 5, 'Hours', 'Active', {
    [PRIEST]: 'No change',
    [THIEF]: '2 FP healed, Rosszullét (1) ends, Kútméreg ends',
  })
  await expectLeft(page, { [MAGE]: '27/28', [THIEF]: '35/36' })
  await expectChance(page, 'Mászás', '50%')
}

async function keepWatch(page: Page) {
  await goTo(page, 'Table')
  await pass(page, 16, 'Hours', 'Active', { [THIEF]: '1 FP healed' })
  await button(page, `Give ${THIEF} an effect`).click()
  await pick(page, 'A status, or a name for your own effect', 'Fizikai (2) Kimerültség')
  await button(dialogOf(page), 'Give').click()
  // 082: FP fill S1, a quarter of 36, and a mental check needs all three dice.
  await expectLeft(page, { [THIEF]: '27/36' })
  await pass(page, 2, 'Hours', 'Active', { [THIEF]: '9 FP stay while their cause lasts' })
  await expect(clock(page)).toHaveText('Day 2, 7:30')
  await expectChance(page, 'Lexikum', '13%')
  await expectChance(page, 'Mászás', '50%')
}

async function fallIntoThePit(page: Page) {
  const dialog = dialogOf(page)
  await goTo(page, 'Table')
  await byName(page, 'Falls, burns and bruises')
  await field(dialog, 'Height (m)').fill('4')
  for (const name of [MAGE, THIEF]) await dialog.getByRole('checkbox', { name }).check()
  for (const [name, face] of [
    [MAGE, '6'],
    [THIEF, '12'],
  ]) {
    await dialog.getByPlaceholder(`${name}, Damage k20`).fill(face)
    await page.keyboard.press('Enter')
  }
  // 064_02_08: k20 + 4. 061_02: the thief's 16 ÉP take the place of his 9 FP.
  await expectLeft(page, { [MAGE]: '18/28', [THIEF]: '20/36' })
}

async function fightTheBandit(page: Page) {
  await goTo(page, 'Fight')
  await button(page, 'New encounter').click()
  for (const name of [PRIEST, MAGE, BANDIT]) {
    await pick(page, 'Add a fighter', name)
    await button(page, 'Add').click()
  }
  await button(page, 'Start the fight').click()
  await page.getByText('The NJKs’ dice').click()
  for (const [name, face] of [
    [PRIEST, '9'],
    [MAGE, '8'],
    [BANDIT, '1'],
  ])
    await page.getByLabel(`Initiative: ${name}`).fill(face)
  await button(page, 'Begin the round').click()
  const turn = region(page, 'On turn')
  const spell = turn.getByRole('combobox', { name: 'Spell', exact: true })
  await spell.selectOption({ label: 'Regeneráció' })
  await button(turn, 'Cast').click()
  await expect(tagsOf(page, MAGE)).toContainText(['Regeneráció'])
  await spell.selectOption({ label: 'Tűznyíl' })
  await turn.getByPlaceholder('Attack k20').fill('15')
  await turn.getByPlaceholder('Damage k20').fill('9')
  await page.keyboard.press('Enter')
  // Elemi mágia: Erősség 7 is k20 + 1.
  await expect(rowOf(page, 'Fighters', BANDIT)).toContainText('18/28')
  await button(turn, 'Does something else').click()
  await button(page, 'Next round').click()
  // Regeneráció: 2 ÉP at the round's end at Kisszféra 7.
  await expect(rowOf(page, 'Fighters', MAGE)).toContainText('20/28')
  await button(page, 'Encounter actions').click()
  await page.getByRole('menuitem', { name: 'End the fight' }).click()
  await expectLeft(page, { [MAGE]: '20/28' })
  await expect(tagsOf(page, MAGE)).toHaveCount(0)
}

test('a poisoned well, a night without sleep, a fight with a priest and a mage, and three days of rest', async ({
  app,
}) => {
  test.slow()
  let page = await app.start()
  await importCharacters(app, ...CAST)
  await drinkFromTheWell(page)
  await keepWatch(page)
  await fallIntoThePit(page)
  await fightTheBandit(page)

  await tagsOf(page, THIEF).click()
  await button(page.getByRole('dialog', { name: /^Fizikai/ }), 'Remove').click()
  // 130: 4 ÉP a day. 102_05: the Rekesz is back in an hour. F1: the fall's 3 VÉ return with the last ÉP.
  await pass(page, 3, 'Days', 'Resting', {
    [MAGE]: '8 ÉP healed, 3 VÉ regained, Rekeszek refilled: 1',
    [THIEF]: '12 ÉP healed',
  })
  await undoFromNotice(page)
  await expectLeft(page, { [MAGE]: '20/28', [THIEF]: '20/36' })
  await expect(clock(page)).toHaveText('Day 2, 7:30')
  await pass(page, 3, 'Days', 'Resting', { [THIEF]: '12 ÉP healed' })
  await expect(clock(page)).toHaveText('Day 5, 7:30')
  await saved(page)

  page = await app.restart()
  await expect(clock(page)).toHaveText('Day 5, 7:30')
  await goTo(page, 'Table')
  await seat(page, BANDIT)
  await expectLeft(page, { [PRIEST]: '28/28', [MAGE]: '28/28', [THIEF]: '32/36', [BANDIT]: '18/28' })
})
