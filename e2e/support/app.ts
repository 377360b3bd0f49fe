import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { test as base } from './display'

export const ROOT = resolve(import.meta.dirname, '../..')
export const ELECTRON = process.env.SZILANK_ELECTRON!
export const SANDBOX = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** The real app on a data folder of its own. */
export class App {
  electron!: ElectronApplication
  page!: Page
  readonly dataDir: string
  readonly errors: string[] = []
  private isRunning = false

  constructor(readonly folder: string) {
    this.dataDir = join(folder, 'data')
    mkdirSync(this.dataDir, { recursive: true })
    this.prefer({ language: 'en' })
  }

  get database() {
    return join(this.dataDir, 'szilank.db')
  }

  prefer(settings: object) {
    writeFileSync(join(this.dataDir, 'settings.json'), JSON.stringify(settings))
  }

  async start({ switches = [] as string[], args = [] as string[], env = {} } = {}) {
    this.electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [...SANDBOX, ...switches, ROOT, '--', '--data-dir', this.dataDir, ...args],
      env: { ...process.env, ...env },
      colorScheme: null,
    })
    this.isRunning = true
    this.electron.once('close', () => (this.isRunning = false))
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(15_000)
    this.page.on('pageerror', (error) => this.errors.push(String(error)))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.page.locator('main').waitFor()
    return this.page
  }

  async stop() {
    if (!this.isRunning) return
    // A test may end with text in a dialog, and nobody is there to answer the system's question about it.
    await this.inMain(({ dialog }) => {
      const ask = dialog.showMessageBoxSync
      dialog.showMessageBoxSync = (window, box) => (/you typed|beírtál/.test(box.message) ? 1 : ask(window, box))
    }).catch(() => 'it is already quitting')
    await this.electron.close()
  }

  async restart() {
    await this.stop()
    return this.start()
  }

  /** Runs in a task of its own: a result that is ready at once can be garbage-collected before the debugger reads it. */
  inMain<Result, Arg>(
    run: (electron: typeof import('electron'), arg: Arg) => Result,
    arg?: Arg,
  ): Promise<Awaited<Result>> {
    return this.electron.evaluate(
      async (electron, [source, given]) => {
        await new Promise(setImmediate)
        return (0, eval)(source)(electron, given)
      },
      [String(run), arg] as const,
    )
  }

  async resize(width: number, height: number) {
    await this.inMain(
      ({ BrowserWindow }, size) =>
        BrowserWindow.getAllWindows()
          .find((own) => own.isVisible())!
          .setContentSize(size.width, size.height),
      { width, height },
    )
    await expect.poll(() => this.page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height])
  }

  /** Writes a file for the app to read. */
  file(name: string, content: object | string | Uint8Array) {
    const path = join(this.folder, name)
    writeFileSync(
      path,
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    )
    return path
  }

  // The system's own file dialogs are the one thing that Playwright cannot click.
  async willOpen(...filePaths: string[]) {
    await this.inMain(({ dialog }, paths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths })
    }, filePaths)
  }

  async willSave(name: string) {
    const path = join(this.folder, name)
    await this.inMain(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, path)
    return path
  }

  /** Runs SQL from another process, as a second program would. */
  sql(statement: string) {
    return runSql(this.database, statement)
  }
}

export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use) => {
    const app = new App(mkdtempSync(join(tmpdir(), 'szilank-test-')))
    await use(app)
    await app.stop()
    await rm(app.folder, { recursive: true, force: true, maxRetries: 5 })
    expect(app.errors, 'errors in the page').toEqual([])
  },
})

const SQL_RUNNER = `
  const [file, text] = process.argv.slice(1)
  const db = new (require('better-sqlite3'))(file, { fileMustExist: true })
  const statement = db.prepare(text)
  console.log(JSON.stringify(statement.reader ? statement.all() : [statement.run()]))
  db.close()`

/** The JSON that a script prints. better-sqlite3 and PDF.js need a newer Node than 20, and Electron holds one. */
export function runOnElectronsNode(args: string[]) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  return JSON.parse(execFileSync(ELECTRON, args, { cwd: ROOT, env, encoding: 'utf8', maxBuffer: Infinity }))
}

export const runSql = (file: string, statement: string) => runOnElectronsNode(['-e', SQL_RUNNER, file, statement])

export { expect }
