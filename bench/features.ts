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
import { appArguments, start, type Session } from './session'
import { median, ms, ratio, type Figures } from './statistics'
import { BETWEEN_BLOWS_MS, response } from './window'

const ROUNDS = { screens: 5, phone: 3, commands: 3 }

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
  await click('Window: everybody rolls', 'role=button[name=/^Everybody rolls/]', '.verdict')
  await page.locator('.steps .undo').click()
  await click('Window: opening a payment', 'role=button[name="Pay"]', '.modal tbody tr')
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
  await click('Phone: rolling it', '.drawer .primary', '.drawer .outcome-box .word')
  await page.keyboard.press('Escape')
  await click('Phone: opening the table', 'a[href$="/table"]', '.wound-bar')
  await page.close()
}

const fileIn = (dataDir: string): string => join(dataDir, 'campaign.szilank')

function exportCampaign(dataDir: string): void {
  withReadOnlyDatabase(databaseFile(dataDir), (db) => {
    const whole = readWholeCampaign(db, listingOf(db, undefined).campaignId, 'en')
    writeFileSync(fileIn(dataDir), writeCampaignFile(whole, 'km'))
  })
}

function useCommandLine(dataDir: string, note: Note): void {
  const file = fileIn(dataDir)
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
  for (const [label, args] of Object.entries(commands))
    note(`Command line: ${label}`, wholeProcess(resolve(LAUNCHER), args))
}

/** The two campaigns are open together and take turns, so that a busy moment falls on both. */
export async function measureFeatures(edition: Edition, folder: string): Promise<Figures> {
  const samples = new Map<string, [fresh: number[], old: number[]]>()
  const campaigns: { dataDir: string; session: Session; note: Note }[] = []
  async function inTurns(rounds: number, use: (campaign: (typeof campaigns)[number]) => unknown): Promise<void> {
    for (let round = 0; round < rounds; round += 1) for (const campaign of campaigns) await use(campaign)
  }
  const phones = await startPhones(folder)
  try {
    for (const age of [0, 1] as const) {
      const note: Note = (label, time) =>
        samples
          .set(label, samples.get(label) ?? [[], []])
          .get(label)
          ?.[age].push(time)
      const dataDir = join(folder, `features-${age}`)
      seedCampaignFolder(edition, dataDir, age)
      exportCampaign(dataDir)
      campaigns.push({ dataDir, note, session: await start(appArguments(dataDir)) })
    }
    await Promise.all(campaigns.map(({ session }) => untilIdle(session)))
    await inTurns(ROUNDS.screens, ({ session, note }) => useWindow(session.page, note))
    await inTurns(ROUNDS.phone, async ({ session, note }) =>
      usePhone(phones, (await seatLinks(session.page))[0] ?? '', note),
    )
    await inTurns(ROUNDS.commands, ({ dataDir, note }) => useCommandLine(dataDir, note))
  } finally {
    await Promise.all([phones.close(), ...campaigns.map(({ session }) => session.close())])
  }
  return Object.fromEntries(
    [...samples].map(([label, [fresh, old]]) => [label, `${ms(median(fresh))}, ${ratio(median(old), median(fresh))}`]),
  )
}
