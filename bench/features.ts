// Each feature that has no target of its own, as its user waits for it: in a fresh campaign, and in one of two years.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Edition } from '@shared/game/edition'
import { writeCampaignFile } from '@shared/game/file/campaign-file'
import { databaseFile } from '../src-main/storage/backups'
import { readWholeCampaign } from '../src-main/storage/exporting'
import { withReadOnlyDatabase } from '../src-main/storage/inspect'
import { listingOf } from '../src-main/storage/listing'
import { goTo, untilIdle } from './age'
import { seedCampaignFolder } from './campaign'
import { LAUNCHER, wholeProcess } from './pdf'
import { seatLinks, startPhones, type Phones } from './phone'
import { appArguments, start } from './session'
import { median, ms, ratio, type Figures } from './statistics'
import { BETWEEN_BLOWS_MS, response } from './window'

const ROUNDS = { screens: 5, commands: 3 }

type Note = (label: string, time: number) => void

/** From a click to the frame in which `awaited` is on the page. */
const clicking =
  (page: Page, note: Note) =>
  async (label: string, clicked: string, awaited: string): Promise<void> => {
    await page.locator(clicked).first().waitFor()
    await sleep(BETWEEN_BLOWS_MS)
    note(label, await response(page, 'click', () => page.locator(clicked).first().click(), awaited))
  }

/** After a reload, so that nothing is held yet. */
async function useWindow(page: Page, note: Note): Promise<void> {
  const click = clicking(page, note)
  async function search(label: string, field: string, text: string, awaited: string): Promise<void> {
    await page.locator(field).focus()
    await sleep(BETWEEN_BLOWS_MS)
    note(label, await response(page, 'input', () => page.keyboard.insertText(text), awaited))
  }
  await page.locator('.wordmark').click()
  await page.reload()
  await sleep(1000)
  await click('Window: opening a sheet', 'a[href*="/character/"]', '.sheet.play')
  await click('Window: opening the scenes', '.places a[href$="/scenes"]', '.scenes-view .button')
  await click('Window: opening the diary', '.places a[href$="/journal"]', '[aria-label^="Edit "]')
  await click("Window: opening the KM's screen", '.places a[href$="/rules"]', 'main table')
  await goTo(page, 'table')
  await page.getByRole('radio', { name: 'Poison', exact: true }).click()
  await click('Window: everybody rolls', 'button:text-matches("^Everybody rolls")', '.verdict')
  await page.locator('.steps .undo').click()
  await click('Window: opening a payment', 'button:text-is("Pay")', '.modal tbody tr')
  await page.keyboard.press('Escape')
  await click('Window: opening Time passes', '[aria-label^="Time passes"]', '.modal')
  await page.keyboard.press('Escape')
  await page.locator('.tabs a[href$="/log"]').click()
  await search(
    'Window: searching the whole log in vain',
    '[placeholder^="Search the log"]',
    'qqq',
    '.log[aria-busy=false]:not(:has(.entries))',
  )
  await page.keyboard.press('Control+k')
  await search('Window: Ctrl+K finds a word of the diary', '.modal input', 'Átkeltek', '.modal [role=option]')
  await page.keyboard.press('Escape')
}

async function usePhone(phones: Phones, link: string, note: Note): Promise<void> {
  const page = await phones.open()
  const click = clicking(page, note)
  await page.goto(link)
  await page.locator('[data-part=notes]').waitFor()
  await sleep(1000)
  await click('Phone: marking a wound', '[aria-label="Box 1"]', '.steps .undo:not([aria-disabled=true])')
  await page.locator('.steps .undo').click()
  await click('Phone: opening a check', '[aria-label^="Roll Erő"]', '.drawer .primary')
  await click('Phone: rolling it', '.drawer .primary', '.drawer .outcome-box')
  await page.keyboard.press('Escape')
  await click('Phone: opening the table', 'a[href$="/table"]', '.wound-bar')
  await page.close()
}

function useCommandLine(dataDir: string, note: Note): void {
  const file = join(dataDir, 'campaign.szilank')
  withReadOnlyDatabase(databaseFile(dataDir), (db) => {
    const whole = readWholeCampaign(db, listingOf(db, undefined).campaignId, 'en')
    writeFileSync(file, writeCampaignFile(whole, 'km'))
  })
  const commands = {
    'best, from the campaign file': [
      'best',
      file,
      '--skill',
      'Észlelés',
      '--attribute',
      'Érzékenység',
      '--target',
      '12',
    ],
    'a booklet, from the campaign file': ['pdf', file, '--document', 'booklet', '--out', join(dataDir, 'party.pdf')],
  }
  for (let round = 0; round < ROUNDS.commands; round += 1)
    for (const [label, args] of Object.entries(commands))
      note(`Command line: ${label}`, wholeProcess(resolve(LAUNCHER), args))
}

export async function measureFeatures(edition: Edition, folder: string): Promise<Figures> {
  const samples = new Map<string, [fresh: number[], old: number[]]>()
  for (const age of [0, 1] as const) {
    const note: Note = (label, time) =>
      samples
        .set(label, samples.get(label) ?? [[], []])
        .get(label)
        ?.[age].push(time)
    const dataDir = join(folder, `features-${age}`)
    seedCampaignFolder(edition, dataDir, age)
    useCommandLine(dataDir, note)
    const [session, phones] = [await start(appArguments(dataDir)), await startPhones(dataDir)]
    try {
      await untilIdle(session)
      for (let round = 0; round < ROUNDS.screens; round += 1) await useWindow(session.page, note)
      const [link = ''] = await seatLinks(session.page)
      for (let round = 0; round < ROUNDS.screens; round += 1) await usePhone(phones, link, note)
    } finally {
      await Promise.all([session.close(), phones.close()])
    }
  }
  return Object.fromEntries(
    [...samples].map(([label, [fresh, old]]) => [label, `${ms(median(fresh))}, ${ratio(median(old), median(fresh))}`]),
  )
}
