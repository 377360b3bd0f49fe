// Walks every screen in k20; EXHAUSTIVE=1 adds k100, in both languages and themes.
// SCREENSHOTS=folder keeps a picture of each; SIZE=1920x1080 resizes.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { mageOf, priestOf } from './support/casters'
import { PIXEL, USUAL } from './support/characters'
import { faultsOf } from './support/faults'
import { characterFile, chooseFromNativeMenu } from './support/steps'

const [WIDTH, HEIGHT] = (process.env.SIZE ?? '1280x720').split('x').map(Number)

const RULE_BREAKER = {
  ...USUAL,
  name: 'Ármány Ádám, a hosszú nevű vándor',
  portrait: PIXEL,
  cm: 40,
  tags: ['főszereplő'],
  skills: [...USUAL.skills, { name: 'Tradíció: Magasmágia', level: 4 }, { name: 'Ostorharc', level: 3 }],
  fortelyok: [...USUAL.fortelyok, { name: 'Hittan' }],
  weapons: [
    ...USUAL.weapons.map((weapon, index) => ({ ...weapon, hand: [undefined, undefined, 'main', 'off'][index] })),
    { name: 'Csontíj', kind: 'ranged', category: 'ij' },
  ],
  wounds: { ep: 9, fp: 4 },
  effects: [
    { kind: 'own', name: 'Másnaposság', minutes: 1510, changes: [{ target: 'ke', amount: -1 }] },
    { name: 'Vérzés', grade: 3, secret: true },
  ],
  houseRules: {
    skills: [{ id: 'custom-sakk', name: 'Sakk', category: 'szekunder' }],
    fortelyok: [{ id: 'custom-blöff', name: 'Blöff', category: 'szabad' }],
    weapons: [{ id: 'custom-ostor', name: 'Ostor', kind: 'melee' }],
    links: [{ skill: 'kvantikum', fortely: 'asztrologia', kind: 'bonus' }],
  },
}

const OF_EDITION = { k20: { armour: { structure: 'lanc', pieces: ['mellvert', 'sisak'] } } }

