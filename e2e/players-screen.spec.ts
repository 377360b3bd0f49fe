import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, type App } from './support/app'
import { TV, askApp, hostTable, test } from './support/devices'
import { faultsOf } from './support/faults'
import { cutTexts, overflowing } from './support/overflow'
import { button, goTo, field, loadSampleParty, loggedRolls, openTab, pick, region, saved } from './support/steps'

const LONG_NAME = 'Ármány Ádám, a hosszú nevű vándor'
const SCENE_TEXT =
  'A hágó tetején egyetlen torony áll, ablakában fény pislog. A szél havat hord az útra, és a lovak nem akarnak továbbmenni. ' +
  'Valahol a fenyvesben farkas üvölt, aztán egy másik felel rá, sokkal közelebbről.'

/** Behind the back of the KM's page, which must be loaded again to see it. */
async function change(app: App, kind: string, id: string, recipe: (value) => object) {
  const { campaignId } = await askApp(app, 'campaigns.open', {})
  const [{ value, revision }] = await askApp(app, 'documents.read', { keys: [{ kind, id }] })
  const edit = { kind, id, set: recipe(value), ...(value ? { revision } : { isNew: true }) }
  await askApp(app, 'actions.perform', { campaignId, name: 'Test', edits: [edit] })
}

/** Hills under a moon. */
const painting = (page: Page, width: number, height: number, hue: number) =>
  page.evaluate(
    ([width, height, hue]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height })
      const brush = canvas.getContext('2d')!
      brush.fillStyle = `hsl(${hue} 35% 72%)`
      brush.fillRect(0, 0, width, height)
      brush.fillStyle = '#fdf6e3'
      brush.arc(width * 0.7, height * 0.28, height * 0.12, 0, 7)
      brush.fill()
      for (const far of [3, 2, 1]) {
        brush.beginPath()
        for (let x = 0; x <= width; x += 4)
          brush.lineTo(x, height * (0.92 - far * 0.14 + 0.07 * Math.sin((x / width) * (5 + far * 3) + far)))
        brush.lineTo(width, height)
        brush.lineTo(0, height)
        brush.fillStyle = `hsl(${hue} 30% ${8 + far * 14}%)`
        brush.fill()
      }
      return canvas.toDataURL('image/jpeg')
    },
    [width, height, hue],
  )

/** The sample party, one of them long-named, hurt and under effects. */
async function gather(app: App) {
  const km = await app.start()
  await loadSampleParty(km, 'k20')
  await saved(km)
  const { campaignId, roster } = await askApp(app, 'campaigns.open', {})
  const party = roster.filter(({ kind }) => kind === 'jk')
  const portrait = await painting(km, 256, 256, 30)
  await change(app, 'character', party[0].id, ({ wounds }) => ({
    name: LONG_NAME,
    portrait,
    wounds: { ...wounds, ep: 9, fp: 4 },
    effects: [
      { uid: randomUUID(), kind: 'own', name: 'Másnaposság' },
      { uid: randomUUID(), kind: 'own', name: 'Titkos átok', secret: true },
    ],
  }))
  await km.reload()
  return { km, campaignId, party }
}

const speakHungarian = (app: App) => askApp(app, 'app.savePreferences', { language: 'hu' })

async function expectToFit(screen: Page, shot?: string) {
  await screen.evaluate(() => document.fonts.ready)
  await expect.poll(async () => [...(await cutTexts(screen)), ...(await overflowing(screen))]).toEqual([])
  if (!shot) return
  if (process.env.SCREENSHOTS) await screen.screenshot({ path: join(process.env.SCREENSHOTS, `screen-${shot}.png`) })
  expect(await faultsOf(screen)).toEqual([])
  await expect(screen.locator('button, a, input, select, [tabindex]')).toHaveCount(0)
}

