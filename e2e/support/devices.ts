// Players' devices. They reach loopback under a name, so their origin is not secure, as on a real table's network.
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { _electron, expect, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import { test as base, type App } from './app'
import { ELECTRON, SANDBOX } from './electron'
import { newFolder, removeFolder } from './shared-app'

const NAME = 'table.test'
export const PHONE = { width: 390, height: 800, isTouch: true }
export const TV = { width: 1920, height: 1080, isTouch: false }

/** One for a worker, started when a test first needs it. */
class Browser {
  private readonly folder = newFolder()
  private running?: Promise<ElectronApplication>
  private count = 0

  async openWindow(size: { width: number; height: number }) {
    const switches = ['--disable-gpu', `--user-data-dir=${this.folder}`]
    const rules = `--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND`
    const args = [...SANDBOX, ...switches, rules, '--no-proxy-server', join(import.meta.dirname, 'browser-main.mjs')]
    const browser = await (this.running ??= _electron.launch({ executablePath: ELECTRON, args, colorScheme: null }))
    const opening = browser.waitForEvent('window')
    const device = { partition: `device-${(this.count += 1)}`, ...size }
    await browser.evaluate((_electron, given) => globalThis.openDevice(given), device)
    return opening
  }

  async close() {
    await (await this.running)?.close()
    await removeFolder(this.folder)
  }
}

export class Devices {
  private readonly pages: Page[] = []
  readonly errors: string[] = []

  constructor(private readonly browser: Browser) {}

  /** A device with storage of its own. */
  async open(link: string, { width, height, isTouch } = PHONE, language = 'en') {
    const page = await this.browser.openWindow({ width, height })
    this.pages.push(page)
    page.setDefaultTimeout(15_000)
    page.on('pageerror', (error) => this.errors.push(String(error)))
    const tools = await page.context().newCDPSession(page)
    await tools.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: isTouch })
    await tools.send('Emulation.setTouchEmulationEnabled', { enabled: isTouch })
    await tools.send('Emulation.setUserAgentOverride', { userAgent: 'device', acceptLanguage: language })
    await page.goto(link.replace('127.0.0.1', NAME))
    expect(await page.evaluate(() => isSecureContext)).toBe(false)
    return Object.assign(page, { tools })
  }

  async finish() {
    await Promise.all(this.pages.map((page) => page.close()))
  }
}

export type Device = Awaited<ReturnType<Devices['open']>>

/** Two taps this near in time and place are a double tap, which acts once. */
const DOUBLE_TAP = { ms: 350, px: 100 }
const lastTaps = new WeakMap<Device, { x: number; y: number; time: number }>()

async function waitOutDoubleTap(device: Device, { x, y }: { x: number; y: number }) {
  const last = lastTaps.get(device)
  if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.px)
    await setTimeout(Math.max(0, last.time + DOUBLE_TAP.ms - Date.now()))
}

async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

/** With a finger, as Playwright's own tap needs a context that Electron does not make. */
export async function tap(device: Device, target: Locator) {
  await target.click({ trial: true })
  await waitOutDoubleTap(device, await middleOf(target))
  const point = await middleOf(target)
  await device.tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] })
  await device.tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  lastTaps.set(device, { ...point, time: Date.now() })
}

/** As the KM's page asks. */
export async function askApp({ page }: App, channel: string, request?: object) {
  const outcome = await page.evaluate(([name, sent]) => window.szilank.invoke(name, sent), [channel, request])
  expect(outcome.failure, channel).toBeUndefined()
  return outcome.value === undefined ? undefined : JSON.parse(outcome.value)
}

/** Opens the table on loopback, at a port that no other test's table will ask for. Returns its links, and each JK's by name. */
export async function hostTable(app: App) {
  const { campaignId, roster } = await askApp(app, 'campaigns.open', {})
  await askApp(app, 'live.open', { campaignId, address: '127.0.0.1', port: 0 })
  const seats: Record<string, string> = {}
  for (const { id, name, kind } of roster)
    if (kind === 'jk') seats[name] = await askApp(app, 'live.seatLink', { characterId: id })
  return { ...(await askApp(app, 'live.status')).open, seats }
}

export const test = base.extend<{ devices: Devices }, { devicesBrowser: Browser }>({
  devicesBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = new Browser()
      await use(browser)
      await browser.close()
    },
    { scope: 'worker' },
  ],
  devices: async ({ devicesBrowser }, use) => {
    const devices = new Devices(devicesBrowser)
    await use(devices)
    await devices.finish()
    expect(devices.errors, "errors in a device's page").toEqual([])
  },
})