async function tour(
  app: App,
  edition: string,
  say: (hu: string, en: string) => string,
  look: (screen: string) => Promise<void>,
) {
  const { page } = app
  const click = (hu: string, en: string) =>
    page
      .getByRole('button', { name: say(hu, en) })
      .first()
      .click()
  const picker = (hu: string, en: string) => page.getByRole('combobox', { name: say(hu, en) })
  const choose = async (hu: string, en: string, typed: string) => {
    await picker(hu, en).fill(typed)
    await page.locator('[role=option][data-highlighted]').click()
  }
  const overlay = async (screen: string, opened = page.getByRole('dialog')) => {
    await opened.waitFor()
    await look(screen)
    await page.keyboard.press('Escape')
    await opened.waitFor({ state: 'detached' })
  }
  const eachTab = async (screen: string) => {
    for (const [index, tab] of (await page.locator('.tabs a').all()).entries()) {
      await tab.click()
      await expect(tab).toHaveAttribute('aria-current', 'page')
      await look(`${screen}-${index}`)
    }
  }

  await look('home')
  await click('Mintacsapat', 'sample party')
  await page.getByRole('radio', { name: edition }).check()
  await look('sample')
  await page.getByRole('dialog').locator('.primary').click()
  await app.willOpen(
    app.file('rule-breaker.json', characterFile({ ...RULE_BREAKER, ...OF_EDITION[edition], edition })),
    app.file('notes.txt', 'no character'),
  )
  await page.getByRole('table').waitFor()
  await chooseFromNativeMenu(app, 'import')
  await page.getByRole('dialog').getByRole('checkbox').check()
  await look('import')
  await click('Importálás (1)', 'Import (1)')
  await page.locator('.sheet').waitFor()
  await look('play')
  await click('Dobás: Észlelés', 'Roll Észlelés')
  await overlay('play-check', page.locator('.drawer'))
  await click('Lövés: Hosszú íj', 'Shoot: Hosszú íj')
  await overlay('play-shot', page.locator('.drawer'))
  await click('Fizetés', 'Pay')
  await overlay('pay')
  await click('Átadás', 'Hand over')
  await overlay('hand-over')
  await click('Szerkesztés', 'Build')
  await click('Szintlépés', 'Level up')
  await look('level-up')
  await click('9. szintű', 'level 9')
  await page.locator('.rail').waitFor()
  await eachTab('sheet')
  await click('Összevetés', 'Compare')
  await overlay('compare')
  await page.locator('.rail .explained').first().click()
  await overlay('breakdown')
  await page.locator('.rail .rule-name').first().click()
  await overlay('article')
  await click('NJK-k archetípusból', 'NJKs from an archetype')
  await overlay('band')
  await click('Továbbiak', 'More')
  await page.getByRole('menuitem', { name: say('Javaslat a maradék', 'Suggest how') }).click()
  await overlay('proposal')
  await click('Továbbiak', 'More')
  await look('menu')
  await page.getByRole('menuitem', { name: say('lépésenként', 'Guided') }).click()
  await page.locator('.guide').waitFor()
  await page.locator('.tabs a').nth(2).click()
  await picker('Fortély, nyelv', 'Add a fortély').fill('mester')
  await overlay('picker', page.getByRole('listbox'))
  await click('Továbbiak', 'More')
  await page.getByRole('menuitem', { name: edition === 'k100' ? 'k20…' : say('telefonra', 'to a phone') }).click()
  await overlay(
    'convert-or-share',
    page
      .getByRole('dialog')
      .locator(edition === 'k100' ? 'table' : 'svg[role=img]')
      .first(),
  )
  await app.willOpen(
    app.file('update.json', characterFile({ ...RULE_BREAKER, ...OF_EDITION[edition], edition, level: 10, cm: 41 })),
  )
  await chooseFromNativeMenu(app, 'import')
  await overlay('merge')
  await chooseFromNativeMenu(app, 'print')
  await overlay('print', page.locator('canvas'))

  await chooseFromNativeMenu(app, 'table')
  await page.locator('.tabs a[href$="/who"]').click()
  await click('Kitűzés az asztalra: Észlelés', 'Pin Észlelés')
  await page.locator('.tabs a[href$="/check"]').click()
  await click('Minden oszlop', 'All columns')
  await look('table-wide')
  const leftEdges = (cells: Locator) =>
    cells.evaluateAll((all) => all.map((cell) => Math.round(cell.getBoundingClientRect().left)))
  const values = await leftEdges(page.locator('.overview tbody tr:has(td.number)').first().locator('td.number'))
  const headings = await leftEdges(page.locator('.overview thead .number'))
  expect(values, 'each value stands under its heading').toEqual(headings.slice(0, values.length))
  await click('Minden oszlop', 'All columns')
  await choose('Szituáció', 'Szituáció', say('Szerkezet szab', 'Sabotaging'))
  await page.getByTitle(say('Johanius Krad dobjon', 'Let Johanius Krad roll')).click()
  await look('check-missing')
  if (edition === 'k100') await page.locator('.lender').click()
  else await page.getByTitle(say('Tetves, a tolvaj dobjon', 'Let Tetves, a tolvaj roll')).click()
  if (edition !== 'k100') await choose('Szituáció', 'Szituáció', say('Hosszú mászás', 'A long climb'))
  await page.locator('form .primary').click()
  await look('check-helped')
  await page.getByRole('radio', { name: say('Méreg', 'Poison'), exact: true }).click()
  await click('Saját kockával', 'With own dice')
  await look('everybody-waiting')
  await click('Dobás a többieknek', 'Roll for the rest')
  await look('everybody')
  await choose('Szituáció', 'Szituáció', say('Megfélemlítés', 'Intimidating'))
  await choose('Ellenfél a kampányból', 'An opponent', 'Ármány')
  await page.getByTitle(say('Állapot: Ármány', 'Condition of Ármány')).click()
  await overlay('condition')
  await page.locator('.effect-tag').first().click()
  await overlay('effect-tag')
  await click('Hatások', 'Effects')
  await choose('Státusz, vagy a saját', 'A status, or a name', 'Vérzés')
  await overlay('effects')
  await eachTab('table')
  await click('Közös kassza', 'Party purse')
  await overlay('purse')
  await chooseFromNativeMenu(app, 'afterEvening')
  await choose('Új tárgy', 'Add an item', 'Gyűrű')
  await look('after-evening')
  await click('Kiosztás', 'Hand out')
  await page.locator('.story').waitFor()
  await look('journal')
  await click('Új bejegyzés', 'New entry')
  await overlay('journal-entry')
  await chooseFromNativeMenu(app, 'newCreatures')
  await page.getByRole('dialog').waitFor()
  await look('pack')
  await page.getByRole('dialog').locator('.primary').click()
  await page.locator('.sheet').waitFor()
  await look('creature')
  await chooseFromNativeMenu(app, 'scenes')
  await page.getByRole('button', { name: say('Új jelenet', 'New scene') }).waitFor()
  await look('scenes-empty')
  await click('Új jelenet', 'New scene')
  await page.getByLabel(say('Felolvasandó szöveg', 'Text to read aloud')).fill('Köd ül a gázlón.')
  await app.willOpen(app.file('map.png', Buffer.from(PIXEL.split(',')[1], 'base64')))
  await click('Új kép', 'Add a picture')
  await click('Új próba', 'New check')
  await choose('Képzettség, tulajdonság', 'A skill, an attribute', 'Észlelés')
  await look('scene-check')
  await click('Mentés', 'Save')
  await choose('Új tárgy', 'Add an item', 'Lemez')
  await look('scene-editing')
  await click('Kész', 'Done')
  await look('scene')
  await page.getByRole('button', { name: 'Lemez' }).click()
  await overlay('treasure')
  await chooseFromNativeMenu(app, 'table')
  await choose('Leültetek valakit', 'Seat somebody', 'NJK')
  await page.locator('.places a[href$="/fight"]').click()
  await look('fight-empty')
  await click('Új összecsapás', 'New encounter')
  await click('Az asztalnál ülők', 'Those at the table')
  await page.getByRole('button', { name: /10[,\s]000/ }).click()
  await page.getByText(/^(From )?10[,\s]000 /).waitFor()
  await look('fight-odds')
  await click('Kezdődjön a harc', 'Start the fight')
  await look('fight-initiative')
  await click('Helyzet: Mindenki', 'Situation for Everyone')
  await page.getByRole('menuitem', { name: 'Magasabbról' }).click()
  await page.getByLabel(say('Mindenki kijelölése', 'Select everyone')).check()
  await look('fight-selection')
  await click('Kijelölés megszüntetése', 'Clear the selection')
  await click('Indul a kör', 'Begin the round')
  await look('fight')
  await page.locator('.next-step .primary').click()
  await page.locator('.verdict').waitFor()
  await look('fight-outcome')
  await page.locator('.who').first().click()
  await overlay('fighter')
  for (const caster of [priestOf(edition), mageOf(edition)]) {
    await app.willOpen(app.file('caster.json', characterFile(caster)))
    await chooseFromNativeMenu(app, 'import')
    await click('Importálás (1)', 'Import (1)')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(caster.name)
    await click('Szerkesztés', 'Build')
    await page.getByRole('link', { name: say('Életerő, mágia', 'Life, magic') }).click()
    await page.locator('.spell').first().waitFor()
    await look(`caster-${caster.name}`)
    await page
      .locator('.spell', { hasText: /Sebgyógyítás|Tűzgolyó/ })
      .first()
      .click()
    await page.getByRole('dialog').getByRole('checkbox').first().check()
    await overlay(`casting-${caster.name}`)
  }
  for (const [screen, hu, en] of [
    ['time-passes', 'Telik az idő', 'Time passes'],
    ['clock', 'Az óra beállítása', 'Set the clock'],
    ['harm', 'Zuhanás, égés, zúzódás', 'Falls, burns and bruises'],
    ['dose', 'Méreg beadása', 'Give a dose of poison'],
    ['poison', 'Új méreg', 'New poison'],
    ['szilank', 'Szilánkot költ', 'Spend Szilánk'],
    ['new-adventure', 'Új kaland', 'New adventure'],
  ]) {
    await chooseFromNativeMenu(app, 'find')
    const palette = page.locator('.palette')
    await palette.getByRole('textbox').fill(say(hu, en))
    await palette.getByRole('option').first().click()
    await palette.waitFor({ state: 'detached' })
    await overlay(screen)
  }
  if (edition === 'k20') {
    await chooseFromNativeMenu(app, 'table')
    await page.locator('.tabs a[href$="/shot"]').click()
    await click('Területlövés', 'Volley')
    await page.getByRole('dialog').getByRole('checkbox').first().check()
    await overlay('volley')
  }
  await chooseFromNativeMenu(app, 'rules')
  await page.locator('.km-screen').waitFor()
  await eachTab('rules')
  await click('Vissza a könyvhöz', 'Reset to the book')
  await overlay('reset')
  for (const command of [
    'newCharacter',
    'newCampaign',
    'exportForMe',
    'exportForPlayers',
    'backups',
    'find',
    'help',
    'about',
  ]) {
    await chooseFromNativeMenu(app, command)
    await overlay(command)
  }

  app.sql("UPDATE characters SET details = '{\"cm\":[]}' WHERE name = 'Horgas Apó'")
  await app.restart()
  await app.resize(WIDTH, HEIGHT)
  await app.page.getByRole('link', { name: /Horgas/ }).click()
  await app.page.getByRole('alert').waitFor()
  await look('damaged-record')
  await app.stop()
  writeFileSync(app.database, 'damaged'.repeat(999))
  await app.start()
  await app.resize(WIDTH, HEIGHT)
  await app.page.getByRole('table').waitFor()
  await look('recovery')
}

const TOURS = [
  ['k20', 'hu', 'light'],
  ['k100', 'hu', 'light'],
  ['k100', 'en', 'dark'],
]

for (const [edition, language, theme] of process.env.EXHAUSTIVE ? TOURS : TOURS.slice(0, 1)) {
  test(`every screen is accessible, fits and is translated: ${edition}, ${language}, ${theme}`, async ({ app }) => {
    test.setTimeout(600_000)
    await app.launch({ settings: { language, theme } })
    await app.resize(WIDTH, HEIGHT)
    await tour(
      app,
      edition,
      (hu, en) => (language === 'hu' ? hu : en),
      async (screen) => {
        expect.soft(await faultsOf(app.page), screen).toEqual([])
        if (process.env.SCREENSHOTS)
          await app.page.screenshot({ path: join(process.env.SCREENSHOTS, `${edition}-${language}-${screen}.png`) })
      },
    )
  })
}
