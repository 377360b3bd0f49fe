// A seat's play view under a finger. SCREENSHOTS=folder keeps a picture of each screen.
import { join } from 'node:path'
import { expect, type App } from './support/app'
import { mageOf } from './support/casters'
import { USUAL } from './support/characters'
import { PHONE, hostTable, tap, test, type Device } from './support/devices'
import { faultsOf } from './support/faults'
import { lineTo } from './support/line'
import { cutTexts } from './support/overflow'
import { button, field, importCharacters, loadSampleParty, playCharacter, region, value } from './support/steps'

const NAME = 'Ármány Ádám, a hosszú nevű vándor'
const AWAY = 'No connection to the KM’s computer.'

async function seatOf(app: App, edition: string, more: object = {}) {
  await loadSampleParty(await app.start(), edition)
  const effects = [{ kind: 'own', name: 'Másnaposság', minutes: 90, changes: [{ target: 'ke', amount: -1 }] }]
  const equipment = [{ name: 'Fáklya', count: 3 }]
  const armour = edition === 'k20' ? { structure: 'lanc', pieces: ['mellvert', 'sisak'] } : USUAL.armour
  await importCharacters(app, {
    ...USUAL,
    edition,
    armour,
    kind: 'jk',
    name: NAME,
    effects,
    equipment,
    szilank: 2,
    ...more,
  })
  const { seats } = await hostTable(app)
  await playCharacter(app.page, NAME)
  return seats[NAME]
}

const place = (phone: Device, name: string) => phone.locator('.phone > nav').getByRole('link', { name })
const isPresent = (phone: Device) =>
  expect(phone.locator('main')).toHaveAttribute('data-presence', 'present', { timeout: 20_000 })

/** Names and numbers that explain themselves stand in the text, and are left out. */
function findUnfitForAThumb() {
  const controls = document.querySelectorAll<HTMLElement>(
    'a, button:not(.rule-name, .explained), input, select, textarea, summary',
  )
  return [...controls].flatMap((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return []
    const target = control.querySelector('.whole-row, .whole-tile') ?? control.closest('label') ?? control
    const { width, height } = target.getBoundingClientRect()
    const zooms = control.matches('input, select, textarea') && parseFloat(getComputedStyle(control).fontSize) < 16
    return zooms || Math.min(width, height) < 43.5 ? [`${width}x${height} ${control.outerHTML.slice(0, 120)}`] : []
  })
}

for (const [edition, language, width, theme] of [
  ['k20', 'hu', 360, 'light'],
  ['k100', 'en', 430, 'dark'],
] as const) {
  test(`a phone's screens fit a thumb in ${edition}, ${language}, ${width} px`, async ({ app, devices }) => {
    test.slow()
    const { skills } = mageOf(edition)
    const caster = edition === 'k20' ? { skills: [...USUAL.skills, skills[0]] } : {}
    const link = await seatOf(app, edition, { wounds: { ep: 9, fp: 3 }, ...caster })
    const phone = await devices.open(link, { ...PHONE, width }, language)
    await phone.emulateMedia({ colorScheme: theme })
    const say = (hu: string, en: string) => (language === 'hu' ? hu : en)
    const faults: Record<string, string[]> = {}
    async function look(screen: string) {
      const found = [
        ...(await faultsOf(phone)),
        ...(await cutTexts(phone)),
        ...(await phone.evaluate(findUnfitForAThumb)),
      ]
      if (found.length > 0) faults[screen] = found
      await keep(screen)
    }
    const keep = async (screen: string) =>
      process.env.SCREENSHOTS &&
      phone.screenshot({ path: join(process.env.SCREENSHOTS, `phone-${edition}-${screen}.png`) })
    async function overlay(screen: string, opener: Parameters<typeof tap>[1]) {
      await tap(phone, opener)
      await expect(phone.getByRole('dialog')).toBeInViewport({ ratio: 1 })
      await look(screen)
      await phone.keyboard.press('Escape')
      await expect(phone.getByRole('dialog')).toHaveCount(0)
    }

    await expect(phone.getByRole('heading', { name: NAME })).toBeVisible()
    await expect(region(phone, say('Jegyzetek', 'Notes'))).toBeAttached()
    for (const first of [value(phone, 'ÉP'), value(phone, say('Aktuális VÉ', 'Current VÉ')), phone.locator('.held')])
      await expect(first).toBeInViewport({ ratio: 1 })
    await look('sheet')
    await overlay('breakdown', value(phone, say('Aktuális VÉ', 'Current VÉ')))
    await overlay('article', phone.locator('.held .rule-name').first())
    await overlay('effect', phone.locator('.effect-tag'))
    await overlay('condition', button(phone, say('Találat, gyógyulás…', 'Blows, healing…')))
    await phone.locator('.figures').last().scrollIntoViewIfNeeded()
    await keep('weapons')
    for (const [index, part] of (await phone.locator('.play > nav button').all()).entries()) {
      await tap(phone, part)
      await expect(part).toHaveAttribute('aria-current', 'true')
      await keep(`part-${index}`)
    }
    await tap(phone, place(phone, say('Asztal', 'Table')))
    await expect(region(phone, say('A csapat', 'The party'))).toContainText('Horgas Apó')
    await look('table')
    await tap(phone, place(phone, say('Beállítások', 'Settings')))
    await phone.getByRole('radio', { name: 'Magyar' }).waitFor()
    await look('settings')
    expect(faults).toEqual({})
  })
}

