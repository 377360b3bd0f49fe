// What a hosted table costs: a blow's way to a phone, the sockets' weight on the KM's own blow, and the bytes sent.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { io, type Socket } from 'socket.io-client'
import { total } from '@shared/core/breakdown'
import type { Edition } from '@shared/game/edition'
import { untilIdle } from './age'
import { seedCampaignFolder } from './campaign'
import { seatLinks, startPhones } from './phone'
import { appArguments, start, type Session } from './session'
import { collect, median, ms, p95, ratio, type Figures } from './statistics'
import { watchStolenTime } from './stolen-time'
import { BETWEEN_BLOWS_MS, press } from './window'

const SOCKETS = 8
/** They are struck and taken back, so that every series is the same blows. */
const SERIES = 6
const REPEATS = 10

interface Table extends Session {
  /** Each JK's link, by name. */
  seats: string[]
}

/** At the first turn of the campaign's prepared fight. */
async function openTable(edition: Edition, folder: string, age: number): Promise<Table> {
  const dataDir = join(folder, `live-${age}`)
  seedCampaignFolder(edition, dataDir, age)
  const session = await start(appArguments(dataDir))
  const { page } = session
  try {
    const seats = await seatLinks(page)
    // Every die is high, so each campaign sees the same blows, and they wound.
    await page.evaluate(() => (Math.random = () => 0.9))
    await page.locator('.places a[href$="/fight"]').click()
    await page.locator('.work .primary').click()
    await page.locator('[data-order] .primary').click()
    await untilIdle(session)
    return { ...session, seats }
  } catch (error) {
    await session.close()
    throw error
  }
}

/** One with no page behind it. Resolves once it has its view. */
async function connect(link: string): Promise<Socket> {
  const { origin, hash } = new URL(link)
  const socket = io(origin, { transports: ['websocket'], auth: { token: hash.split('=')[1] }, forceNew: true })
  await new Promise((resolve, reject) => socket.once('view', resolve).once('connect_error', reject))
  return socket
}

/** `measure` is given the blow, which returns the time to its frame in the KM's window. */
async function series(
  page: Page,
  measure: (blow: () => Promise<number>) => Promise<number> = (blow) => blow(),
): Promise<number[]> {
  const samples = await collect(SERIES, async () => {
    await page.locator('.turn .primary').focus()
    await sleep(BETWEEN_BLOWS_MS)
    return measure(() => press(page, 'Space', 'click'))
  })
  for (let undone = 0; undone < SERIES; undone += 1) {
    await sleep(BETWEEN_BLOWS_MS)
    await page.locator('.steps .undo').dispatchEvent('click')
  }
  await sleep(BETWEEN_BLOWS_MS)
  return samples
}

/** Runs in the KM's page. The two pages' times are compared on the machine's clock. */
function noteClicks(): void {
  const note = ({ timeStamp }: Event): unknown =>
    Object.assign(window, { clickedAt: performance.timeOrigin + timeStamp })
  addEventListener('click', note, { capture: true })
}

/** Runs in the phone's page. A message that is posted in a frame's callback comes after its paint. */
function awaitPaintedChange(): void {
  const painted = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect()
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.timeOrigin + performance.now())
      requestAnimationFrame(() => port2.postMessage(null))
    })
    observer.observe(document.body, { childList: true, characterData: true, subtree: true })
  })
  Object.assign(window, { painted })
}

async function measurePhone({ page, seats: [seat = ''] }: Table, folder: string): Promise<Figures> {
  const phones = await startPhones(folder)
  try {
    const phone = await phones.open()
    await phone.goto(seat)
    await phone.locator('a[href$="/fight"]').click()
    await phone.locator('.fight-order').waitFor()
    await page.evaluate(noteClicks)
    await series(page)
    const stolen = watchStolenTime()
    const [own, onPhone]: [number[], number[]] = [[], []]
    for (let repeat = 0; repeat < REPEATS; repeat += 1) {
      const times = await series(page, async (blow) => {
        await phone.evaluate(awaitPaintedChange)
        own.push(await blow())
        // The debugger keeps off the phone until it has painted.
        await sleep(BETWEEN_BLOWS_MS)
        return (await phone.evaluate<number>('painted')) - (await page.evaluate<number>('clickedAt'))
      })
      onPhone.push(...times)
    }
    return {
      "A blow to the painted frame, the KM's window (p95)": `${ms(p95(own))} (median ${ms(median(own))})`,
      'The same blow on a phone (p95)': `${ms(p95(onPhone))} (median ${ms(median(onPhone))}; ${stolen()})`,
      "The phone against the KM's window (target 3 x)": ratio(p95(onPhone), p95(own)),
    }
  } finally {
    await phones.close()
  }
}

/** With and without take turns, so that a busy moment falls on both. */
async function measureSockets({ page, seats, usage }: Table): Promise<Figures> {
  const [alone, watched]: [number[], number[]] = [[], []]
  const [cpuAlone, cpuWatched]: [number[], number[]] = [[], []]
  const notingCpu =
    (cpu: number[]) =>
    async (blow: () => Promise<number>): Promise<number> => {
      const before = usage().cpu
      const time = await blow()
      await sleep(BETWEEN_BLOWS_MS)
      cpu.push(usage().cpu - before)
      return time
    }
  const stolen = watchStolenTime()
  for (let repeat = 0; repeat < REPEATS; repeat += 1) {
    alone.push(...(await series(page, notingCpu(cpuAlone))))
    const links = Array.from({ length: SOCKETS }, (_, index) => seats[index % seats.length] ?? '')
    const sockets = await Promise.all(links.map(connect))
    watched.push(...(await series(page, notingCpu(cpuWatched)).finally(() => sockets.map((socket) => socket.close()))))
  }
  return {
    "The KM's blow with no socket (p95)": `${ms(p95(alone))} (median ${ms(median(alone))})`,
    [`With ${SOCKETS} bare sockets (p95)`]: `${ms(p95(watched))} (median ${ms(median(watched))}; ${stolen()})`,
    'With against without (target 1.2 x)': `${ratio(p95(watched), p95(alone))} (medians ${ratio(median(watched), median(alone))})`,
    "The main process's CPU for a blow, without and with": `${ms(median(cpuAlone))}, ${ms(median(cpuWatched))}`,
  }
}

async function bytesOfBlow({ page, seats: [seat = ''] }: Table): Promise<number> {
  const socket = await connect(seat)
  let bytes = 0
  socket.io.engine.on('data', (data) => (bytes += Buffer.byteLength(data)))
  const sent = await series(page, async (blow) => {
    bytes = 0
    await blow()
    await sleep(BETWEEN_BLOWS_MS)
    return bytes
  }).finally(() => socket.close())
  return total(sent) / sent.length
}

export async function measureLive(edition: Edition, folder: string): Promise<Figures> {
  async function atTable<Result>(age: number, work: (table: Table) => Promise<Result>): Promise<Result> {
    const table = await openTable(edition, folder, age)
    return work(table).finally(table.close)
  }
  const [fresh, times] = await atTable(0, async (table): Promise<[number, Figures]> => [
    await bytesOfBlow(table),
    { ...(await measurePhone(table, folder)), ...(await measureSockets(table)) },
  ])
  const old = await atTable(1, bytesOfBlow)
  return {
    ...times,
    'Bytes to a phone for a blow, fresh (mean)': fresh.toFixed(0),
    'In a campaign of two years (target 1 x)': `${old.toFixed(0)}, ${ratio(old, fresh)}`,
  }
}
