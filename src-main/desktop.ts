// The app as a window.
import { accessSync, constants, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Menu, app, type BrowserWindow } from 'electron'
import * as z from 'zod/mini'
import { Refusal } from '@shared/core/refusal'
import type { HostPlace, TableLinks } from './cli/host'
import { serveRequests, type LateAdapter } from './ipc/serve'
import { startLog } from './log'
import { editItems, installMenu } from './menu'
import { lockDown } from './security'
import { Settings } from './settings'
import { createWindow, signal } from './window'

export interface Launch {
  dataDir?: string
  /** To import. */
  files: string[]
  /** Opens the table there, and is told of its links. */
  host?: { place: HostPlace; tell(links: TableLinks): Promise<void> }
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

function openWindow(dataDir: string, waitingFiles: string[]): { window: BrowserWindow; adapter: LateAdapter } {
  const settings = new Settings(dataDir)
  const window = createWindow(settings)
  const desktop = { dataDir, window, settings, waitingFiles }
  installMenu(desktop)
  window.webContents.on(
    'context-menu',
    (_event, { isEditable }) => isEditable && Menu.buildFromTemplate(editItems(desktop)).popup(),
  )
  return { window, adapter: serveRequests(desktop) }
}

// On Linux and macOS a path with a space and an ő garbles what a second launch hands over, and it then kills the first as hung.
const handoverOf = (files: string[]): object => ({ files: encodeURIComponent(JSON.stringify(files)) })

function filesIn(handover: unknown): string[] {
  const { files = '[]' } = z.object({ files: z.string() }).safeParse(handover).data ?? {}
  return z.array(z.string()).parse(JSON.parse(decodeURIComponent(files)))
}

export async function openDesktop(launch: Launch): Promise<void> {
  const dataDir = resolve(launch.dataDir ?? join(app.getPath('appData'), 'szilank-karakterlap'))
  const waitingFiles = launch.files.map((file) => resolve(file))
  app.setPath('userData', profileFolder(dataDir))
  if (!app.requestSingleInstanceLock(handoverOf(waitingFiles))) {
    if (launch.host) throw new Refusal('already-running')
    return app.exit(0)
  }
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
  app.on('second-instance', (_event, _argv, _folder, handover) => comeForward(filesIn(handover)))
  // macOS tells of a double-clicked file by this event, even before the app is ready.
  app.on('open-file', (event, file) => {
    event.preventDefault()
    void comeForward([file])
  })

  const { window, adapter } = await opening
  window.on('closed', () => app.quit())
  // Windows shuts down without 'close' and 'will-quit', so it is asked to wait for an ordinary quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    app.quit()
  })
  app.once('will-quit', async (event) => {
    event.preventDefault()
    try {
      const finishing = (await adapter.loaded())?.finish()
      // Whoever starts the app during this last backup gets a window of their own.
      app.releaseSingleInstanceLock()
      await finishing
    } finally {
      // Also when the window closed while the adapter was loading: a process that stayed would block every later start.
      app.exit(0)
    }
  })
  if (launch.host) await launch.host.tell(await (await adapter.load()).live.host(launch.host.place))
}
