import { existsSync, readFileSync } from 'node:fs'
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import encodeQR from 'qr'
import decodeQR from 'qr/decode.js'
import { ROOT, expect, test, type App } from './support/app'
import { szilank, szilankJson } from './support/command'
import { readPdf } from './support/pdf'
import { picture, send } from './support/pictures'
import {
  button,
  characterFile,
  chooseForImport,
  chooseFromMenu,
  dropFile,
  importCharacters,
  loadSampleParty,
  openCharacter,
  openTab,
  region,
} from './support/steps'

const CASES = join(ROOT, 'e2e/cases/k20/characters')
const KNIGHT = { ...JSON.parse(readFileSync(join(CASES, '04.json'), 'utf8')), name: 'Győző', kmNotes: 'TITOK' }
const RICH = { ...KNIGHT, money: { gold: 25 }, notes: 'Tartozik.' }
const NOISE = Array.from({ length: 90 }, (_, at) => createHash('sha256').update(`${at}`).digest('base64')).join(' ')

const linkOf = async (app: App, character: object): Promise<string> =>
  (await szilankJson(['export', app.file('link.json', characterFile(character)), '--as', 'link'])).link

/** Reads a code as it is drawn. */
async function scan(app: App, shown: Locator) {
  const { width, height, bytes } = await app.inMain(
    ({ nativeImage }, png) => {
      const image = nativeImage.createFromDataURL(`data:image/png;base64,${png}`)
      return { ...image.getSize(), bytes: image.toBitmap().toString('base64') }
    },
    (await shown.screenshot()).toString('base64'),
  )
  return decodeQR({ width, height, data: Buffer.from(bytes, 'base64') }, { effort: Infinity, timeLimit: Infinity })
}

async function expectOffered(page: Page, text: string) {
  const dialog = page.getByRole('dialog', { name: 'Import' })
  await expect(dialog).toContainText(text)
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
}

const keep = async (page: Page, name: string) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) })

test("export writes the builder's file and link, and tells what they leave out", async ({ app }) => {
  const source = app.file('rich.json', RICH)
  const out = join(app.folder, 'builder.json')
  const answer = await szilankJson(['export', source, '--as', 'web-builder', '--out', out])
  expect(Object.keys(answer)).toEqual(['out', 'leftOut'])
  expect(answer.leftOut).toContainEqual({ code: 'money', message: 'Money: 25 gold, 0 silver, 0 copper.' })
  expect(readFileSync(out, 'utf8')).not.toContain('TITOK')
  const { kp, base, weapons } = await szilankJson(['sheet', source])
  expect(await szilankJson(['sheet', out])).toMatchObject({ name: 'Győző', kp, base, weapons })

  const { stdout, stderr } = await szilank(['export', source, '--as', 'link'])
  expect(stdout).toMatch(/^https:\/\/kaktusztea\.github\.io\/szilankrpg\/#[\w-]+\n$/)
  expect(stderr).toContain('Left out: The notes.')
  const saved = join(app.folder, 'link.txt')
  expect((await szilankJson(['export', source, '--as', 'link', '--out', saved])).link).toBe(stdout.trim())
  expect(readFileSync(saved, 'utf8')).toBe(stdout)
  expect(await szilankJson(['sheet', saved])).toMatchObject({ name: 'Győző', kp })
})

test('export refuses k100, several characters, a missing --out and its own input', async ({ app }) => {
  const source = app.file('rich.json', RICH)
  const out = join(app.folder, 'never.json')
  for (const [args, cause] of [
    [[app.file('old.json', characterFile({ name: 'Régi' })), '--out', out], 'k20'],
    [[join(CASES, 'backup.builder.json'), '--out', out], 'several characters'],
    [[source], '--out'],
    [[source, '--out', `${app.folder}/./rich.json`], 'the file being read'],
  ] as const) {
    const answer = await szilank(['export', ...args, '--as', 'web-builder'])
    expect(answer).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
  }
  expect(existsSync(out)).toBe(false)
  expect(JSON.parse(readFileSync(source, 'utf8'))).toEqual(RICH)
})

test('a character is shared as a QR code, a link and a file, and one too large says why', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, RICH, { ...KNIGHT, name: 'Bőbeszédű', description: NOISE })
  await openCharacter(page, 'Győző')
  await chooseFromMenu(page, 'More', 'Share to a phone')
  const dialog = page.getByRole('dialog')
  const link = await linkOf(app, RICH)
  expect(await scan(app, dialog.getByRole('img', { name: 'The QR code of Győző' }))).toBe(link)
  await expect(dialog).toContainText(/25 gold.*never travel.*link only.*The notes/s)
  await keep(page, 'share-one')
  await button(dialog, 'Copy the link').click()
  const copied = () => app.inMain(({ clipboard }) => clipboard.readText())
  await expect.poll(copied).toBe(link)
  const path = await app.willSave('builder.json')
  await button(dialog, "Save as the builder's file").click()
  await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ schema_version: 2, név: 'Győző' })
  await button(dialog, 'Close').click()

  await openCharacter(page, 'Bőbeszédű')
  await chooseFromMenu(page, 'More', 'Share to a phone')
  await expect(dialog).toContainText(/does not fit a QR code.*the limit is 2953/)
  await button(dialog, 'Copy the link').click()
  await expect.poll(async () => (await copied()).length).toBeGreaterThan(2953)
})