test('a player marks wounds, changes hands, uses items, writes, undoes and leaves', async ({ app, devices }) => {
  const phone = await devices.open(await seatOf(app, 'k20'))
  const km = app.page
  await isPresent(phone)
  const theKms = /^(Level up|Print|More|Redo|Effect|Time passes|Fall|Hand over|Szilánk point \d)/
  await expect(km.getByRole('button', { name: theKms })).not.toHaveCount(0)
  await expect(phone.getByRole('button', { name: theKms })).toHaveCount(0)

  await tap(phone, button(phone, 'Box 3'))
  await expect(button(km, 'Box 3')).toHaveAttribute('aria-pressed', 'true')
  await tap(phone, phone.getByRole('radio', { name: 'FP' }))
  await tap(phone, button(phone, 'Box 5'))
  await expect(button(km, 'Box 5: FP')).toBeVisible()
  const [left, whole] = [await value(phone, 'ÉP').innerText(), await value(phone, 'Full ÉP').innerText()]
  await tap(phone, phone.getByRole('link', { name: 'Table' }))
  await expect(phone.locator('.wound-bar', { hasText: '2 FP' })).toContainText(`${left}/${whole} ÉP`)
  await tap(phone, phone.getByRole('link', { name: 'Sheet' }))
  await tap(phone, button(phone, /^Undo: /))
  for (const page of [km, phone]) await expect(button(page, 'Box 5')).toHaveAttribute('aria-pressed', 'false')

  await tap(phone, button(phone, 'Blows, healing…'))
  const dialog = phone.getByRole('dialog')
  await tap(phone, button(dialog, 'Increase').first())
  await tap(phone, button(dialog, 'Damage'))
  await expect(button(km, 'Box 4')).toHaveAttribute('aria-pressed', 'true')
  await tap(phone, button(dialog, 'Close'))

  await tap(phone, button(phone, 'Take in hand: Tőr'))
  await expect(button(km, 'Take in hand: Tőr')).toHaveAttribute('aria-pressed', 'true')
  const gold = field(km, 'Gold')
  await gold.fill(String(Number(await gold.inputValue()) + 2))
  await gold.blur()
  await expect(phone.getByText('You have received 2 gold')).toBeVisible()
  await field(phone, 'Count of Fáklya').fill('2')
  await expect(km.getByText('2 × Fáklya')).toBeVisible()
  await tap(phone, phone.getByRole('combobox'))
  await phone.keyboard.insertText('Kötél')
  await tap(phone, phone.getByRole('option', { name: /^Kötél/ }))
  await expect(km.locator('.items')).toContainText('Kötél')
  await phone.getByRole('textbox', { name: 'Notes' }).fill('A kocsmáros hazudik.')
  await expect(region(km, 'Notes')).toContainText('A kocsmáros hazudik.')
  await expect(phone.locator('.notice.error')).toHaveCount(0)

  await tap(phone, place(phone, 'Settings'))
  await tap(phone, phone.getByRole('radio', { name: 'Dark' }))
  await tap(phone, phone.getByRole('radio', { name: 'Magyar' }))
  await phone.reload()
  await expect(phone.locator('html')).toHaveCSS('color-scheme', 'dark')
  await tap(phone, button(phone, 'A hely elhagyása'))
  await tap(phone, button(dialog, 'Elhagyom'))
  await expect(phone.getByText('Olvasd be a QR-kódot')).toBeVisible()
})

test('a line that goes silent is not called connected, and coming back is silent', async ({ app, devices }) => {
  test.slow()
  const line = await lineTo(await seatOf(app, 'k20', { notes: '' }))
  const phone = await devices.open(line.link)
  const km = app.page
  const notes = phone.getByRole('textbox', { name: 'Notes' })
  const dialog = phone.getByRole('dialog')
  const setHidden = (value: boolean) =>
    phone.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
      return Promise.resolve().then(() => document.querySelector('main')!.dataset.presence)
    }, value)

  await test.step('in the middle of typing', async () => {
    await tap(phone, notes)
    await phone.waitForLoadState('networkidle')
    line.goSilent()
    await phone.keyboard.type('Az ')
    await expect(phone.getByText(AWAY)).toBeVisible({ timeout: 15_000 })
    await phone.keyboard.type('ajtó')
    await tap(phone, button(phone, 'Take in hand: Tőr'))
    await button(km, 'Box 2').click()
    line.comeBack()
    await isPresent(phone)
    await expect(button(phone, 'Box 2')).toHaveAttribute('aria-pressed', 'true')
    await expect(region(km, 'Notes')).toContainText('Az ajtó')
    await expect(notes).toHaveValue('Az ajtó')
    await expect(button(phone, 'Take in hand: Tőr')).toHaveAttribute('aria-pressed', 'false')
    await expect(phone.locator('.presence p, .notice, [role=dialog]')).toHaveCount(0)
  })

  await test.step('behind a locked screen, with a dialog open', async () => {
    await tap(phone, button(phone, 'Blows, healing…'))
    await dialog.getByRole('spinbutton').first().fill('4')
    await setHidden(true)
    line.goSilent()
    expect(await setHidden(false)).toBe('connecting')
    await expect(phone.getByText(AWAY)).toBeInViewport()
    await tap(phone, button(dialog, 'Damage'))
    line.comeBack()
    await isPresent(phone)
    await expect(button(dialog, 'Box 3')).toHaveAttribute('aria-pressed', 'false')
    await tap(phone, button(dialog, 'Damage'))
    await expect(button(km, 'Box 6')).toHaveAttribute('aria-pressed', 'true')
    await expect(button(km, 'Box 7')).toHaveAttribute('aria-pressed', 'false')
  })

  await test.step('when a script fails to come before the silence is noticed', async () => {
    line.goSilent()
    await phone.evaluate(() => dispatchEvent(new Event('vite:preloadError')))
    await expect(phone.getByText(AWAY)).toBeVisible()
    const reloaded = phone.waitForEvent('load')
    line.comeBack()
    await reloaded
    await isPresent(phone)
  })
  line.close()
})
