import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { SECRET, campaignOfSecrets } from '../src-main/files/testing/secrets'
import { expect, test, type App } from './support/app'
import { priestOf } from './support/casters'
import { LONG_WORD, MAXIMAL, MAXIMAL_K20, PIXEL, USUAL, USUAL_K20 } from './support/characters'
import { szilank, szilankJson } from './support/command'
import { readPdf, squeezed } from './support/pdf'
import {
  button,
  characterFile,
  chooseFromMenu,
  dropFile,
  goTo,
  importCharacters,
  loadSampleParty,
  openTab,
  region,
  value,
  withoutExchange,
  seat,
} from './support/steps'

const MARGIN = 28
/** 8 pt, less the rounding of Chromium's own units. */
const SMALLEST_TEXT = 7.99

async function printAnew(app: App, files: string[], options: string[]) {
  const out = join(app.folder, 'new.pdf')
  const { pages } = await szilankJson(['pdf', ...files, '--out', out, ...options], { printer: app.printer })
  const pdf = await readPdf(out)
  expect(pdf.pages).toHaveLength(pages)
  expectSoundPages(pdf)
  return { pdf, bytes: readFileSync(out) }
}

const printedBefore = new Map<string, Awaited<ReturnType<typeof printAnew>>>()

/** The tests of a worker that ask for the same document share one PDF. */
async function print(app: App, characters: object[], ...options: string[]) {
  const files = characters.map((character, index) => app.file(`${index}.json`, characterFile(character)))
  const key = JSON.stringify([characters, options])
  const printed = printedBefore.get(key) ?? (await printAnew(app, files, options))
  printedBefore.set(key, printed)
  return { ...printed.pdf, path: app.file('printed.pdf', printed.bytes) }
}

/** What holds of every document. */
function expectSoundPages({ pages, items, embeddedFonts }: Awaited<ReturnType<typeof readPdf>>) {
  expect(items.filter(({ font }) => !/^(SourceSans3|Alegreya)/.test(font))).toEqual([])
  expect(embeddedFonts).toBeGreaterThan(0)
  expect(items.filter(({ size }) => size < SMALLEST_TEXT)).toEqual([])
  for (const [index, page] of pages.entries()) {
    expect(page.text).toContain(`${index + 1}/${pages.length}`)
    expect(
      page.items.filter(({ bottom }) => bottom > 42).length,
      `page ${index + 1} has more than its footer`,
    ).toBeGreaterThan(0)
    expect(
      page.items.filter(
        ({ left, right, bottom }) =>
          left < MARGIN || right > page.width - MARGIN || bottom < 10 || bottom > page.height - MARGIN,
      ),
    ).toEqual([])
  }
}

const EDITIONS = [
  {
    edition: 'k100',
    usual: USUAL,
    maximal: MAXIMAL,
    armour: 'Brigantin',
    fortelyok: ['NNyomolvasás(2)', 'Képzettcélzás'],
  },
  {
    edition: 'k20',
    usual: USUAL_K20,
    maximal: MAXIMAL_K20,
    armour: 'Bőr',
    fortelyok: ['NNyomolvasás/eltűntetés(2)', 'Kitartottcélzás', 'NTájtípus:barlangi,dzsungel,'],
  },
]

