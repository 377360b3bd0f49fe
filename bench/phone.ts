// A hosted table on loopback, and phones: Chromium's pages at 390 px, with the CPU slowed.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { _electron, type Page } from '@playwright/test'
import type { TableLinks } from '../src-main/cli/host'
import { appArguments, plainEnv } from './session'

const SLOWDOWN = 4
const SIZE = { width: 390, height: 800 }
const SANDBOX = process.getuid?.() === 0 ? ['--no-sandbox'] : []

export interface Phones {
  /** A blank page with an empty cache and storage of its own. */
  open(): Promise<Page>
  close(): Promise<void>
}

export async function hostTable(dataDir: string): Promise<TableLinks & { close(): Promise<void> }> {
  const args = [...SANDBOX, ...appArguments(dataDir), '--host', '127.0.0.1:0', '--json']
  const child = spawn(process.execPath, args, { env: plainEnv, stdio: ['ignore', 'pipe', 'ignore'] })
  async function close(): Promise<void> {
    child.kill('SIGTERM')
    await once(child, 'exit')
  }
  for await (const line of createInterface(child.stdout))
    if (line.startsWith('{')) return { ...(JSON.parse(line) as TableLinks), close }
  throw new Error('The app hosted no table')
}

/** As the KM's page asks. */
async function ask<Reply>(page: Page, channel: string, request?: object): Promise<Reply> {
  const { value } = await page.evaluate<{ value?: string }>(
    `szilank.invoke(${JSON.stringify(channel)}, ${JSON.stringify(request)})`,
  )
  return JSON.parse(value ?? 'null') as Reply
}

/** Opens the table of a window that is already up. Returns each JK's link, by name. */
export async function seatLinks(page: Page): Promise<string[]> {
  type Listing = { campaignId: string; roster: { id: string; name: string; kind: string }[] }
  const { campaignId, roster } = await ask<Listing>(page, 'campaigns.open', {})
  await ask(page, 'live.open', { campaignId, address: '127.0.0.1', port: 0 })
  const party = roster.filter(({ kind }) => kind === 'jk').sort((first, other) => first.name.localeCompare(other.name))
  return Promise.all(party.map(({ id }) => ask<string>(page, 'live.seatLink', { characterId: id })))
}

export async function startPhones(folder: string): Promise<Phones> {
  const onlyLoopback = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server']
  const browser = await _electron.launch({
    executablePath: process.execPath,
    args: [
      ...SANDBOX,
      ...onlyLoopback,
      `--user-data-dir=${join(folder, 'phones')}`,
      resolve('e2e/support/browser-main.mjs'),
    ],
    env: plainEnv as Record<string, string>,
  })
  let count = 0
  return {
    async open() {
      const opening = browser.waitForEvent('window')
      const device = { ...SIZE, partition: `phone-${(count += 1)}` }
      await browser.evaluate((_electron, given) => Reflect.get(globalThis, 'openDevice')(given), device)
      const page = await opening
      page.setDefaultTimeout(120_000)
      const tools = await page.context().newCDPSession(page)
      await tools.send('Emulation.setDeviceMetricsOverride', { ...SIZE, deviceScaleFactor: 1, mobile: true })
      await tools.send('Emulation.setTouchEmulationEnabled', { enabled: true })
      await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
      return page
    },
    close: () => browser.close(),
  }
}
