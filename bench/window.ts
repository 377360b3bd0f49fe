import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { BOOKLET_PARTY, VETERAN_NAME } from './roster'
import { start, type Session } from './session'
import { collect, median, ms, p95, ratio, type Figures } from './statistics'
import { watchStolenTime } from './stolen-time'

const LAUNCHES = 21
const EDITS = 1000
/** Fewer than the first round has. */
const BLOWS = 40
/** A quicker press would count as the second half of a double click. */
export const BETWEEN_BLOWS_MS = 300
/** Long enough for the check of the database that follows a launch to be over. */
const QUIET_MS = 8000

/** From the input event to the end of the frame in which `selector` (if any) is first on the page. */
export async function response(
  page: Page,
  type: 'keydown' | 'click' | 'input',
  act: () => Promise<unknown>,
  selector = 'body',
): Promise<number> {
  const waiting = await page.evaluateHandle(
    ([eventType, awaited]) => ({
      time: new Promise<number>((resolve) => {
        const afterFrame = (since: number): unknown =>
          requestAnimationFrame(() => {
            if (!document.querySelector(awaited)) return afterFrame(since)
            // A message that is posted in an animation frame arrives once that frame has been painted.
            const { port1, port2 } = new MessageChannel()
            port1.onmessage = () => resolve(performance.now() - since)
            port2.postMessage(null)
          })
        addEventListener(eventType, ({ timeStamp }) => afterFrame(timeStamp), { once: true, capture: true })
      }),
    }),
    [type, selector] as const,
  )
  await act()
  const time = await waiting.evaluate((handle) => handle.time)
  await waiting.dispose()
  return time
}

async function measureLaunch(app: string[], empty: string[]): Promise<Figures> {
  const stolen = watchStolenTime()
  const times: [number[], number[]] = [[], []]
  for (let run = 0; run <= LAUNCHES; run += 1) {
    for (const [index, args] of [app, empty].entries()) {
      const session = await start(args)
      // The first of each fills the caches.
      if (run > 0) times[index]?.push(session.launchTime)
      await session.close()
    }
  }
  const [own = NaN, floor = NaN] = times.map(median)
  return {
    'Launch to a usable roster (median)': `${ms(own)}, ${ratio(own, floor)} an empty window's ${ms(floor)} (${stolen()})`,
  }
}

/** As a hand does. Let go at once, a key's release and the debugger's traffic would fall into the measured frame. */
const HELD_MS = { keydown: 30, click: 80 }

export const press = async (page: Page, key: string, type: 'keydown' | 'click' = 'keydown'): Promise<number> => {
  // A quick typist's pace, varied so that the keys do not keep step with the frames.
  await sleep(10 + Math.random() * 20)
  return response(page, type, () => page.keyboard.press(key, { delay: HELD_MS[type] }))
}

async function measureEdits({ page, memory }: Session, emptyMemory: number): Promise<Figures> {
  const settledMemory = async (): Promise<number> => {
    await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage')
    await sleep(1000)
    return memory()
  }
  const edit = async (tab: string, count: number): Promise<number[]> => {
    await page.locator(`.tabs a[href$="/${tab}"]`).click()
    await page
      .locator(tab === 'basics' ? '[data-field="attributes.gyorsasag"] input' : '.page [role=spinbutton]')
      .first()
      .focus()
    return collect(count, (index) => press(page, index % 2 === 0 ? 'ArrowDown' : 'ArrowUp'))
  }
  await page.locator('a', { hasText: VETERAN_NAME }).click()
  await page.locator('.sheet.play').waitFor()
  const opened = await settledMemory()
  const figures: Figures = {}
  const along: number[] = []
  const stolenInPlay = watchStolenTime()
  await page.locator('[data-box="1"]').focus()
  // Marks the first wound box and clears it again.
  const marks = await collect(EDITS / 4, () => press(page, 'Space', 'click'))
  figures['Edit to the next painted frame, play view (p95)'] =
    `${ms(p95(marks))} (median ${ms(median(marks))}; ${stolenInPlay()})`
  await page.locator('.sheet .mode').click()
  for (const tab of ['basics', 'skills', 'fortelyok', 'combat']) {
    const stolen = watchStolenTime()
    const times = await edit(tab, EDITS / 4)
    figures[`Edit to the next painted frame, ${tab} tab (p95)`] =
      `${ms(p95(times))} (median ${ms(median(times))}; ${stolen()})`
    along.push(await settledMemory())
  }
  return {
    ...figures,
    'Memory with a sheet open': `${opened.toFixed(0)} MB, ${ratio(opened, emptyMemory)} an empty window's ${emptyMemory.toFixed(0)} MB`,
    [`Memory after each quarter of ${EDITS} edits`]: `${along.map((size) => size.toFixed(0)).join(', ')} MB`,
  }
}

