import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { AppProcess, type LaunchOptions } from './app-process'
import { test as base } from './display'
import { runSql } from './electron'
import { SharedApp, newFolder, removeFolder, writeSettings } from './shared-app'

/** The real app, with no data at first, and a folder for the test's files. */
export class App {
  readonly folder = newFolder()
  readonly errors: string[] = []
  dataDir = join(this.folder, 'data')
  private running?: AppProcess
  /** Whether the process can serve another test. */
  private isShared = false

  constructor(private readonly shared: SharedApp) {
    writeSettings(this.dataDir)
  }

  get electron() {
    return this.running!.electron
  }

  get page() {
    return this.running!.page
  }

  get database() {
    return join(this.dataDir, 'szilank.db')
  }

  /** The usual beginning: the worker's app, emptied. After `stop` it starts again on the same data. */
  async start() {
    if (this.running) return this.use(await AppProcess.launch(this.dataDir))
    this.isShared = true
    return this.use(await this.shared.take())
  }

  /** A process of the test's own, for a test of starting or of the backups, or one that leaves scripts in the page. */
  async launch({ settings, ...options }: LaunchOptions & { settings?: object } = {}) {
    this.isShared = false
    if (settings) writeSettings(this.dataDir, settings)
    return this.use(await AppProcess.launch(this.dataDir, options))
  }

  async stop() {
    await this.running?.quit()
  }

  async restart() {
    await this.stop()
    return this.start()
  }

  /** What this changes cannot be known, so the process ends with the test. */
  inMain: AppProcess['inMain'] = (run, arg) => {
    this.isShared = false
    return this.running!.inMain(run, arg)
  }

  async resize(width: number, height: number) {
    await this.running!.inMain(
      ({ BrowserWindow }, size) =>
        BrowserWindow.getAllWindows()
          .find((own) => own.isVisible())!
          .setContentSize(size.width, size.height),
      { width, height },
    )
    await this.running!.expectSize([width, height])
  }

  clickNativeMenu(id: string) {
    return this.running!.inMain(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id)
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
    await this.running!.inMain(({ dialog }, paths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths })
    }, filePaths)
  }

  async willSave(name: string) {
    const path = join(this.folder, name)
    await this.running!.inMain(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, path)
    return path
  }

  /** What `szilank pdf` prints with, which spares it an Electron of its own. */
  printer = async (job: object) => (this.running ?? (await this.shared.get())).printPdf(job)

  /** Runs SQL from another process, as a second program would. */
  sql(statement: string) {
    return runSql(this.database, statement)
  }

  async finish(hasPassed: boolean) {
    if (hasPassed && this.isShared && this.running?.isRunning) await this.shared.empty(this.running)
    else await this.stop()
    await removeFolder(this.folder)
  }

  private async use(running: AppProcess) {
    this.running = running
    this.dataDir = running.dataDir
    running.errors = this.errors
    await running.page.locator('main').waitFor()
    return running.page
  }
}

export const test = base.extend<{ app: App }, { sharedApp: SharedApp }>({
  sharedApp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const shared = new SharedApp()
      await use(shared)
      await shared.dispose()
    },
    { scope: 'worker' },
  ],
  app: async ({ sharedApp }, use, testInfo) => {
    const app = new App(sharedApp)
    await use(app)
    await app.finish(testInfo.status === 'passed')
    expect(app.errors, 'errors in the page').toEqual([])
  },
})

export { expect }
export { ELECTRON, ROOT, SANDBOX, runSql } from './electron'
