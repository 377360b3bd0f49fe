import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { USUAL } from './support/characters'
import {
  button,
  createCharacter,
  field,
  importCharacters,
  openCharacter,
  openTab,
  pick,
  rail,
  region,
  saved,
  value,
} from './support/steps'

const MOST_TABS = 120

async function tabTo(page: Page, target: Locator, key = 'Tab') {
  await target.waitFor()
  // Found once: a search by role takes longer than a key press.
  const element = (await target.elementHandle())!
  for (let presses = 0; presses < MOST_TABS; presses += 1) {
    if (await element.evaluate((own) => own === document.activeElement)) return
    await page.keyboard.press(key)
  }
  throw new Error(`The keyboard does not reach ${target}`)
}

async function typeInto(page: Page, target: Locator, text: string | number) {
  await tabTo(page, target)
  await page.keyboard.type(String(text))
}

async function activate(page: Page, target: Locator, key?: string) {
  await tabTo(page, target, key)
  await page.keyboard.press('Enter')
}

/** With the cursor in a picker. */
async function take(page: Page, typed: string) {
  await page.keyboard.type(typed)
  await expect(page.locator('[role=option][data-highlighted]')).toContainText(new RegExp(`^\\s*${typed}`))
  await page.keyboard.press('Enter')
}

test('a level 6 archer is built by keyboard alone, levelled up, and that is undone after a restart', async ({
  app,
}) => {
  let page = await app.start()
  await activate(page, button(page, 'New character'))
  await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused()
  await page.keyboard.type('Íjász')
  await typeInto(page, field(page.getByRole('dialog'), 'Level'), 6)
  await tabTo(page, page.getByRole('radio', { name: 'k20' }))
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  const next = () => activate(page, button(page, 'Next'))

  await expect(page.locator('.sheet').getByLabel('Name', { exact: true })).toBeFocused()
  await typeInto(page, page.getByLabel('Race'), 'Elf')
  await next()
  for (const [attribute, score] of Object.entries({ Erő: 1, Ügyesség: 3, Gyorsaság: 2, Önuralom: 3 }))
    await typeInto(page, field(page, attribute), score)
  await next()
  for (const [skill, level] of Object.entries({ Íjászat: 6, Összpontosítás: 4, Észlelés: 5 })) {
    await expect(page.getByRole('combobox', { name: 'Add a skill' })).toBeFocused()
    await take(page, skill)
    await expect(field(page, skill)).toBeFocused()
    await page.keyboard.type(`${level}\n`)
  }
  await next()
  await take(page, 'Hosszú íj')
  await expect(field(region(page, 'Hosszú íj'), 'Mesterfegyver')).toBeFocused()
  await page.keyboard.press('ArrowUp')
  await next()
  for (const fortely of ['Képzett célzás', 'Fejlett látás']) {
    await take(page, fortely)
    await expect(field(page, `Fok of ${fortely}`)).toBeFocused()
    await page.keyboard.press('Enter')
  }
  await next()
  await typeInto(page, field(page, 'CM'), 24)
  for (const step of ['7/10', '8/10', '9/10', '10/10']) {
    await next()
    await expect(region(page, 'Guided creation')).toContainText(step)
  }
  await activate(page, button(page, 'Finish'))

  // -30 + CM 24 + 2 x Önuralom 3 + Íjászat 6 (9) + bow 12 + Mesterfegyver 3
  const ce = value(rail(page), 'Hosszú íj CÉ')
  await expect(ce).toHaveText('24')
  await expect(rail(page)).toContainText('No problems, but still unspent:')
  await activate(page, ce)
  await expect(page.getByRole('dialog', { name: 'Hosszú íj CÉ' }).getByRole('definition')).toHaveText([
    '-30',
    '+24',
    '+6',
    '+9',
    '+12',
    '+3',
    '24',
  ])
  await page.keyboard.press('Escape')
  // 6 x 70, less skills 18 + 9 + 13, three foks and 24 CM.
  await expect(value(rail(page), 'KP, left')).toHaveText('314')

  await activate(page, button(page, 'Level up'), 'Shift+Tab')
  await expect(page.getByRole('row', { name: /KP to spend/ })).toHaveText(/\+70\s*384/)
  await activate(page, button(page, 'Go to level 7'))
  await expect(value(rail(page), 'KP, left')).toHaveText('384')

  page = await app.restart()
  await activate(page, page.getByRole('link', { name: /^Íjász/ }))
  await button(page, 'Build').waitFor()
  await page.keyboard.press('Control+b')
  await expect(field(page, 'Level')).toHaveValue('7')
  await page.keyboard.press('Control+z')
  await expect(field(page, 'Level')).toHaveValue('6')
  await expect(value(rail(page), 'KP, left')).toHaveText('314')
  await page.keyboard.press('Control+y')
  await expect(field(page, 'Level')).toHaveValue('7')
})

