// An Electron process that is started plainly, and that a debugger joins only once it has settled.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { total } from '@shared/core/breakdown'

const SETTLE_MS = 2000
const { ELECTRON_RUN_AS_NODE, ...env } = process.env
export const plainEnv = env

export interface Session {
  page: Page
  /** From the spawn to the first frame with content or, if later, to the roster's rows. */
  launchTime: number
  /** Of all its processes, in MB: the proportional set size, which counts a shared page once. Linux only. */
  memory(): Promise<number>
  /** What the main process has used so far: its threads' CPU time in ms, and the bytes that it has written. Linux only. */
  usage(): { cpu: number; bytes: number }
  close(): Promise<void>
}

const EMPTY_APP = `
  const { app, BrowserWindow } = require('electron')
  app.setPath('userData', __dirname + '/profile')
  app.whenReady().then(() => {
    require('electron').session.defaultSession.setSpellCheckerLanguages([])
    new BrowserWindow({ width: 1360, height: 860 }).loadFile('index.html')
  })`

export function writeEmptyApp(folder: string): string[] {
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "name": "empty", "main": "index.cjs" }')
  writeFileSync(join(folder, 'index.cjs'), EMPTY_APP)
  writeFileSync(join(folder, 'index.html'), '<p>Empty</p>')
  return [folder]
}

export const appArguments = (dataDir: string): string[] => [process.cwd(), '--', '--data-dir', dataDir]

function proportionalSize(pid: number): number {
  try {
    return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024
  } catch {
    return NaN
  }
}

function usageOf(pid?: number): ReturnType<Session['usage']> {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8')
  const threads = readdirSync(`/proc/${pid}/task`).map((task) => Number.parseFloat(read(`task/${task}/schedstat`)))
  return { cpu: total(threads) / 1e6, bytes: Number(/^wchar: (\d+)/m.exec(read('io'))?.[1]) }
}

export async function start(args: string[]): Promise<Session> {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const spawnedAt = Date.now()
  const child = spawn(process.execPath, [...sandbox, '--remote-debugging-port=0', ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const endpoint = new Promise<string>((resolve) =>
    child.stderr.on('data', (text) => String(text).replace(/ws:\/\/\S+/, (url) => (resolve(url), url))),
  )
  await sleep(SETTLE_MS)
  const browser = await chromium.connectOverCDP(await endpoint)
  const page = browser.contexts()[0]?.pages()[0]
  if (!page) throw new Error('The app opened no window')
  page.setDefaultTimeout(120_000)
  const shownAt = await page.waitForFunction(() => {
    const names = ['first-contentful-paint', ...(location.protocol === 'app:' ? ['roster-shown'] : [])]
    const times = names.map((name) => performance.getEntriesByName(name).at(-1)?.startTime ?? NaN)
    return performance.timeOrigin + Math.max(...times)
  })
  return {
    page,
    launchTime: Number(await shownAt.jsonValue()) - spawnedAt,
    async memory() {
      const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
      return processInfo.reduce((sum, { id }) => sum + proportionalSize(id), 0)
    },
    usage: () => usageOf(child.pid),
    async close() {
      child.kill('SIGTERM')
      await once(child, 'exit')
    },
  }
}
