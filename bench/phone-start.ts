// From a link to the painted sheet, on a phone that has never seen the page: a seat's, and the official web builder's.
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import sirv from 'sirv'
import type { Edition } from '@shared/game/edition'
import { hostTable, startPhones, type Phones } from './phone'
import { VETERAN_NAME, seedDataFolder } from './roster'
import { median, ms, ratio, type Figures } from './statistics'

const SAMPLES = 5
const SETTLE_MS = 3000
/** Where the builder is published, which its built files assume. */
const BUILDER_PATH = '/szilankrpg'
/** What each page has once its sheet is there. */
const SHEETS = {
  seat: '.sheet.play .held',
  wholeSeat: '.sheet.play [data-part=notes]',
  builder: '.app .screen-slide *',
}

async function serveBuilder(folder: string): Promise<Server> {
  const serve = sirv(folder)
  const server = createServer((request, response) => {
    request.url = request.url?.replace(BUILDER_PATH, '')
    serve(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

/** Runs in the page, before its own scripts. A message that is posted in a frame's callback comes after its paint. */
function markPaintOf(selector: string): void {
  const painted = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return
      observer.disconnect()
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now())
      requestAnimationFrame(() => port2.postMessage(null))
    })
    observer.observe(document, { childList: true, subtree: true })
  })
  Object.assign(window, { painted })
}

async function timeToSheet(phones: Phones, url: string, selector: string): Promise<number> {
  const page = await phones.open()
  await page.addInitScript(markPaintOf, selector)
  await page.goto(url, { waitUntil: 'commit' })
  const time = await page.evaluate<number>('window.painted')
  await page.close()
  return time
}

export async function measurePhoneStart(edition: Edition, folder: string, builderFolder?: string): Promise<Figures> {
  const dataDir = join(folder, 'table')
  seedDataFolder(edition, dataDir, 20)
  const table = await hostTable(dataDir)
  const phones = await startPhones(folder)
  const builder = builderFolder ? await serveBuilder(builderFolder) : undefined
  try {
    const seat = table.seats.find(({ name }) => name !== VETERAN_NAME)
    if (!seat) throw new Error('The campaign has no JK')
    await sleep(SETTLE_MS)
    const builderUrl = builder && `http://127.0.0.1:${(builder.address() as AddressInfo).port}${BUILDER_PATH}/`
    const [own, whole, theirs]: [number[], number[], number[]] = [[], [], []]
    for (let sample = 0; sample < SAMPLES; sample += 1) {
      own.push(await timeToSheet(phones, seat.url, SHEETS.seat))
      whole.push(await timeToSheet(phones, seat.url, SHEETS.wholeSeat))
      if (builderUrl) theirs.push(await timeToSheet(phones, builderUrl, SHEETS.builder))
    }
    return {
      "A seat's link to its painted sheet, cold": ms(median(own)),
      'The same, with all that is below the first screen': ms(median(whole)),
      ...(builder && {
        "The web builder's link to its sheet, cold": ms(median(theirs)),
        'The seat against the builder (target 0.5 x)': ratio(median(own), median(theirs)),
      }),
    }
  } finally {
    builder?.close()
    await Promise.all([phones.close(), table.close()])
  }
}