for (const { edition, usual, maximal, armour, fortelyok } of EDITIONS) {
  test.describe(edition, () => {
    // In one worker, so that they can share PDFs.
    test.describe.configure({ mode: 'default' })
    const printUsual = (app: App, paper = 'A4', language = 'en') =>
      print(app, [{ ...usual, name: 'Győző őűŐŰ', portrait: PIXEL }], '--paper', paper, '--lang', language)

    for (const [paper, size] of Object.entries({ A4: [595, 842], Letter: [612, 792] })) {
      for (const language of ['hu', 'en']) {
        test(`a usual character fills two ${paper} pages in ${language}`, async ({ app }) => {
          const { pages, items } = await printUsual(app, paper, language)
          expect(pages.map(({ width, height }) => [width, height])).toEqual([size, size])
          for (const part of ['Hosszúíj', 'Kard,hosszú', armour, 'S4', language === 'hu' ? 'AktuálisVÉ' : 'CurrentVÉ'])
            expect(pages[0].text).toContain(part)
          for (const part of [...fortelyok, 'Erdőlakó', 'Nyílvessző', squeezed(usual.notes)])
            expect(pages[1].text).toContain(part)
          for (const weight of ['Alegreya-Bold', '-Regular', '-SemiBold']) {
            expect(items.flatMap(({ font, text }) => (font.endsWith(weight) ? [text] : [])).join(''), weight).toContain(
              'őűŐŰ',
            )
          }
        })
      }
    }

    test('an empty character has one page and no empty sections', async ({ app }) => {
      const { pages, text } = await print(app, [{ edition, name: 'Üres' }])
      expect(pages).toHaveLength(1)
      expect(text).not.toMatch(/Skills|Fortélyok|Ranged|Armour|Gear|Notes|Magic/)
      expect(text).toContain(squeezed('Puszta kéz'))
    })

    test('nothing of a maximal character is clipped', async ({ app }) => {
      const { pages, text } = await print(app, [maximal], '--ledger')
      for (const marker of ['NÉV', 'TÁRGY', 'FEGYVER', 'HOLMI', 'LEÍRÁS', 'JEGYZET'])
        expect(text).toContain(`${marker}-VÉGE`)
      expect(pages[0].text).toContain(LONG_WORD)
      for (const { name } of [...maximal.skills, ...maximal.weapons.slice(0, -1)])
        expect(text).toContain(squeezed(name))
      expect(text).toContain('openingbalance')
      for (const page of pages) {
        expect(page.text).toContain('ŐrültÖdönŐűabc')
        if (page.text.includes('Mesterfegyver:')) expect(page.text).toContain('FortélyFokEffect')
      }
    })

    test("the PDF carries the character, and the KM's notes only when asked", async ({ app }) => {
      const { text, attachments, path } = await printUsual(app)
      expect(text + attachments.join()).not.toContain(usual.kmNotes)
      expect(await szilankJson(['sheet', path])).toEqual(await szilankJson(['sheet', join(app.folder, '0.json')]))

      const forTheKm = await print(app, [usual], '--km-notes')
      expect(forTheKm.text).toContain(usual.kmNotes)
      expect(JSON.parse(forTheKm.attachments[0]).kmNotes).toBe(usual.kmNotes)
    })

    test('the KM gets a summary, cards and a blank sheet', async ({ app }) => {
      const party = Array.from({ length: 6 }, (_, index) => ({
        ...usual,
        name: `Katona ${index + 1}`,
        skills: usual.skills.slice(0, 8),
        fortelyok: usual.fortelyok.slice(0, 5),
      }))
      const summary = await print(
        app,
        party.map(({ name }) => ({ ...usual, name })),
        '--document',
        'summary',
      )
      expect(summary.pages).toHaveLength(1)
      expect(summary.attachments).toEqual([])
      const cards = await print(app, party, '--document', 'cards')
      expect(cards.pages).toHaveLength(1)
      for (const { name } of party) for (const { text } of [summary, cards]) expect(text).toContain(squeezed(name))
      expect(await szilank(['sheet', cards.path])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Katona 1, Katona 2'),
      })
      expect(
        (await print(app, [], '--document', 'blank', '--edition', edition, '--paper', 'Letter')).pages,
      ).toHaveLength(2)
    })

    test('every footer names the edition', async ({ app }) => {
      for (const { text } of (await print(app, [usual, usual], '--document', 'booklet')).pages)
        expect(text).toContain(`Szilánk${edition}·`)
    })

    test('the skills start on page two, after the ruled lines, and a simple NJK has one page', async ({ app }) => {
      const plain = { ...usual, weapons: usual.weapons.slice(2), attributes: { Edzettség: 5 } }
      const { pages } = await print(app, [plain])
      expect(pages.map(({ text }) => text.includes('Skill(*primer)'))).toEqual([false, true])
      const simple = { edition, name: 'Őr', kind: 'njk', weapons: plain.weapons, skills: usual.skills.slice(0, 3) }
      expect((await print(app, [simple])).pages).toHaveLength(1)
    })

    test('a card has all that a blow needs', async ({ app }) => {
      const weapons = [
        { name: 'Csatacsákány', kind: 'melee', hand: 'main' },
        { name: 'Tőr', kind: 'melee', hand: 'off' },
        { name: 'Nyílpuska', kind: 'ranged' },
      ]
      const { text } = await print(
        app,
        [
          { ...usual, weapons },
          { edition, name: 'Koldus' },
        ],
        '--document',
        'cards',
      )
      expect(text).toMatch(/Csatacsákány[SVZ/]+,Átütés\d/)
      expect(text).toMatch(/Csatacsákány\+Tőr[SVZ/]+(,Átütés)?[-\d]+k20/)
      expect(text).toMatch(/NyílpuskaS,(Átütés\d+,)?Osztó\d+,\d+m/)
      expect(text).toMatch(/Shield:Kispajzs\(inhand\),VÉ\+\d/)
      expect(text).toMatch(/Koldus.*PusztakézZ[-\d]+k20/)
    })

    test('the summary shows one state, names the weapons, and flows on', async ({ app }) => {
      const party = Array.from({ length: 12 }, () => ({ ...usual, wounds: { ep: 12, veLoss: 4 } }))
      const { text } = await print(app, party, '--document', 'summary')
      const [, left, full] = /Kard,hosszú·CÉ:Hosszúíj·S\d,VÉ-48(\d+)\/(\d\d)/.exec(text) ?? []
      expect(Number(full) - Number(left)).toBe(12)
      expect(text.match(/Természetjárás9/g)).toHaveLength(12)
    })
  })
}

