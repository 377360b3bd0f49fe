import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { ELECTRON, ROOT, SANDBOX } from './electron'

export interface LaunchOptions {
  /** Chromium's. */
  switches?: string[]
  args?: string[]
  env?: Record<string, string>
}

/** A virtual display has no graphics card, and imitating one costs more than drawing without. */
const DRAWING = process.platform === 'linux' ? ['--disable-gpu'] : []

let printingScript: string | undefined

/** The bundler names the file. */
function findPrintingScript() {
  const folder = join(ROOT, 'out/main/chunks')
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .find((file) => readFileSync(file, 'utf8').includes('.printToPDF('))!
}

/** One run of the real app, from its launch to its end. */
export class AppProcess {
  isRunning = true
  /** Where the page's errors go. */
  errors: string[] = []

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly dataDir: string,
  ) {
    electron.once('close', () => (this.isRunning = false))
    page.setDefaultTimeout(15_000)
    page.on('pageerror', (error) => this.errors.push(String(error)))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch(dataDir: string, { switches = [], args = [], env = {} }: LaunchOptions = {}) {
    const electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [...SANDBOX, ...DRAWING, ...switches, ROOT, '--', '--data-dir', dataDir, ...args],
      env: { ...process.env, ...env },
      colorScheme: null,
    })
    return new AppProcess(electron, await electron.firstWindow(), dataDir)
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

  size() {
    return this.page.evaluate(() => [innerWidth, innerHeight])
  }

  expectSize(size: number[]) {
    return expect.poll(() => this.size(), { intervals: [20] }).toEqual(size)
  }

  /** By the function that `szilank pdf` calls in an Electron of its own. */
  async printPdf(job: object) {
    const { base64, pages } = await this.inMain(
      async (_electron, [script, json]) => {
        const exported = process.getBuiltinModule('module').createRequire(script)(script)
        const { printPdf } = [exported, ...Object.values(exported)].find((each) => each.printPdf)
        const { bytes, pages } = await printPdf(JSON.parse(json))
        return { base64: Buffer.from(bytes).toString('base64'), pages }
      },
      [(printingScript ??= findPrintingScript()), JSON.stringify(job)],
    )
    return { bytes: Buffer.from(base64, 'base64'), pages }
  }

  async quit() {
    if (!this.isRunning) return
    // A test may end with text in a dialog, and nobody is there to answer the system's question about it.
    await this.inMain(({ dialog }) => {
      const ask = dialog.showMessageBoxSync
      dialog.showMessageBoxSync = (window, box) => (/you typed|beírtál/.test(box.message) ? 1 : ask(window, box))
    }).catch(() => 'it is already quitting')
    await this.electron.close()
  }
}
