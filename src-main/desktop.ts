// The app as a window.
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Menu, app, dialog } from 'electron'
import { failureOf } from '@shared/refusal'
import { describeFailure } from '@shared/wording/refusals'
import { serveRequests } from './ipc/serve'
import { lockDown } from './security'
import { Settings } from './settings'
import { openDatabase } from './storage/database'
import { createWindow } from './window'

export interface Launch {
  dataDir?: string
}

export async function openDesktop(launch: Launch): Promise<void> {
  const dataDir = resolve(launch.dataDir ?? join(app.getPath('appData'), 'szilank-karakterlap'))
  const settings = new Settings(dataDir)
  try {
    mkdirSync(dataDir, { recursive: true })
    app.setPath('userData', join(dataDir, 'chromium'))
    if (!app.requestSingleInstanceLock()) return app.quit()
    Menu.setApplicationMenu(null)
    await lockDown()
    const db = openDatabase(join(dataDir, 'szilank.db'))
    serveRequests({ db, settings, window: createWindow(settings) })
    app.on('will-quit', () => db.close())
  } catch (error) {
    await app.whenReady()
    dialog.showErrorBox('Szilánk Karakterlap', describeFailure(failureOf(error), settings.language))
    app.exit(1)
  }
}
