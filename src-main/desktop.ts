// The app as a window.
import { accessSync, constants, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Menu, app } from 'electron'
import { z } from 'zod'
import { signal, type Context } from './ipc/context'
import { noteFailure, serveRequests } from './ipc/serve'
import { Keeper } from './keeper'
import { log, startLog } from './log'
import { editItems, installMenu } from './menu'
import { lockDown } from './security'
import { Settings } from './settings'
import { Store } from './storage/store'
import { createWindow } from './window'

export interface Launch {
  dataDir?: string
  /** To import. */
  files: string[]
}

/** Chromium cannot start in a read-only folder, and then there would be no window to say what is wrong. */
function profileFolder(dataDir: string): string {
  const folder = join(dataDir, 'chromium')
  try {
    mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
    return folder
  } catch {
    return join(app.getPath('temp'), 'szilank-karakterlap-profile')
  }
}

function openWindow(dataDir: string, waitingFiles: string[]): Context {
  const settings = new Settings(dataDir)
  const store = new Store(dataDir)
  // The page loads while the rest is done; none of its requests is answered before this function returns.
  const window = createWindow(settings)
  const keeper = new Keeper(store, (failure) => {
    noteFailure(context, failure)
    if (!store.failure) signal(window, { type: 'backup-failed', failure })
  })
  const context: Context = {
    get db() {
      return store.db
    },
    store,
    keeper,
    window,
    settings,
    waitingFiles,
  }
  serveRequests(context)
  installMenu(context)
  window.webContents.on(
    'context-menu',
    (_event, { isEditable }) => isEditable && Menu.buildFromTemplate(editItems(context)).popup(),
  )
  store.open()
  log.info(`Started ${app.getVersion()} on Electron ${process.versions.electron}`, store.failure ?? '')
  keeper.start()
  return context
}

export async function openDesktop(launch: Launch): Promise<void> {
  const dataDir = resolve(launch.dataDir ?? join(app.getPath('appData'), 'szilank-karakterlap'))
  const waitingFiles = launch.files.map((file) => resolve(file))
  app.setPath('userData', profileFolder(dataDir))
  if (!app.requestSingleInstanceLock(waitingFiles)) return app.exit(0)
  startLog(dataDir)
  Menu.setApplicationMenu(null)

  const opening = lockDown().then(() => openWindow(dataDir, waitingFiles))
  async function comeForward(files: string[]): Promise<void> {
    waitingFiles.push(...files)
    const { window } = await opening
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    signal(window, { type: 'files-waiting' })
  }
  app.on('second-instance', (_event, _argv, _folder, files) => comeForward(z.array(z.string()).catch([]).parse(files)))
  app.on('open-file', (_event, file) => comeForward([file]))

  const { window, keeper } = await opening
  window.on('closed', () => app.quit())
  app.once('will-quit', async (event) => {
    event.preventDefault()
    // Whoever starts the app during this last backup gets a window of their own.
    const finishing = keeper.finish()
    app.releaseSingleInstanceLock()
    const failure = await finishing
    if (failure) log.error(failure)
    app.exit(0)
  })
}
