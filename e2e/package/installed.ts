// The app as its user has it: a `szilank` command in a folder that knows nothing of the checkout.
import { execFileSync, spawn, spawnSync, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PDFDocument } from '@cantoo/pdf-lib'
import { test as base, chromium, expect } from '@playwright/test'
import { io } from 'socket.io-client'
import { USUAL } from '../support/characters'
import { ROOT } from '../support/electron'
import { characterFile } from '../support/steps'

/** Without what `npm test` itself has put there. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|FORCE_COLOR$|SZILANK_)/.test(name)),
)

export const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'szilánk próba-'))
    writeFileSync(join(folder, 'Győző lapja.json'), JSON.stringify(characterFile(USUAL)))
    await use(folder)
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  },
})

export async function expectCommandsWork(szilank: string, folder: string) {
  const temporary = mkdtempSync(join(folder, 'tmp-'))
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = USER_ENV
  const run = (...args: string[]) =>
    spawnSync(szilank, args, { cwd: folder, env: { ...env, LC_ALL: 'C', TMPDIR: temporary }, encoding: 'utf8' })
  // A folder named like a command is not a file to import.
  mkdirSync(join(folder, 'pdf'))

  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: szilank') })
  expect(JSON.parse(run('--json', 'sheet', 'Győző lapja.json').stdout)).toMatchObject({ name: USUAL.name })
  const check = ['check', 'Győző lapja.json', '--skill', 'Mászás', '--attribute', 'Erő', '--target', '9']
  expect(run(...check)).toMatchObject({ status: 0, stdout: expect.stringContaining('Mászás') })
  for (const refused of [['sheet', 'missing.json'], ['pdf', 'missing.json', '--out', 'x.pdf'], ['shet'], ['--lang']])
    expect(run(...refused)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^szilank: .*\n$/) })
  expect(run('--lang', 'hu', 'pdf', 'Győző lapja.json', '--out', 'pdf/lap.pdf')).toMatchObject({
    status: 0,
    stdout: 'pdf/lap.pdf: 2 oldal\n',
    stderr: '',
  })
  const pdf = await PDFDocument.load(readFileSync(join(folder, 'pdf/lap.pdf')))
  expect([pdf.getPageCount(), pdf.getTitle()]).toEqual([2, expect.stringContaining(USUAL.name)])
  expect(readdirSync(temporary), 'profiles left behind').toEqual([])
}

/** A data folder whose window speaks English. */
export function newDataDir(folder: string) {
  const dataDir = mkdtempSync(join(folder, 'data-'))
  writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ language: 'en' }))
  return dataDir
}

/** Runs a command that opens the window until `use` is done, and then stops it as a logout would. */
export async function whileRunning(
  [program, ...args]: string[],
  folder: string,
  use: (printed: () => string) => Promise<void>,
  user: SpawnOptions = {},
) {
  const child = spawn(program, args, { cwd: folder, env: USER_ENV, ...user, stdio: ['ignore', 'pipe', 'pipe'] })
  let [stdout, stderr] = ['', '']
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text))
  child.stderr.on('data', (text) => (stderr += text))
  const exit = once(child, 'exit')
  try {
    await use(() => stdout)
  } catch (error) {
    console.error(stderr)
    throw error
  } finally {
    child.kill()
    await exit
  }
}

const readIfThere = (file: string) => {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}

/** `szilank` takes no debugging switch, so its window is known by the backup that it takes once it is up. The path has an accent, and the locale none. */
export async function expectWindowOpens(szilank: string, folder: string) {
  const dataDir = newDataDir(folder)
  const log = () => readIfThere(join(dataDir, 'logs/szilank.log'))
  await whileRunning(
    [szilank, '--data-dir', dataDir],
    folder,
    async () => {
      await expect.poll(log, { timeout: 30_000 }).toContain('Started')
      await expect.poll(() => backupsIn(dataDir), { timeout: 30_000 }).toHaveLength(1)
    },
    { env: { ...USER_ENV, LC_ALL: 'C' } },
  )
  expect(log()).not.toContain('[error]')
}

/** With `--host`: the phone's page is served, and a seat gets its character. */
export async function expectHostsTable(szilank: string, folder: string, user: SpawnOptions = {}) {
  const dataDir = newDataDir(folder)
  copyFileSync(join(ROOT, 'src-main/storage/testing/0001.db'), join(dataDir, 'szilank.db'))
  if (user.uid) execFileSync('chown', ['-R', String(user.uid), dataDir])
  const command = [szilank, '--data-dir', dataDir, '--json', '--host', '127.0.0.1:0']
  const check = async (printed: () => string) => {
    await expect.poll(printed, { timeout: 30_000 }).toMatch(/}\s*$/)
    const { join: joinLink, screen, seats } = JSON.parse(printed())
    for (const link of [joinLink, screen]) {
      const [script] = (await (await fetch(link)).text()).match(/assets\/[^"]+\.js/)!
      expect((await fetch(new URL(script, link))).status).toBe(200)
    }
    const { origin, hash } = new URL(seats[0].url)
    const socket = io(origin, { transports: ['websocket'], auth: { token: hash.split('=')[1] } })
    const { whole } = await new Promise((resolve) => socket.once('view', resolve))
    socket.close()
    expect(whole.own.character.name).toBe(seats[0].name)
  }
  await whileRunning(command, folder, check, user)
}

/** The newest last. */
export const backupsIn = (dataDir: string) =>
  readdirSync(dataDir, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^backups.*\.db$/.test(file))
    .sort()
    .map((file) => join(dataDir, file))

/** A fused build refuses Playwright's own launcher, so this attaches to Chromium's debugging port. */
export async function attachTo(dataDir: string) {
  const port = () => readIfThere(join(dataDir, 'chromium/DevToolsActivePort')).split('\n')[0]
  await expect.poll(port, { timeout: 30_000 }).not.toBe('')
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)
  const [context] = browser.contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  page.setDefaultTimeout(15_000)
  await page.locator('main').waitFor()
  return page
}
