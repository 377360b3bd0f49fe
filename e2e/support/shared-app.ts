// A launch takes longer than most tests, so the tests of a worker take turns in one app, which is emptied between them.
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { AppProcess } from './app-process'

export const newFolder = () => mkdtempSync(join(tmpdir(), 'szilank-test-'))
export const removeFolder = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 5 })

export function writeSettings(dataDir: string, settings: object = { language: 'en' }) {
  mkdirSync(dataDir, { recursive: true })
  writeFileSync(join(dataDir, 'settings.json'), JSON.stringify(settings))
}

/** As the page does. */
async function ask({ page }: AppProcess, channel: string, request?: object) {
  const outcome = await page.evaluate(([name, sent]) => window.szilank.invoke(name, sent), [channel, request])
  expect(outcome.failure, channel).toBeUndefined()
}

export class SharedApp {
  private readonly dataDir = newFolder()
  private readonly backups = join(this.dataDir, 'backups')
  private idle?: AppProcess
  /** What the first launch had. */
  private first?: { size: number[]; backupName: string; backup: Buffer }

  /** The app with no data, at its first screen, for a use that leaves both alone. */
  async get() {
    return (this.idle ??= await this.launch())
  }

  /** For a test, after which it is emptied or ended. */
  async take() {
    const running = await this.get()
    this.idle = undefined
    return running
  }

  /** By the app's own means: the backup of its first start is restored, and the page is loaded again. */
  async empty(running: AppProcess) {
    const { page } = running
    const { size, backupName, backup } = this.first!
    await expect(page.locator('[data-saving]:not([data-saving=saved])'), 'an edit that is not saved').toHaveCount(0)
    await ask(running, 'live.close')
    await ask(running, 'print.cancel')
    await ask(running, 'import.clear')
    mkdirSync(this.backups, { recursive: true })
    writeFileSync(join(this.backups, backupName), backup)
    await ask(running, 'backups.restore', { name: backupName })
    this.removeBackups()
    const unset = { theme: undefined, campaignId: undefined, paper: undefined }
    await ask(running, 'app.savePreferences', { language: 'en', ...unset })
    await running.inMain(({ BrowserWindow, Menu, clipboard, dialog }, [width, height]) => {
      clipboard.clear()
      dialog.showOpenDialog = dialog.showSaveDialog = () => Promise.reject(new Error('The test chose no file'))
      Menu.getApplicationMenu()!.getMenuItemById('zoomReset')!.click()
      const window = BrowserWindow.getAllWindows().find((own) => own.isVisible())!
      window.setContentSize(width, height)
    }, size)
    await page.mouse.move(0, 0)
    await page.evaluate(() => {
      sessionStorage.clear()
      history.replaceState(null, '', '#/')
    })
    await page.reload()
    await running.expectSize(size)
    this.idle = running
  }

  async dispose() {
    await this.idle?.quit()
    await removeFolder(this.dataDir)
  }

  private async launch() {
    // Chromium's own folder stays, as its compiled scripts make a launch quicker.
    for (const name of readdirSync(this.dataDir)) if (name !== 'chromium') await removeFolder(join(this.dataDir, name))
    writeSettings(this.dataDir)
    const running = await AppProcess.launch(this.dataDir)
    await running.page.locator('main').waitFor()
    this.first ??= await this.noteFirstStart(running)
    return running
  }

  private async noteFirstStart(running: AppProcess) {
    await ask(running, 'backups.take')
    const backupName = readdirSync(this.backups).find((name) => name.endsWith('manual.db'))!
    const backup = readFileSync(join(this.backups, backupName))
    this.removeBackups()
    return { size: await running.size(), backupName, backup }
  }

  /** Not the folder, in which the app may be writing one. */
  private removeBackups() {
    for (const name of readdirSync(this.backups))
      if (name.endsWith('.db')) rmSync(join(this.backups, name), { force: true, maxRetries: 5 })
  }
}