for (const document of ['sheets', 'cards']) {
  test(`the boxes of a giant wrap within their columns on ${document}`, async ({ app }) => {
    const giant = {
      edition: 'k20',
      name: 'Óriás',
      attributes: { Edzettség: 7 },
      fortelyok: [{ name: 'Nagy méretű lény', fok: 3 }],
      wounds: { ep: 200 },
    }
    const { pages, items, text } = await print(app, [giant], '--document', document)
    const marks = items.filter(({ text }) => text.includes('×'))
    expect(text.match(/×/g)?.length).toBeGreaterThanOrEqual(130)
    const overlapping = marks.filter((mark) =>
      items.some(
        (other) =>
          other !== mark &&
          Math.abs(other.bottom - mark.bottom) < 4 &&
          other.left < mark.right &&
          mark.left < other.right,
      ),
    )
    expect(overlapping).toEqual([])
    if (document === 'cards') expect(marks.filter(({ right }) => right > pages[0].width / 2)).toEqual([])
  })
}

test("no page or attachment has the KM's secrets unless asked, and a campaign's booklet has its JKs", async ({
  app,
}) => {
  const campaign = campaignOfSecrets('k20')
  const out = join(app.folder, 'printed.pdf')
  async function printed(characters: object[], ...options: string[]) {
    await szilankJson(
      ['pdf', app.file('campaign.json', { ...campaign, characters }), '--out', out, '--ledger', ...options],
      { printer: app.printer },
    )
    const { text, attachments, bookmarks } = await readPdf(out)
    const all = [text, attachments, bookmarks, readFileSync(out, 'latin1')].join()
    return { text, all, attached: attachments.map((each) => JSON.parse(each).name) }
  }
  const booklet = await printed(campaign.characters, '--document', 'booklet')
  expect(booklet.attached).toEqual(['Anna', 'Béla'])
  expect(booklet.text).toContain('Pöttöm')
  // The secret effect puts 700 on the VÉ.
  const SECRET_VE = /\b7\d\d\b/
  expect(booklet.text).not.toMatch(SECRET_VE)
  expect(squeezed(booklet.text)).toMatch(/Másnaposság·1(óra|hour)30/)
  expect(booklet.all).not.toMatch(new RegExp(`${SECRET}|Orgyilkos`))

  const [anna, , njk] = campaign.characters
  const cards = await printed([njk], '--document', 'cards')
  expect(cards.attached).toEqual(['Orgyilkos'])
  expect(cards.all).not.toContain(SECRET)
  expect(cards.text).toContain('Másnaposság')
  expect(cards.text).not.toMatch(SECRET_VE)
  const forTheKm = await printed([anna], '--km-notes')
  for (const part of [`${SECRET}-notes`, `${SECRET}-effect`, 'Megengedtem']) expect(forTheKm.text).toContain(part)
  expect(forTheKm.text).toMatch(SECRET_VE)
  expect((await printed([njk, priestOf('k20')], '--document', 'spells')).attached).toEqual(['Benedek atya'])
})