test('the second window needs no server, fits 20 fighters, and can ask only for what is shown', async ({ app }) => {
  const { km, campaignId, party } = await gather(app)
  await button(km, 'New creature or pack').click()
  await button(km.getByRole('dialog'), 'Create').click()
  await goTo(km, 'Fight')
  await button(km, 'New encounter').click()
  for (const name of [LONG_NAME, ...party.slice(1).map((jk) => jk.name), 'Wolf']) {
    await pick(km, 'Add a fighter', name)
    if (name === 'Wolf') await field(km, 'How many?').fill(String(20 - party.length))
    await button(km, 'Add').click()
  }
  await button(km, 'Start the fight').click()
  await km.locator('[data-order] .primary').click()

  const opening = app.electron.waitForEvent('window')
  await askApp(app, 'live.showScreen', { campaignId, isShown: true })
  const screen = await opening
  await screen.setViewportSize(TV)
  expect((await askApp(app, 'live.status')).open).toBeUndefined()
  await region(km, 'On turn').locator('.primary').click()
  await expect(screen.locator('.seen-roll')).toContainText('→')
  await expect(screen.getByRole('list', { name: 'The order' }).getByRole('listitem')).toHaveCount(20)
  await expect(screen.locator('[aria-current] .name')).toHaveText(await screen.locator('.on-turn .name').innerText())
  await expect(screen.locator('main')).not.toContainText(/Wolf|Titkos/)

  await button(km, 'Copy its summary as text').click()
  const copied = () => app.inMain(({ clipboard }) => clipboard.readText())
  await expect.poll(copied).toMatch(/^A fight, round 1\nParty: .*\nFoes: Foe \d/)

  await goTo(km, 'Table')
  await openTab(km, 'Roll log')
  await region(km, 'Roll log').locator('.opener').click()
  await button(loggedRolls(km).filter({ hasText: '→' }), 'Copy as text').click()
  await expect.poll(copied).toMatch(/^(?!.*Wolf).* → .* · (Hit|Miss)/)

  await saved(km)
  const [{ id }] = (await askApp(app, 'table.encounters', { campaignId, limit: 1 })).listed
  const given = [{ name: 'Jégszakállú falkavezér', showsVe: true }, { name: 'Csuklyás alak' }]
  await change(app, 'encounter', `${campaignId}/${id}`, ({ fighters }) => ({
    fighters: fighters.map((fighter, index) => ({ ...fighter, forPlayers: given[index - party.length] })),
  }))
  await speakHungarian(app)
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('1. kör')
  await expectToFit(screen, 'fight')
  const name = screen.getByRole('listitem').getByText(LONG_NAME)
  expect(await name.evaluate((own) => parseFloat(getComputedStyle(own).fontSize))).toBeGreaterThanOrEqual(32)
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await screen.setViewportSize({ width, height })
    await expectToFit(screen)
  }

  await screen.setViewportSize(TV)
  await change(app, 'encounter', `${campaignId}/${id}`, ({ fighters }) => {
    const more = Array.from({ length: 30 }, (_, index) => ({ id: 100 + index, number: 100 + index, uid: randomUUID() }))
    return { fighters: [...fighters, ...more.map((own) => ({ ...fighters.at(-1), ...own }))] }
  })
  await expect(screen.getByText('és még 14 harcoló')).toBeVisible()
  await expectToFit(screen, 'crowd')

  // A change of language builds the menu anew.
  const menuBars = await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .filter((own) => own.webContents.getURL().includes('screen.html'))
      .map((own) => process.platform !== 'darwin' && own.isMenuBarVisible()),
  )
  expect(menuBars).toEqual([false])

  const unshown = await askApp(app, 'pictures.add', { dataUrl: await painting(km, 64, 64, 90) })
  await expect(screen.locator('li img')).toHaveCount(1)
  for (const [channel, request] of [
    ['campaigns.open', {}],
    ['documents.read', { keys: [{ kind: 'character', id: party[0].id }] }],
    ['live.chatText', { campaignId, of: 'fight', id }],
    ['pictures.read', { hash: unshown }],
    ['message', { type: 'picture', picture: unshown }],
    ['message', { type: 'edit', id: randomUUID(), name: 'x', set: { name: 'x' }, was: {} }],
  ]) {
    const outcome = await screen.evaluate(([name, sent]) => window.szilank.invoke(name, sent), [channel, request])
    expect(Object.keys(outcome), String(channel)).toEqual(['failure'])
  }

  const ended = app.electron.waitForEvent('close')
  await app.inMain(({ BrowserWindow }) => {
    const own = BrowserWindow.getAllWindows().find((each) => each.webContents.getURL().includes('index.html'))!
    setTimeout(() => own.close())
  })
  await ended
})

