import { expect, test } from './support/app'
import { priestOf } from './support/casters'
import { USUAL, USUAL_K20 } from './support/characters'
import {
  button,
  createCharacter,
  goTo,
  importCharacters,
  loadSampleParty,
  openTab,
  playCharacter,
  rail,
  region,
  saved,
  value,
} from './support/steps'

for (const [edition, usual] of Object.entries({ k100: USUAL, k20: USUAL_K20 })) {
  test(`${edition}: a character is rolled, wounded and rearmed from its sheet`, async ({ app }) => {
    let page = await app.start()
    await app.resize(1920, 1080)
    await importCharacters(app, usual)
    await page.keyboard.press('ControlOrMeta+b')
    await expect(region(page, 'Skills')).toBeVisible()
    expect(await page.locator('.play .page').evaluate((own) => own.scrollHeight - own.clientHeight)).toBe(0)

    const drawer = region(page, 'Rolling from the sheet')
    for (const name of ['Mászás', 'Erő']) {
      await button(page, `Roll ${name}`).click()
      await expect(drawer.getByRole('heading', { name, exact: true })).toBeVisible()
      await drawer.locator('form .primary').click()
      await expect(drawer.getByRole('status').last()).toContainText(/Success|Failure/i)
      await expect(drawer).toContainText(usual.name)
      // The panel leaves the header's buttons free.
      await button(page, 'Build').click({ trial: true })
      const [sheet, panel] = await Promise.all([page.locator('.play .page'), drawer].map((part) => part.boundingBox()))
      expect(sheet!.x + sheet!.width, 'it covers nothing of the sheet').toBeLessThanOrEqual(panel!.x + 0.5)
    }
    await button(page, 'Shoot: Hajítótőr').click()
    await expect(region(drawer, 'The odds of the shot')).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(drawer).toBeHidden()

    const full = Number(await value(page, 'ÉP').innerText())
    await button(page, 'Box 6').click()
    await expect(value(page, 'ÉP')).toHaveText(String(full - 6))
    await button(page, 'Box 4').click()
    await button(page, 'Box 5').click({ modifiers: ['Shift'] })
    await expect(button(page, 'Box 4: FP')).toBeVisible()
    await expect(value(page, 'ÉP')).toHaveText(String(full - 5))

    await button(page, 'Take in hand: Hosszú íj').click()
    await expect(value(page, 'In hand CÉ')).toHaveText(await value(page, 'Hosszú íj CÉ').innerText())
    // A bow takes both hands, so the shield's VÉ is lost.
    const bareHanded = Number(await value(page, 'Puszta kéz VÉ').innerText())
    await expect(value(page, 'Current VÉ')).toHaveText(String(bareHanded - (edition === 'k20' ? 3 : 10)))
    await button(page, 'Take in hand: Kard, hosszú').click()
    const offHand = button(page, 'In the off hand: Tőr')
    const idleShield = page.getByText('The shield gives nothing now')
    await expect(idleShield).toBeHidden()
    const place = await offHand.boundingBox()
    await offHand.click()
    await expect(idleShield).toBeVisible()
    expect(await offHand.boundingBox()).toEqual(place)
    await expect(page.getByRole('heading', { name: 'Kard, hosszú + Tőr' })).toBeVisible()
    for (const name of ['Take in hand: Kard, hosszú', 'In the off hand: Tőr'])
      await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true')
    await button(page, 'Take in hand: Tőr').click()
    await expect(idleShield).toBeHidden()
    const shielded = await value(page, 'Current VÉ').innerText()
    await page.getByRole('radio', { name: 'On the back' }).check()
    await expect(value(page, 'Current VÉ')).not.toHaveText(shielded)
    await page.getByRole('checkbox', { name: 'Worn' }).uncheck()
    await expect(value(page, 'Cover')).toBeHidden()
    const te = await value(page, 'Tőr TÉ').innerText()
    await saved(page)

    page = await app.restart()
    await playCharacter(page, usual.name)
    await button(page, 'Build').click()
    await expect(value(rail(page), 'In hand TÉ')).toHaveText(te)
    await expect(value(rail(page), 'ÉP')).toHaveText(String(full - 5))
    await goTo(page, 'Table')
    await page.locator('a[href$="/table/log"]').click()
    await expect(region(page, 'Roll log')).toContainText('Mászás')
  })

  test(`${edition}: a priest's sheet fits the screen`, async ({ app }) => {
    const page = await app.start()
    await app.resize(1920, 1080)
    await loadSampleParty(page, edition)
    const { name, skills, caster } = priestOf(edition)
    await importCharacters(app, { ...usual, name, caster, skills: [...usual.skills, ...skills] })
    for (const priest of [name, 'Johanius Krad']) {
      await playCharacter(page, priest)
      await expect(button(region(page, 'Spells'), /^Sebgyógyítás/)).toBeVisible()
      expect(await page.locator('.play .page').evaluate((own) => own.scrollHeight - own.clientHeight)).toBe(0)
    }
    await expect(page.getByRole('link', { name: /^Johanius Krad/ }).locator('[data-initials="JK"]')).toBeVisible()
  })
}

test('a two-handed weapon is offered no pair', async ({ app }) => {
  const page = await app.start()
  const weapons = ['Kard, kétkezes', 'Kard, hosszú', 'Tőr'].map((name) => ({ name, kind: 'melee' }))
  await importCharacters(app, { name: 'Anna', weapons })
  await playCharacter(page, 'Anna')
  const offers = page.getByRole('button', { name: /^In the off hand/ })
  await button(page, 'Take in hand: Kard, kétkezes').click()
  await expect(offers).toHaveCount(0)
  await button(page, 'Take in hand: Kard, hosszú').click()
  await expect(offers).toHaveAccessibleName('In the off hand: Tőr')
  await offers.click()
  await expect(page.locator('.undo')).toHaveAccessibleName(/^Undo: Anna: Off hand → Tőr$/)
})

test('a new character starts in the builder, and the mark of its problems leads back there', async ({ app }) => {
  const page = await app.start()
  await createCharacter(page, 'Újonc')
  await expect(rail(page)).toBeVisible()
  await openTab(page, 'Combat')
  await page.getByRole('spinbutton', { name: 'CM', exact: true }).fill('40')
  await button(page, 'Play').click()
  await expect(region(page, 'Skills')).toContainText('No skills yet.')
  await button(page, /^To review: /).click()
  await expect(rail(page)).toContainText('CM 40: at most 12')
})

test('the side bar shows the picture of a character that is not open', async ({ app }) => {
  const portrait =
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=='
  const page = await app.start()
  await importCharacters(app, USUAL, { name: 'Zsoldos', kind: 'njk', portrait })
  await playCharacter(page, USUAL.name)
  await saved(page)
  const again = await app.restart()
  await expect(again.getByRole('navigation').locator('img')).toHaveAttribute('src', portrait)
})