async function saveFromDialog(app: App, name: string) {
  const path = await app.willSave(name)
  await app.page.getByRole('img', { name: 'Print preview' }).locator('canvas').waitFor()
  await button(app.page, 'Save as PDF').click()
  await expect(app.page.getByText(`Saved to ${path}`)).toBeVisible()
  return path
}

test('the window prints the numbers that it shows, and a dropped PDF gives the character back whole', async ({
  app,
}) => {
  const page = await app.start()
  await importCharacters(app, { ...USUAL, portrait: PIXEL })
  await openTab(page, 'Combat')
  const shown = (weapon: string, ...labels: string[]) =>
    Promise.all(labels.map((label) => value(region(page, weapon), `${weapon} ${label}`).innerText()))
  const [ke, te, ve, bareVe, attacks, sp] = await shown('Kard, hosszú', 'KÉ', 'TÉ', 'VÉ', 'VÉ, bare', 'Attacks', 'SP')
  const bow = await shown('Hosszú íj', 'KÉ', 'CÉ', 'Attacks', 'SP', 'Osztó', 'Hatótáv')
  const exported = await app.willSave('exported.json')
  await chooseFromMenu(page, 'More', 'Export to a file')

  await button(page, 'Print').click()
  await expect(page.getByText('Page 1 of 2')).toBeVisible()
  const path = await saveFromDialog(app, 'sheet.pdf')
  const pdf = await readPdf(path)
  expectSoundPages(pdf)
  expect(pdf.text).toContain(squeezed(`${ke}${te}${ve}(${bareVe})${attacks}${sp}`))
  expect(pdf.text).toContain(squeezed(bow.join('')))
  expect(pdf.attachments.map(withoutExchange)).toEqual([withoutExchange(readFileSync(exported, 'utf8'))])

  await dropFile(page, path)
  await expect(page.getByRole('dialog', { name: 'Import' })).toContainText(
    /already here.*It brings nothing new\..*stays \(1\)\s*KM's notes/s,
  )
})

test('a booklet of the whole party is printed without opening anyone, with bookmarks', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page)
  await button(page, 'Print').click()
  const pdf = await readPdf(await saveFromDialog(app, 'party.pdf'))
  expectSoundPages(pdf)
  const names = ['Füge, a gépész', 'Horgas Apó', 'Ilvana, az építész', 'Johanius Krad', 'Tetves, a lövész']
  expect(pdf.bookmarks).toEqual([['Sample party', 1], ...names.map((name, index) => [name, 2 * index + 2])])
  expect(pdf.pages).toHaveLength(11)
  for (const [index, name] of names.entries()) expect(pdf.pages[2 * index + 2].text).toContain(squeezed(name))
  expect(pdf.attachments.map((text) => JSON.parse(text).name)).toEqual(names)
})

test("the Rules page opens on the KM's screen, explains a table and prints on a few pages", async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  await goTo(page, 'Rules and house rules')
  await expect(page.getByRole('table', { name: 'Target numbers' })).toBeInViewport()
  await button(page, 'Healing').click()
  await expect(page.getByRole('dialog', { name: 'Gyógyulás' })).toContainText('ÉP a day: 4')
  await page.keyboard.press('Escape')
  await button(page, 'Print').click()
  const pdf = await readPdf(await saveFromDialog(app, 'screen.pdf'))
  expectSoundPages(pdf)
  expect([pdf.pages.length, pdf.attachments]).toEqual([4, []])
  expect(pdf.pages[0].text).toContain('S3-6Hátrány-1')
  expect(pdf.pages[3].text).toContain('Vérzés')

  const older = await print(app, [], '--document', 'screen', '--edition', 'k100', '--paper', 'Letter')
  expect(older.pages).toHaveLength(3)
  expect(older.pages[0].text).toContain('S3-20-4-1')
})

