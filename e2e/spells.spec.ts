import type { Locator, Page } from '@playwright/test'
import { expect, test } from './support/app'
import { mageOf, priestOf } from './support/casters'
import { button, field, goTo, importCharacters, pick, playCharacter, region, saved } from './support/steps'

const MOST_ACTIONS = 4

const arrow = {
  name: 'Tűznyíl',
  formulas: [{ arkanum: 'Elemi mágia', strength: 7, complexity: 7 }],
  damage: { fire: true },
  aimed: 'nyil',
}
const casters = (edition: string) => {
  const mage = mageOf(edition)
  const aiming = edition === 'k20' ? [{ name: 'Mágikus célzás', level: 9 }] : []
  return [
    { ...priestOf(edition), attributes: { Gyorsaság: 3 } },
    { ...mage, skills: [...mage.skills, ...aiming], caster: { spells: [arrow] }, wounds: { ep: 6 } },
    { edition, name: 'Rabló', kind: 'njk', attributes: { Gyorsaság: -5, Intelligencia: -5 } },
  ]
}

/** Takes the steps, and gives how many clicks, choices and Enters the page has seen of them. */
async function actionsOf(page: Page, steps: () => Promise<unknown>) {
  await page.evaluate(() => {
    const counter = Object.assign(window, { actions: 0 })
    const count = (event) => (counter.actions += Number(event.type !== 'keydown' || event.key === 'Enter'))
    const countChoice = (event) => event.target instanceof HTMLSelectElement && count(event)
    if (!('isCounting' in counter)) {
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, count, true)
      addEventListener('change', countChoice, true)
    }
    Object.assign(window, { isCounting: true })
  })
  await steps()
  return page.evaluate(() => Reflect.get(window, 'actions'))
}

const choose = (scope: Locator, label: string, option: string) =>
  scope.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option })

for (const edition of ['k100', 'k20']) {
  test(`a priest heals from the play view in three actions, and one undo takes it back: ${edition}`, async ({
    app,
  }) => {
    const page = await app.start()
    await importCharacters(app, ...casters(edition))
    await playCharacter(page, 'Benedek atya')
    const spells = region(page, 'Spells')
    await spells.getByText(/^Out of reach as yet/).click()
    await expect(spells.getByRole('listitem').filter({ hasText: 'Villámcsapás' })).toContainText(
      'needs Jelenségek szféra 3, has 0',
    )

    const dialog = page.getByRole('dialog')
    const actions = await actionsOf(page, async () => {
      await button(spells, /^Sebgyógyítás/).click()
      await dialog.getByLabel('Ailtas').check()
      await button(dialog, 'Cast').click()
    })
    expect(actions).toBe(3)
    await expect(dialog).toContainText('Ailtas: 6 ÉP healed')
    await expect(dialog.getByLabel(/resists/)).toBeHidden()
    await button(dialog, /^Undo: /).click()
    await expect(dialog).not.toContainText('6 ÉP healed')
    await button(dialog, 'Cast').click()
    await expect(dialog).toContainText('Ailtas: 6 ÉP healed')
    await button(dialog, 'Cast').click({ delay: 600 })
    await expect(dialog).toContainText('Ailtas: no effect')
  })

  test(`in a fight a priest heals and a mage burns a copy, each in at most four actions: ${edition}`, async ({
    app,
  }) => {
    let page = await app.start()
    await app.resize(1280, 720)
    await importCharacters(app, ...casters(edition))
    await goTo(page, 'Fight')
    await button(page, 'New encounter').click()
    for (const name of ['Benedek atya', 'Ailtas', 'Rabló']) {
      await pick(page, 'Add a fighter', name)
      if (name === 'Rabló') await field(page, 'How many?').fill('2')
      await button(page, 'Add').click()
    }
    await button(page, 'Start the fight').click()
    for (const [name, face] of [
      ['Benedek atya', '9'],
      ['Ailtas', '8'],
    ])
      await page.getByLabel(`Initiative: ${name}`).fill(face)
    await button(page, 'Begin the round').click()
    const turn = region(page, 'On turn')
    const justNow = region(page, 'Just now')

    const healing = await actionsOf(page, async () => {
      await choose(turn, 'Spell', 'Regeneráció')
      await button(turn, 'Cast').click()
    })
    await expect(justNow).toContainText('Benedek atya casts Regeneráció: Ailtas: Regeneráció')

    const burning = await actionsOf(page, async () => {
      await choose(turn, 'Spell', 'Tűznyíl')
      await choose(turn, 'Target', 'Rabló 2')
      await expect(button(turn, 'Cast')).toBeInViewport({ ratio: 1 })
      if (edition === 'k20') await turn.getByPlaceholder('Attack k20').fill('15')
      await turn.getByPlaceholder('Damage k20').fill('9')
      await page.keyboard.press('Enter')
    })
    expect(Math.max(healing, burning)).toBeLessThanOrEqual(MOST_ACTIONS)
    const wound = edition === 'k20' ? 10 : 3
    await expect(justNow).toContainText(`Ailtas casts Tűznyíl: Rabló 2: -${wound} ÉP`)

    await saved(page)
    page = await app.restart()
    await button(page, /^Back to the fight/).click()
    await expect(region(page, 'Just now')).toContainText(`Rabló 2: -${wound} ÉP`)
    await button(page, /^Undo: Ailtas casts/).click()
    await expect(region(page, 'Just now')).toContainText('Benedek atya casts')
    await choose(region(page, 'On turn'), 'Spell', 'Tűznyíl')
    // The Rekesz is full again.
    await expect(button(region(page, 'On turn'), 'Cast')).toBeVisible()
  })
}