test('a number field never stores what was not meant', async ({ app }) => {
  let page = await app.start()
  await createCharacter(page, 'Anna')
  const ero = field(page, 'Erő')
  const retype = async (text: string) => {
    await ero.focus()
    await page.keyboard.press('Backspace')
    await page.keyboard.type(text)
    await page.keyboard.press('Tab')
  }
  await retype('-2')
  await expect(ero).toHaveValue('-2')
  for (const text of ['', '-', '1,5', '1e3', '99999999999999999999', 'abc']) {
    await retype(text)
    await expect(ero, text).toHaveValue(text)
    await expect(ero, text).toHaveAttribute('aria-invalid', 'true')
    await expect(ero, text).toHaveAttribute('aria-valuenow', '-2')
    await expect(value(rail(page), 'Base TÉ')).toHaveText('16')
  }
  await app.inMain(({ clipboard }) => clipboard.writeText(' −3 '))
  await ero.focus()
  await page.keyboard.press('ControlOrMeta+v')
  await expect(value(rail(page), 'Base TÉ')).toHaveText('14')

  await field(page, 'Level').click()
  await page.keyboard.type('10')
  page = await app.restart()
  await openCharacter(page, 'Anna')
  await expect(field(page, 'Level')).toHaveValue('10')
  await expect(field(page, 'Erő')).toHaveValue('-3')
})

test('a problem says what is missing, jumps to its field, and can be waived', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, {
    name: 'Anna',
    level: 3,
    skills: [{ name: 'Íjászat', level: 3 }],
    fortelyok: [{ name: 'Távoli lövés' }],
  })
  const problems = region(page, 'Problems (1)')
  await problems.getByRole('button', { name: 'Távoli lövés needs Önuralom +1; Íjászat 5 or Lövészet 5.' }).click()
  await expect(field(page, 'Fok of Távoli lövés')).toBeFocused()
  await button(problems, "KM's waiver").click()
  await page.getByLabel('Reason (optional)').fill('Jutalom')
  await page.keyboard.press('Enter')
  await expect(region(page, 'Problems')).toContainText('Waived by the KM: Jutalom')
})

test('a picker tells the price and the effect first, and a removed fortély leaves nothing behind', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, USUAL)
  await openTab(page, 'Fortélyok')
  const picker = page.getByRole('combobox', { name: 'Add a fortély, language or handicap' })
  const preview = page.locator('.type-ahead-list')
  for (const [typed, told] of [
    ['Mesterfegyver: Hosszú íj', /6 KP.*Needs Íjászat 12.*CÉ \+3\s+\(Hosszú íj\)/s],
    ['Harckeret növelés', /Attacks \+1\s+\(/],
    ['Heraldika', /free pick.*Extends:.*Lexikum\s+Normál/s],
  ] as const) {
    await picker.fill(typed)
    await expect(preview).toContainText(told)
  }
  await page.keyboard.press('Escape')

  const before = await rail(page).innerText()
  await pick(page, 'Add a fortély, language or handicap', 'Gyors kezdeményezés')
  await expect(value(rail(page), 'Base KÉ')).toHaveText('23')
  await button(page, 'Remove Gyors kezdeményezés').click()
  await expect.poll(() => rail(page).innerText()).toBe(before)
})

