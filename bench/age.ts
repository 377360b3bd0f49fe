// What play costs in an old campaign, as a ratio to a fresh one. The windows are open together and take turns.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Edition } from '@shared/game/edition'
import { seedCampaignFolder } from './campaign'
import { appArguments, start, type Session } from './session'
import { median, ms, ratio, type Figures } from './statistics'
import { BETWEEN_BLOWS_MS, response } from './window'

/** In spans of two years. The first is the fresh one. */
const AGES = [0, 1, 10]
const ROUNDS = { actions: 20, openings: 7 }
const IDLE_CPU_MS = 20

type Samples = Map<string, number[][]>

function note(samples: Samples, label: string, campaign: number, value: number): void {
  const all = samples.get(label) ?? AGES.map((): number[] => [])
  samples.set(label, all)
  all[campaign]?.push(value)
}

/** Until the check of the database that follows a launch is over. */
export async function untilIdle({ usage }: Session): Promise<void> {
  for (let before = -Infinity; usage().cpu - before > IDLE_CPU_MS; await sleep(4000)) before = usage().cpu
}

export const goTo = (page: Page, place: string): Promise<void> => page.locator(`.places a[href$="/${place}"]`).click()

/** Each is the first since the page was loaded, so nothing of it is held yet. */
async function measureOpenings(sessions: Session[], samples: Samples): Promise<void> {
  for (let round = 0; round < ROUNDS.openings; round += 1)
    for (const [campaign, { page }] of sessions.entries()) {
      await page.locator('.wordmark').click()
      await page.reload()
      await sleep(1500)
      const open = async (label: string, click: () => Promise<void>, awaited: string): Promise<void> => {
        note(samples, label, campaign, await response(page, 'click', click, awaited))
        await sleep(BETWEEN_BLOWS_MS)
      }
      await open('Opening the table', () => goTo(page, 'table'), '.overview tbody th')
      await open('Opening the log', () => page.locator('.tabs a[href$="/log"]').click(), '.panel time')
      await open('Opening the fight', () => goTo(page, 'fight'), '.field-side .who')
    }
}

async function measureActions(sessions: Session[], samples: Samples): Promise<void> {
  async function inTurns(
    prepare: (page: Page) => Promise<unknown>,
    actions: Record<string, (page: Page) => Promise<unknown>>,
  ): Promise<void> {
    for (const { page } of sessions) await prepare(page)
    await Promise.all(sessions.map(untilIdle))
    for (let round = 0; round < ROUNDS.actions; round += 1)
      for (const [campaign, { page, usage }] of sessions.entries())
        for (const [label, act] of Object.entries(actions)) {
          const before = usage()
          await act(page)
          await sleep(BETWEEN_BLOWS_MS)
          note(samples, `${label}, CPU`, campaign, usage().cpu - before.cpu)
          note(samples, `${label}, written`, campaign, usage().bytes - before.bytes)
        }
  }
  const press = (selector: string) => (page: Page) => page.locator(selector).first().dispatchEvent('click')

  await inTurns(
    async (page) => {
      // Every die is high, so each campaign sees the same blow, and it wounds.
      await page.evaluate(() => (Math.random = () => 0.9))
      await goTo(page, 'fight')
      await page.locator('.work .primary').click()
      await page.locator('[data-order] .primary').click()
    },
    { 'A blow': press('.turn .primary'), 'Its undo': press('.steps .undo') },
  )
  await inTurns((page) => goTo(page, 'table'), { 'A tick at the table': press('.overview tbody [type=checkbox]') })
  await inTurns((page) => goTo(page, 'journal'), {
    async 'A diary edit'(page) {
      await press('[aria-label^="Edit "]')(page)
      await page.locator('.modal textarea').pressSequentially('x')
      await press('.modal .primary')(page)
    },
  })
}

function figuresOf(samples: Samples): Figures {
  return Object.fromEntries(
    [...samples].map(([label, byCampaign]) => {
      const [fresh = NaN, ...older] = byCampaign.map(median)
      const own = label.endsWith('written') ? `${(fresh / 1024).toFixed(0)} KB` : ms(fresh)
      return [`${label} (median)`, [own, ...older.map((value) => ratio(value, fresh))].join(', ')]
    }),
  )
}

export async function measureAge(edition: Edition, folder: string): Promise<Figures> {
  const sessions: Session[] = []
  const samples: Samples = new Map()
  try {
    for (const age of AGES) {
      seedCampaignFolder(edition, join(folder, `age-${age}`), age)
      sessions.push(await start(appArguments(join(folder, `age-${age}`))))
    }
    await Promise.all(sessions.map(untilIdle))
    await measureOpenings(sessions, samples)
    await measureActions(sessions, samples)
  } finally {
    for (const session of sessions) await session.close()
  }
  return figuresOf(samples)
}