async function measureRoster(page: Page): Promise<Figures> {
  await page.locator('.scroller a').first().click()
  await page.locator('.sheet').waitFor()
  if (await page.locator('.rail').isVisible()) await page.locator('.sheet .mode').click()
  const openings = await collect(60, async (index) => {
    await page.locator('.scroller').evaluate((list, row) => list.scrollTo(0, row * 38), 15 * (index + 1))
    await sleep(100)
    const link = page.locator('.scroller a').nth(6)
    const id = (await link.getAttribute('href'))?.split('/')[2]
    return response(page, 'click', () => link.click(), `.play[data-character="${id}"]`)
  })
  await page.locator('input[type=search]').focus()
  const keys = [...'sza ko'].map((key) => (key === ' ' ? 'Space' : key))
  const cycle = [...keys, ...keys.map(() => 'Backspace')]
  const keystrokes = await collect(10 * cycle.length, (index) => press(page, cycle[index % cycle.length] ?? ''))
  return { 'Open a character (p95)': ms(p95(openings)), 'A keystroke of search (p95)': ms(p95(keystrokes)) }
}

async function measureTable(page: Page): Promise<Figures> {
  const everyone = await response(
    page,
    'click',
    () => page.locator('.places a[href$="/table"]').click(),
    '.overview tbody th',
  )
  await page.locator('.table-view select').first().selectOption(`party:${BOOKLET_PARTY.name}`)
  await sleep(1000)
  const booklets = await collect(3, async () => {
    const time = await response(
      page,
      'click',
      () => page.locator('.table-view .button:has(.lucide-printer)').click(),
      '.modal .primary:enabled',
    )
    await page.locator('canvas').waitFor()
    await page.keyboard.press('Escape')
    return time
  })
  return {
    'The table with every JK at it': ms(everyone),
    [`A booklet of ${BOOKLET_PARTY.size} (median)`]: ms(median(booklets)),
  }
}

async function measureBlows(page: Page): Promise<Figures> {
  await page.locator('.places a[href$="/fight"]').click()
  await page.locator('.work .primary').click()
  await page.locator('[data-order] .primary').click()
  await page.locator('.turn .primary').focus()
  const stolen = watchStolenTime()
  const times = await collect(BLOWS, async () => {
    await sleep(BETWEEN_BLOWS_MS)
    return press(page, 'Space', 'click')
  })
  return {
    'A blow to the painted frame, 50 fighters (p95)': `${ms(p95(times))} (median ${ms(median(times))}; ${stolen()})`,
  }
}

export async function measureWindow(app: string[], empty: string[], parts: string[]): Promise<Figures> {
  const launch = parts.includes('launch') ? await measureLaunch(app, empty) : {}
  const floor = await start(empty)
  await sleep(1000)
  const emptyMemory = await floor.memory()
  await floor.close()
  const session = await start(app)
  try {
    await sleep(QUIET_MS)
    return {
      ...launch,
      ...(parts.includes('edits') ? await measureEdits(session, emptyMemory) : {}),
      ...(parts.includes('roster') ? await measureRoster(session.page) : {}),
      ...(parts.includes('blows') ? await measureBlows(session.page) : {}),
      ...(parts.includes('table') ? await measureTable(session.page) : {}),
    }
  } finally {
    await session.close()
  }
}
