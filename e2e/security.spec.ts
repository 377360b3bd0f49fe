import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { readPdf, squeezed } from './support/pdf'
import { button, goTo, importCharacters, loadSampleParty, openCharacter, openTab } from './support/steps'

test('markup in any name or note stays text, on screen and in the PDF', async ({ app }) => {
  const markup = (place: string) => `<img src=x class=${place}></style>"}{{1+1}}\\`
  const page = await app.start()
  await importCharacters(app, {
    name: markup('name'),
    race: markup('race'),
    party: markup('party'),
    skills: [{ name: markup('skill'), level: 9 }],
    fortelyok: [{ name: markup('fortely') }],
    weapons: [{ name: markup('weapon'), kind: 'ranged' }],
    hatterek: [{ name: markup('hatter') }],
    equipment: [{ name: markup('item') }],
    notes: markup('notes'),
    description: 'A second page. '.repeat(300),
  })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup('name'))
  for (const [tab, place] of Object.entries({
    Skills: 'skill',
    Fortélyok: 'fortely',
    Combat: 'weapon',
    Story: 'hatter',
  })) {
    await openTab(page, tab)
    await expect(page.locator('.page')).toContainText(markup(place))
    await expect(page.locator('img')).toHaveCount(0)
  }

  const path = await app.willSave('markup.pdf')
  await button(page, 'Print').click()
  await button(page, 'Save as PDF').click()
  await expect(page.getByText('Saved to')).toBeVisible()
  const { text, pages } = await readPdf(path)
  for (const place of ['race', 'party', 'skill', 'fortely', 'weapon', 'hatter', 'item', 'notes'])
    expect(text).toContain(squeezed(markup(place)))
  expect(pages[1].text, 'the running head').toContain(squeezed(markup('name')))
})

test('the app makes no network request', async ({ app }) => {
  const log = join(app.folder, 'net-log.json')
  const page = await app.launch({ switches: [`--log-net-log=${log}`] })
  await loadSampleParty(page)
  await goTo(page, 'Rules and house rules')
  await openCharacter(page, 'Horgas Apó')
  await openTab(page, 'Story')
  await page.getByLabel('Notes', { exact: true }).last().pressSequentially('a misspeled wörd ')
  await button(page, 'Print').click()
  await page.locator('canvas').waitFor()
  await app.stop()

  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'))
  const types = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, id]) => [id, name]))
  expect(Object.values(types)).toContain('URL_REQUEST_START_JOB')
  const outbound = /^(URL_REQUEST|REQUEST_ALIVE|HOST_RESOLVER|DNS_TRANSACTION|TCP_CONNECT|UDP_CONNECT|SOCKET_ALIVE)/
  expect(
    events.filter(({ type }) => outbound.test(types[type])).map(({ type, params }) => [types[type], params]),
  ).toEqual([])
})

test('the window is locked down', async ({ app }) => {
  const page = await app.start()
  const preferences = await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  })
  expect(
    await page.evaluate(() => [location.origin, 'require' in window, 'process' in window, Object.keys(window.szilank)]),
  ).toEqual(['app://szilank', false, false, ['invoke', 'listen']])

  const answers = await page.evaluate(() =>
    Promise.all([
      window.szilank.invoke('characters.repair', { id: 5 }),
      window.szilank.invoke('constructor', undefined),
      Notification.requestPermission(),
    ]),
  )
  expect(answers).toMatchObject([{ failure: { code: 'wrong-type' } }, { failure: { code: 'unexpected' } }, 'denied'])

  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'document.title = "ran"' }))
    const opened = open('app://szilank/print.html')
    location.href = 'app://szilank/print.html'
    await new Promise((resolve) => setTimeout(resolve, 300))
    return [document.title, opened, location.pathname]
  })
  expect(outcome).toEqual(['Szilánk Karakterlap', null, '/index.html'])
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
})