test('the party is shared on one screen and in one file, but not in k100', async ({ app }) => {
  const page = await app.start()
  await loadSampleParty(page, 'k20')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('Share the party')
  await page.getByRole('option', { name: /Share the party/ }).click()
  const dialog = page.getByRole('dialog', { name: /^Share/ })
  const codes = dialog.getByRole('img', { name: /QR code/ })
  await expect(codes).toHaveCount(6)
  for (const code of await codes.all()) await expect(code).toBeInViewport({ ratio: 0.99 })
  await keep(page, 'share-party')
  const path = await app.willSave('party.json')
  await button(dialog, 'Save all in one file for the builder').click()
  await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
  expect(JSON.parse(readFileSync(path, 'utf8')).karakterek).toHaveLength(6)
  await dialog.getByRole('button', { name: /Horgas Apó/ }).click()
  await expect(codes).toHaveCount(1)
  expect((await szilankJson(['sheet', app.file('scanned.txt', await scan(app, codes))])).name).toBe('Horgas Apó')
  await button(dialog, 'Back to the party').click()
  await expect(codes).toHaveCount(6)
  await page.keyboard.press('Escape')

  await chooseFromMenu(page, /^Campaign(?! and)/, 'Export the campaign for the players')
  await expect(page.getByRole('dialog')).toContainText('the active JKs without your notes')
  await page.keyboard.press('Escape')

  await importCharacters(app, { name: 'Régi' })
  await page.keyboard.press('Control+k')
  await page.keyboard.type('phone')
  await expect(page.getByRole('option', { name: /Share/ })).toHaveCount(0)
})

test('the QR code decodes from a rendered page of the PDF', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, { ...RICH, name: 'Őr 1)' })
  await button(page, 'Print').click()
  const canvas = page.getByRole('img', { name: 'Print preview' }).locator('canvas')
  await expect(page.getByText('Page 1 of 2')).toBeVisible()
  await button(page, 'Next page').click()
  // The preview draws the PDF's own bytes, at 144 dpi.
  const decoded = () => canvas.evaluate((drawn: HTMLCanvasElement) => window.readQrCodes(drawn.toDataURL()))
  const link = await linkOf(app, { ...RICH, name: 'Őr 1)' })
  await expect.poll(decoded, { timeout: 30_000 }).toEqual([link])

  const path = await app.willSave('sheet.pdf')
  await button(page, 'Save as PDF').click()
  await expect(page.getByText(`Saved to ${path}`)).toBeVisible()
  expect((await readPdf(path)).text).toContain('Openonaphone')
  expect((await szilankJson(['sheet', path])).name).toBe('Őr 1)')
})

test('a link is offered from a field, and from a dropped, chosen or pasted picture', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, KNIGHT)
  const link = await linkOf(app, { edition: 'k20', name: 'Vendég Vilma' })
  const gif = encodeQR(link, 'gif', { scale: 3 })
  expect(await send(page.locator('main'), 'paste', gif)).toBe(true)
  await expectOffered(page, 'Vendég Vilma')
  await dropFile(page, app.file('qr.gif', gif))
  await expectOffered(page, 'Vendég Vilma')
  await chooseForImport(app, app.file('qr.svg', encodeQR(link, 'svg')))
  await expectOffered(page, 'Vendég Vilma')
  await dropFile(page, app.file('other.gif', encodeQR('Jó étvágyat!', 'gif', { scale: 3 })))
  await expectOffered(page, 'no readable QR code of a character')

  await openTab(page, 'Story')
  const notes = page.getByRole('textbox', { name: 'Notes', exact: true })
  expect(await send(notes, 'paste', 'https://example.org/#fejezet')).toBe(true)
  expect(await send(notes, 'paste', link)).toBe(false)
  await expectOffered(page, 'Vendég Vilma')
  await button(page, 'Paste a share link').click()
  expect(await send(page.getByRole('textbox', { name: 'Share link' }), 'paste', link)).toBe(true)
  await expect(page.getByRole('dialog', { name: 'Paste a share link' })).toBeVisible()
})

test("the builder's own fields can be read on the sheet", async ({ app }) => {
  const page = await app.start()
  const file = { ...JSON.parse(readFileSync(join(CASES, '01.builder.json'), 'utf8')), becenév: 'Katus' }
  await button(await chooseForImport(app, app.file('kata.json', file)), 'Import (1)').click()
  await openTab(page, 'Story')
  await expect(region(page, 'From the web builder')).toContainText(/Becenév\s*Katus/)
})

test('a portrait comes in upright, as WebP too, by choosing, dropping or pasting', async ({ app }) => {
  const page = await app.start()
  await importCharacters(app, KNIGHT)
  await openTab(page, 'Basics')
  const frame = button(page, 'Choose a portrait')
  const size = () => frame.locator('img').evaluate((img: HTMLImageElement) => [img.naturalWidth, img.naturalHeight])

  // An EXIF segment whose one tag is orientation 6.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')
  const jpeg = await picture(page, 'image/jpeg', 80, 40)
  await app.willOpen(app.file('turned.jpg', Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)])))
  await frame.click()
  await expect.poll(size).toEqual([40, 80])
  await send(frame, 'drop', await picture(page, 'image/webp', 30, 50))
  await expect.poll(size).toEqual([30, 50])
  await send(page.locator('main'), 'paste', await picture(page, 'image/png', 1200, 900))
  await expect.poll(size).toEqual([600, 450])
  await expect(page.getByRole('dialog')).toBeHidden()
})