test('weapons show bare and played totals as armour and a shield go on', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, {
    name: 'Lovag',
    level: 5,
    attributes: { Erő: 2 },
    skills: [{ name: 'Kardvívás', level: 3 }],
    weapons: [{ name: 'Kard, hosszú' }],
  })
  await openTab(page, 'Gear')
  await page.getByLabel('Structure').selectOption({ label: 'Lánc/Sodrony' })
  await page.getByLabel('Workmanship').selectOption({ label: 'Gyenge' })
  for (const piece of ['Felkar', 'Alkar', 'Comb']) await page.getByLabel(piece, { exact: true }).check()
  await page.getByLabel('Shield size').selectOption({ label: 'Közepes pajzs' })
  // The first example of 069_07.
  for (const [label, shown] of Object.entries({ 'Vágó SFÉ': '13', Cover: '80%', 'MGT in combat': '21', Price: '8×' }))
    await expect(value(page, label)).toHaveText(shown)

  await openTab(page, 'Combat')
  // Untrained in heavy armour -30; untrained with the shield: half its VÉ, and TÉ -15.
  for (const [label, shown] of Object.entries({ 'TÉ, bare': '36', TÉ: '-9', 'VÉ, bare': '132', VÉ: '117' }))
    await expect(value(page, `Kard, hosszú ${label}`)).toHaveText(shown)
})

test('the ledger follows a level-up, and any earlier state can be compared and restored', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { name: 'Anna', level: 3, skills: [{ name: 'Mászás', level: 3 }] })
  await openTab(page, 'Skills')
  await button(page, 'Level up').click()
  await button(page, 'Go to level 4').click()
  await field(page, 'Mászás').fill('6')
  await expect(rail(page)).toContainText('Mászás 6: this level-up allows at most 5.')
  await openTab(page, 'Record')
  await expect(region(page, 'KP ledger').locator('tbody tr')).toHaveText([
    /opening balance\s*\+204\s*204/,
    /Level 4: KP gained\s*\+70/,
    /Mászás\s*3\s*6\s*-12\s*262/,
  ])
  await expect(value(rail(page), 'KP, left')).toHaveText('262')

  await button(page, 'Compare').last().click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Level:\s+4\s+3/, /Mászás:\s+6\s+3/])
  await button(page, 'Restore this state').click()
  await expect(value(rail(page), 'KP, left')).toHaveText('204')
  await button(page, /^Undo: /)
    .last()
    .click()
  await expect(value(rail(page), 'KP, left')).toHaveText('262')
})

test('a portrait is scaled down on the way in, and another kind of file is refused', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Anna')
  const png = await app.inMain(({ nativeImage }) => [
    ...nativeImage.createFromBitmap(Buffer.alloc(1500 * 2000 * 4, 255), { width: 1500, height: 2000 }).toPNG(),
  ])
  await app.willOpen(app.file('face.png', Uint8Array.from(png)))
  await button(page, 'Choose a portrait').click()
  const portrait = page.getByRole('img', { name: 'Choose a portrait' })
  await expect
    .poll(() => portrait.evaluate((image: HTMLImageElement) => [image.naturalWidth, image.naturalHeight]))
    .toEqual([450, 600])

  await app.willOpen(app.file('face2.png', 'not a picture'))
  await portrait.click()
  await expect(page.getByText('The file is not a PNG, JPEG or WebP image.')).toBeVisible()
  await expect(portrait).toBeVisible()

  // An edit that leaves the portrait and the ledger alone is sent without them, and loses neither.
  await button(page, 'Level up').click()
  await button(page, 'Go to level 4').click()
  await saved(page)
  await openTab(page, 'Basics')
  await field(page, 'Erő').fill('2')
  await saved(page)
  const again = await app.restart()
  await openCharacter(again, 'Anna')
  await expect(field(again, 'Erő')).toHaveValue('2')
  await expect(again.getByRole('img', { name: 'Choose a portrait' })).toBeVisible()
  await openTab(again, 'Record')
  await expect(region(again, 'KP ledger')).toContainText('Level 4: KP gained')
})

