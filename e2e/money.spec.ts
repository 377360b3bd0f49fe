import { expect, test } from './support/app'
import { PIXEL } from './support/characters'
import { countClicks } from './support/clicks'
import {
  button,
  chooseFromMenu,
  field,
  goTo,
  importCharacters,
  pick,
  playCharacter,
  region,
  undoFromNotice,
} from './support/steps'

test('the party pays a bill in three clicks, and an overdraft is refused by name', async ({ app }) => {
  const page = await app.start()
  await importCharacters(
    app,
    ...['Anna', 'Béla', 'Cili', 'Dani'].map((name, index) => ({ name, money: { gold: 4 - index } })),
  )
  await goTo(page, 'Table')
  const dialog = page.getByRole('dialog')
  const row = (name: string) => dialog.getByRole('row', { name })
  const clicks = await countClicks(page, async () => {
    await button(page, 'Pay').click()
    await field(dialog, 'Silver').click()
    await page.keyboard.type('14')
    await button(dialog, 'Pay').click()
  })
  expect(clicks).toBeLessThanOrEqual(3)

  await button(page, 'Pay').click()
  await expect(row('Anna')).toContainText('3 gold, 6 silver, 5 copper')
  await field(dialog, 'Gold').fill('4')
  await expect(dialog.getByRole('alert')).toHaveText('Not enough money: Dani')
  await expect(row('Dani')).toContainText('3 silver, 5 copper short')
  await expect(button(dialog, 'Pay')).toBeDisabled()
  await row('Dani').getByRole('checkbox').uncheck()
  await dialog.getByLabel('To whom?').selectOption('Party purse')
  await button(dialog, 'Pay').click()
  await expect(button(page, 'Party purse: 4 gold')).toBeVisible()
})

test('the play view adds a portrait and gear, pays, hands a weapon over and shows the KP that wait', async ({
  app,
}) => {
  const page = await app.start()
  await importCharacters(app, { name: 'Anna', money: { gold: 1 }, shield: { size: 'kis' } }, { name: 'Béla' })
  await playCharacter(page, 'Anna')
  await expect(page.getByRole('link', { name: /^\d+ KP to spend$/ })).toBeVisible()
  await expect(button(page, 'Level up')).toHaveCount(0)

  await app.willOpen(app.file('face.png', Buffer.from(PIXEL.split(',')[1], 'base64')))
  await button(page, 'Choose a portrait').click()
  await expect(button(page, 'Choose a portrait').locator('img')).toBeVisible()

  for (const name of ['Fáklya', 'Kard, hosszú', 'Nagy pajzs']) await pick(page, 'Add an item, weapon or armour', name)
  await expect(region(page, 'Gear').getByRole('listitem')).toHaveText(['Fáklya'])
  await button(page, 'Use this one: Nagy pajzs').click()
  await expect(region(page, 'Protection')).toContainText('Spare: Kis pajzs')

  const dialog = page.getByRole('dialog')
  await button(page, 'Pay').click()
  await field(dialog, 'Copper').fill('1')
  await button(dialog, 'Pay').click()
  await expect(field(page, 'Silver')).toHaveValue('9')
  await undoFromNotice(page)
  await expect(field(page, 'Gold')).toHaveValue('1')

  await button(page, 'Hand over').click()
  await button(dialog, 'Hand over').click()
  await playCharacter(page, 'Béla')
  await expect(button(page, 'Take in hand: Kard, hosszú')).toBeVisible()
})

test("the end of a fight offers a fallen copy's gear and money, once", async ({ app }) => {
  const page = await app.start()
  const bandit = { name: 'Bandita', kind: 'njk', money: { silver: 4 }, armour: { structure: 'bor', name: 'Bőrvért' } }
  await importCharacters(app, { name: 'Anna' }, bandit)
  await goTo(page, 'Fight')
  await button(page, 'New encounter').click()
  await pick(page, 'Add a fighter', 'Anna')
  await button(page, 'Add').click()
  await pick(page, 'Add a fighter', 'Bandita')
  await field(page, 'How many?').fill('2')
  await button(page, 'Add').click()
  await button(page, 'Start the fight').click()
  const dialog = page.getByRole('dialog')
  await button(page.getByRole('table', { name: 'Fighters' }), 'Bandita 2').click()
  await button(dialog, 'Falls').click()
  await button(dialog, 'Close').click()
  await chooseFromMenu(page, 'Encounter actions', 'End the fight')

  const offer = region(page, 'On the fallen')
  await expect(offer).toContainText('4 silver · Bőrvért')
  await button(offer, 'Loot').click()
  await dialog.getByLabel('Who gets Bőrvért').selectOption('Anna')
  await button(dialog, 'Hand out').click()
  await expect(offer).toBeHidden()
  for (const name of ['Anna', 'Bandita']) {
    await playCharacter(page, name)
    await expect(region(page, 'Protection')).toContainText('Bőrvért')
  }
})