test("creatures share a page: in a booklet, the summary's", async ({ app }) => {
  const party = [
    { name: 'Farkas', creature: { ep: 12 } },
    { name: 'Anna' },
    { name: 'Medve', creature: { ep: 30 } },
  ].map((member) => ({ ...member, kind: 'jk' }))
  const booklet = await print(app, party, '--document', 'booklet')
  expect(booklet.pages).toHaveLength(2)
  expect(booklet.pages[0].text).toMatch(/(Creatures|Lények)Farkas.*Medve/)
  expect(booklet.attachments).toHaveLength(3)
  expect((await print(app, party)).pages).toHaveLength(2)
})

test('the dialog lists who is included: the JKs in a booklet, the NJKs on cards', async ({ app }) => {
  const page = await app.start()
  const kinds = { Anna: 'jk', Béla: 'jk', Orgyilkos: 'njk' }
  await importCharacters(app, ...Object.entries(kinds).map(([name, kind]) => ({ name, kind })))
  await goTo(page, 'Table')
  await seat(page, 'Orgyilkos')
  await button(page, 'Print').click()
  const list = page.getByRole('group', { name: /Who is included/ })
  const ticked = list.locator('label:has(:checked)')
  await expect(ticked).toHaveText([/Anna/, /Béla/])
  await page.getByLabel('NJK cards').check()
  await expect(ticked).toHaveText([/Orgyilkos/])
  await expect(list.getByLabel('Orgyilkos')).toBeDisabled()
  await list.getByLabel('Anna').check()
  const { attachments } = await readPdf(await saveFromDialog(app, 'cards.pdf'))
  expect(attachments.map((text) => JSON.parse(text).name)).toEqual(['Anna', 'Orgyilkos'])
})

test('a long job shows its progress and can be stopped, and a printer that fails says why', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, ...Array.from({ length: 12 }, (_, index) => ({ ...MAXIMAL, name: `Óriás ${index}` })))
  await goTo(page, 'Table')
  const path = await app.willSave('never.pdf')
  await button(page, 'Print').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await button(page, 'Stop').click()
  await expect(button(page, 'Make the preview again')).toBeVisible()
  await expect(button(page, 'Save as PDF')).toBeDisabled()
  await expect.poll(() => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)
  expect(existsSync(path)).toBe(false)

  // The system's print dialog cannot be clicked, so its answer is given for it.
  await app.inMain(({ app: electron }) =>
    electron.on('web-contents-created', (_event, contents) => {
      contents.print = (options, done) => done?.(false, `no paper of size ${options?.pageSize}`)
    }),
  )
  await page.getByLabel('Blank sheet').check()
  await button(page, 'Send to a printer').click()
  await expect(page.getByText('Printing failed. Check the printer')).toBeVisible()
  await expect
    .poll(() => readFileSync(join(app.dataDir, 'logs', 'szilank.log'), 'utf8'))
    .toContain('no paper of size A4')
})

test('a job that is stopped while it is being paged leaves the next one working', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, ...Array.from({ length: 2 }, (_, index) => ({ ...MAXIMAL, name: `Óriás ${index}` })))
  await goTo(page, 'Table')
  // Clicked from within the page, so as not to miss the moment.
  await page.evaluate(() => {
    let isStopped = false
    window.szilank.listen(({ stage }) => {
      if (stage !== 'paging' || isStopped) return
      isStopped = true
      document.querySelector('.waiting button').click()
    })
  })
  await button(page, 'Print').click()
  await button(page, 'Make the preview again').click()
  expect((await readPdf(await saveFromDialog(app, 'party.pdf'))).attachments).toHaveLength(2)
  await expect.poll(() => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)
})