test('a long list of problems is reached to its end by Tab, and its fields follow another character', async ({
  app,
}) => {
  const page = await app.start()
  const skills = Array.from({ length: 40 }, (_, index) => ({
    name: `Tudás ${index + 1}`,
    level: 9,
    category: 'szekunder',
  }))
  await importCharacters(app, { name: 'Mohó', level: 1, skills }, { name: 'Bölcs', level: 21, skills })
  await openCharacter(page, 'Mohó')
  await openTab(page, 'Skills')
  const title = rail(page).getByRole('heading', { name: /^Problems/ })
  const count = Number(/\d+/.exec(await title.innerText()))
  expect(count).toBeGreaterThanOrEqual(skills.length)
  const rows = rail(page).locator('.problem')
  await expect(rows).toHaveCount(count)
  await rows.first().focus()
  for (let row = 1; row < count; row += 1) {
    await page.keyboard.press('Tab')
    await page.keyboard.press('Tab')
    await expect(rows.nth(row)).toBeFocused()
  }

  const next = await rows.nth(1).innerText()
  await rows.first().focus()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Space')
  await button(page, 'Waive it').click()
  await expect(rail(page).locator(':focus')).toHaveText(next)
  await button(rail(page), 'Withdraw the waiver').click()
  await expect(rows.first()).toBeFocused()

  const warning = page.locator('[data-field="skills.39"] .danger')
  await expect(warning).toBeVisible()
  await field(page, 'Tudás 40').fill('1')
  await expect(warning).toHaveCount(0)
  await expect(rows).toHaveCount(count - 1)
  await page.keyboard.press('Control+z')
  await expect(warning).toBeVisible()
  await rows.last().scrollIntoViewIfNeeded()
  await openCharacter(page, 'Bölcs')
  await expect(value(rail(page), 'KP, left')).toBeInViewport()
  await expect(field(page, 'Tudás 40')).toHaveValue('9')
  await expect(warning).toHaveCount(0)
})

test('a weapon out of sight follows an edit, its undo, a removal above it and another character', async ({ app }) => {
  const page = await app.start()
  const weapons = ['Tőr', 'Kard, rövid', 'Kard, szablya', 'Lándzsa', 'Alabárd', 'Kard, hosszú'].map((name) => ({
    name,
    kind: 'melee',
  }))
  const fencer = (name: string, te: number) => ({ name, level: 10, hm: { te, ve: 10 }, weapons })
  await importCharacters(app, fencer('Első', 10), fencer('Második', 20))
  await openCharacter(page, 'Első')
  await openTab(page, 'Combat')
  const te = value(region(page, 'Kard, hosszú'), 'Kard, hosszú TÉ')
  const before = Number(await te.textContent())
  const expectUnseen = async (gain: number) => {
    await expect(te).toHaveText(String(before + gain))
    await expect(te).not.toBeInViewport()
  }

  for (const gain of [1, 2]) {
    await field(page, 'HM on TÉ').fill(String(10 + gain))
    await expectUnseen(gain)
  }
  await saved(page)
  await button(page, 'Remove Tőr').click()
  await expect(region(page, 'Tőr')).toHaveCount(0)
  await expectUnseen(2)
  await page.keyboard.press('Control+z')
  await expect(region(page, 'Tőr')).toHaveCount(1)
  await expectUnseen(2)

  await field(page, 'HM on TÉ').press('ArrowUp')
  await te.click()
  await expect(page.getByRole('dialog')).toContainText(String(before + 3))
  await page.keyboard.press('Escape')
  await openCharacter(page, 'Második')
  await openTab(page, 'Combat')
  await expectUnseen(10)
})