test('the page shows the party, then a scene and an entry, and says when it is away', async ({ app, devices }) => {
  const { km, campaignId, party } = await gather(app)
  const screen = await devices.open((await hostTable(app)).screenLink, TV)
  await speakHungarian(app)
  const place = { campaignId, deleted: false }
  const about = { kind: 'check', skill: { name: 'Észlelés' }, attributes: ['erzekenyseg'], called: [] }
  const die = { role: 'roll', faces: 10, face: 8, typed: false, terms: [{ source: 'skill', amount: 7 }], target: 12 }
  const roll = { who: [party[1].name], by: [party[1].id], about, dice: [die], outcome: 'success' }
  await change(app, 'roll', randomUUID(), () => ({ ...roll, at: new Date().toISOString(), ...place }))
  await expect(screen.locator('.seen-roll')).toContainText(/k10:\s+8\s+\+ 7 = 15\s*Siker/)
  await expect(screen.getByRole('listitem').filter({ hasText: LONG_NAME })).toContainText(/4 FP\s*Másnaposság$/)
  await expectToFit(screen, 'party')

  const hash = await askApp(app, 'pictures.add', { dataUrl: await painting(km, 1600, 900, 205) })
  const id = randomUUID()
  const pictures = [{ uid: randomUUID(), hash, shown: true }]
  await change(app, 'scene', `${campaignId}/${id}`, () => ({
    id,
    name: 'A hágó',
    text: SCENE_TEXT,
    pictures,
    ...place,
  }))
  await change(app, 'table', campaignId, () => ({ scene: id }))
  await expect(screen.locator('figure img')).toBeVisible()
  const { width, height } = (await screen.locator('figure img').boundingBox())!
  expect(width * height).toBeGreaterThan(0.65 * TV.width * TV.height)
  await change(app, 'scene', `${campaignId}/${id}`, () => ({ shown: true }))
  await expect(screen.getByRole('article')).toContainText(SCENE_TEXT)
  await expectToFit(screen, 'scene')

  const entry = { id: randomUUID(), date: '2026-03-01', title: '<b>Este</b>', text: `${SCENE_TEXT}\n`.repeat(4) }
  await change(app, 'diaryEntry', `${campaignId}/${entry.id}`, () => ({ ...entry, shown: true, ...place }))
  await expect(screen.getByRole('article').getByRole('heading')).toHaveText(entry.title)
  await expectToFit(screen, 'diary')

  await change(app, 'diaryEntry', `${campaignId}/${entry.id}`, () => ({ shown: null }))
  await expect(screen.locator('figure img')).toBeVisible()
  await km.reload()
  await km.locator('.places a[href$="/journal"]').click()
  await button(km, `Másolás szövegként: ${entry.title}`).click()
  await expect(button(km, 'Másolom mégis')).toBeVisible()
  const copied = () => app.inMain(({ clipboard }) => clipboard.readText())
  expect(await copied()).not.toContain(entry.title)
  await button(km, 'Másolom mégis').click()
  await expect.poll(copied).toBe(`<b>Este</b> · 2026. március 1.\n\n${entry.text}`)

  await app.stop()
  await expect(screen.getByRole('status')).toContainText('Nincs kapcsolat a KM gépével')
  await expectToFit(screen, 'away')
})
