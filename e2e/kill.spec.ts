// Five kills in all. `npm run test:full` has 25, and `npm run test:kills` ten times that, each time with other delays.
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, type App } from './support/app'
import { USUAL } from './support/characters'
import { field, importCharacters, openCharacter, openTab } from './support/steps'

const [KILLS, KILLS_IN_ACTIONS] = process.env.EXHAUSTIVE ? [20, 5] : [3, 2]

/** Spread over a quarter of a second, however few the kills. */
const delayOf = (run: number, kill: number) => ((run * KILLS + kill) * 97) % 251

/** On Windows, Playwright's child is a shell around the app. The app is asked beforehand, as it answers only when idle. */
async function killerOf({ electron }: App) {
  const pid = process.platform === 'win32' ? await electron.evaluate(() => process.pid) : electron.process().pid!
  return () => Promise.all([once(electron.process(), 'exit'), process.kill(pid, 'SIGKILL')])
}

/** Types ever higher numbers into the field, and tells of each once the window shows it as saved. */
async function editForever(input: HTMLInputElement) {
  const isSaved = () => document.querySelector('[data-saving=saved]') !== null
  for (let next = Number(input.value) + 1; ; next += 1) {
    input.value = String(next)
    input.dispatchEvent(new Event('input'))
    do await new Promise((resolve) => setTimeout(resolve))
    while (!isSaved())
    console.info('acknowledged', next)
  }
}

test('no acknowledged edit is lost to SIGKILL', async ({ app }, { repeatEachIndex }) => {
  test.setTimeout(KILLS * 20_000)
  await app.start()
  await importCharacters(app, USUAL)
  let acknowledged = 0

  for (let kill = 0; ; kill += 1) {
    const { page } = app
    await openCharacter(page, USUAL.name)
    await openTab(page, 'Gear')
    const found = Number(await field(page, 'Copper').inputValue())
    expect(found, `after kill ${kill}`).toBeGreaterThanOrEqual(acknowledged)
    expect(
      app.sql(
        'SELECT integrity_check AS verdict, (SELECT count(*) FROM pragma_foreign_key_check) AS orphans, (SELECT count(*) FROM character_skills) AS skills FROM pragma_integrity_check',
      ),
    ).toEqual([{ verdict: 'ok', orphans: 0, skills: USUAL.skills.length }])
    if (kill === KILLS) break

    page.on(
      'console',
      (message) => (acknowledged = Number(/^acknowledged (\d+)/.exec(message.text())?.[1] ?? acknowledged)),
    )
    const killApp = await killerOf(app)
    const editing = field(page, 'Copper')
      .evaluate(editForever, undefined, { timeout: 0 })
      .catch(() => 'killed')
    await expect.poll(() => acknowledged, { intervals: [10] }).toBeGreaterThan(found)
    await sleep(delayOf(repeatEachIndex, kill))
    await Promise.all([killApp(), editing])
    await app.start()
  }
})

/** Gives everyone the same number of coins in each action, as fast as they are confirmed. */
async function payEveryone([campaignId, ids, from]) {
  const keys = ids.map((id) => ({ kind: 'character', id }))
  for (let copper = from + 1; ; copper += 1) {
    const read = JSON.parse((await window.szilank.invoke('documents.read', JSON.stringify({ keys }))).value)
    const edits = read.map(({ kind, id, revision }) => ({ kind, id, revision, set: { money: { copper } } }))
    const outcome = await window.szilank.invoke('actions.perform', JSON.stringify({ campaignId, name: 'Pay', edits }))
    if ('value' in outcome) console.info('acknowledged', copper)
  }
}

test('an action on several characters is whole or absent after SIGKILL', async ({ app }, { repeatEachIndex }) => {
  test.setTimeout(KILLS * 20_000)
  await app.start()
  await importCharacters(app, ...['A', 'B', 'C', 'D'].map((name) => ({ ...USUAL, name })))
  let acknowledged = 0
  for (let kill = 0; ; kill += 1) {
    const rows = app.sql(
      "SELECT id, campaign_id, details ->> '$.money.copper' AS copper, (SELECT count(*) FROM actions WHERE name = 'Pay') AS actions FROM characters",
    )
    const [{ copper: found, campaign_id: campaignId }] = rows
    expect(rows.flatMap(({ copper, actions }) => [copper, actions])).toEqual(Array(8).fill(found))
    expect(found).toBeGreaterThanOrEqual(acknowledged)
    if (kill === KILLS_IN_ACTIONS) break

    app.page.on(
      'console',
      (message) => (acknowledged = Number(/^acknowledged (\d+)/.exec(message.text())?.[1] ?? acknowledged)),
    )
    const killApp = await killerOf(app)
    const paying = app.page.evaluate(payEveryone, [campaignId, rows.map(({ id }) => id), found]).catch(() => 'killed')
    await expect.poll(() => acknowledged, { intervals: [10] }).toBeGreaterThan(found)
    await sleep(delayOf(repeatEachIndex, kill))
    await Promise.all([killApp(), paying])
    await app.start()
  }
})
